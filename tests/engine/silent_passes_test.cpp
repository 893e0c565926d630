// RapidCheck, GoogleTest and CTest each have ways to pass without testing. None may carry over.
#include <rapidcheck.h>

#include "tests/support/lemmas.hpp"
#include "tests/support/process.hpp"

namespace tests {
namespace {

// What RapidCheck prints to reproduce a failure. Once it is set, other properties run no case.
std::string reproduce_setting() {
  rc::detail::Configuration configuration;
  configuration.reproduce["another property"] = {rc::Random(1), 0, {}};
  return rc::detail::configToMinimalString(configuration);
}

TEST(SilentPasses, RcParamsChangesNothing) {
  const Strings arguments{"check", "good.square", "bad.root", "--effort", "quick"};
  const Finished plain = fixture(arguments);
  ASSERT_TRUE(exits_with(1, plain));
  for (const std::string& params :
       Strings{reproduce_setting(), "max_success=0", "max_success=1e6",
               "seed=5 max_size=0 noshrink=1 max_discard_ratio=0", "max_sucess=3", "'unclosed"}) {
    const Finished altered = fixture(arguments, {.environment = {"RC_PARAMS=" + params}});
    EXPECT_TRUE(exits_with(1, altered)) << params;
    EXPECT_EQ(altered.out, plain.out) << params;
    EXPECT_EQ(altered.err, "") << params;
  }
}

long cases_kept = 0;

LEMMA("silent.mostly-discarded") {
  int n = given.index("n");
  given.assume(n % 7 == 3);
  ++cases_kept;
  CLAIM(Real(n) >= 0);
}

TEST(SilentPasses, DiscardedCasesAreNotCounted) {
  cases_kept = 0;
  const Result result = checked("silent.mostly-discarded");
  EXPECT_TRUE(ends_in(Verdict::held, result));
  EXPECT_LE(result.cases, cases_kept);
}

LEMMA("silent.nan-on-the-left") { CLAIM(sqrt(given.real("x")) >= 0); }
LEMMA("silent.nan-on-the-right") { CLAIM(Real(0) <= sqrt(given.real("x"))); }
LEMMA("silent.nan-under-max") { CLAIM(max(Real(1), sqrt(given.real("x"))) >= 1); }

LEMMA("silent.nan-in-a-branch") {
  Real x = given.real("x");
  CLAIM(Real(sqrt(x) < 0 ? 2 : 0) <= 1);
}

LEMMA("silent.nan-on-a-path", only_sampled) {
  const Process<Real, Real> walk{
      {0}, [](auto& state, int /*n*/, sgd::Dice<Real>& dice) { state.value -= dice.index(2); }};
  CLAIM(P(walk, 3, [](const auto& X) { return sqrt(X(3)) > 1; }) <= 0.5);
}

TEST(SilentPasses, NotANumberIsAnErrorWhereverItHides) {
  for (const char* id :
       {"silent.nan-on-the-left", "silent.nan-on-the-right", "silent.nan-under-max",
        "silent.nan-in-a-branch", "silent.nan-on-a-path"}) {
    EXPECT_TRUE(is_error(id, "NaN"));
  }
}

// NOLINTBEGIN(bugprone-empty-catch): the mistake under test
LEMMA("silent.caught-claim") {
  try {
    CLAIM(given.real("x") <= 1);
  } catch (...) {
  }
}

TEST(SilentPasses, ACatchAllDoesNotSwallowAClaim) {
  EXPECT_TRUE(is_refuted("silent.caught-claim"));
}

LEMMA("silent.caught-assumption") {
  Real x = given.real("x");
  try {
    given.assume(x <= 1);
  } catch (...) {
  }
  CLAIM(x <= 1);
}

TEST(SilentPasses, ACatchAllDoesNotLiftAnAssumption) {
  EXPECT_TRUE(holds("silent.caught-assumption"));
}

LEMMA("silent.caught-doubt") {
  Real value = 2;
  try {
    value = sq(sqrt(Real(2))) == 2 ? 0 : 1;
  } catch (...) {
  }
  CLAIM(value <= 1);
}
// NOLINTEND(bugprone-empty-catch)

TEST(SilentPasses, ACatchAllDoesNotTurnAnUndecidedComparisonIntoAGuess) {
  EXPECT_TRUE(is_inconclusive("silent.caught-doubt", "cannot decide"));
}

// Each is false only in a region that RapidCheck's own generators seldom or never reach, and
// offers nothing to climb on.
LEMMA("silent.small") {
  Real x = given.real("x");
  CLAIM(Real(x < 0 && x > -1e-3 ? 2 : 0) <= 1);
}
LEMMA("silent.large") { CLAIM(Real(given.real("x") > 1e4 ? 2 : 0) <= 1); }
LEMMA("silent.last-index") { CLAIM(Real(given.index("n", -100, 100) == 100 ? 2 : 0) <= 1); }

TEST(SilentPasses, DrawsReachEveryScaleAndTheEndOfARange) {
  EXPECT_TRUE(is_refuted("silent.small"));
  EXPECT_TRUE(is_refuted("silent.large"));
  EXPECT_TRUE(is_refuted("silent.last-index"));
}

TEST(SilentPasses, AFilterThatMatchesNothingFails) {
  const Finished finished = execute(FIXTURE_GTEST_PROGRAM, {"--gtest_filter=Lemma.absent"});
  EXPECT_TRUE(exits_with(2, finished));
  EXPECT_TRUE(contains(finished.err, "matches no lemma"));
}

TEST(SilentPasses, ZeroRepeatsInTheEnvironmentFail) {
  EXPECT_TRUE(
      exits_with(2, execute(FIXTURE_GTEST_PROGRAM, {}, {.environment = {"GTEST_REPEAT=0"}})));
}

Finished ctest_on_fixture(const std::string& pattern) {
  return ctest("include(\"" FIXTURE_CTEST_SCRIPT "\")", {"-R", pattern, "-V", "--no-tests=error"});
}

TEST(SilentPasses, IdsWithDashesAndColonsEachRunTheirOwnLemma) {
  const Finished refuted = ctest_on_fixture("^odd.robbins-monro:1$");
  EXPECT_NE(refuted.status, 0);
  EXPECT_TRUE(in_order(refuted.out, {"REFUTED", "odd.robbins-monro:1", "1 tests failed out of 1"}));
  const Finished held = ctest_on_fixture("^odd.robbins:monro-1$");
  EXPECT_TRUE(exits_with(0, held));
  EXPECT_TRUE(in_order(held.out, {"held", "odd.robbins:monro-1", "100% tests passed", "out of 1"}));
}

TEST(SilentPasses, EveryUnexpectedVerdictFailsItsTest) {
  EXPECT_TRUE(contains(ctest_on_fixture("^bad[.](vacuous|throws|crashes|true-erratum)$").out,
                       "4 tests failed out of 4"));
}

TEST(SilentPasses, TheScriptsMakeCTestFailWhenItFindsNoTest) {
  int calls = 0;
  for (const char* script : {SOURCE_DIR "/verify", SOURCE_DIR "/.ci/run"}) {
    for (const std::string& line : lines_of(read_file(script))) {
      if (contains(line, "ctest --") && !line.starts_with('#')) {
        ++calls;
        EXPECT_TRUE(contains(line, "--no-tests=error"));
      }
    }
  }
  EXPECT_GT(calls, 0);
}

}  // namespace
}  // namespace tests
