// A counterexample is small enough to check on paper, and a run repeats.
#include "sgdcheck/check/results_file.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

Settings seeded(std::uint64_t seed) { return {.seed = seed, .effort = Effort::quick}; }

// Refuted by short numbers, with sides that differ visibly.
testing::AssertionResult is_plain(const Result& result) {
  testing::AssertionResult report = ends_in(Verdict::refuted, result);
  if (!report) {
    return report;
  }
  const Case& example = result.example.value();
  for (const NamedValue& choice : example.choices) {
    if (std::ranges::count_if(choice.value, [](char c) { return c >= '0' && c <= '9'; }) > 4) {
      return testing::AssertionFailure()
             << choice.name << " = " << choice.value << report.message();
    }
  }
  return example.claim.value().margin >= 1e-3
             ? report
             : testing::AssertionFailure() << "a faint violation" << report.message();
}

LEMMA("shrink.freshman") {
  Vector a = given.point("a");
  Vector b = given.point("b");
  given.real("idle");
  CLAIM(sq(a + b) <= sq(a) + sq(b));
}

TEST(Shrinking, ReachesOneDimensionAndZeroesWhatDoesNotMatter) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Result result = checked("shrink.freshman", seeded(seed));
    ASSERT_TRUE(is_plain(result));
    EXPECT_EQ(result.example->dimension, 1);
    EXPECT_EQ(chosen(result, "a[0]") * chosen(result, "b[0]"), 1);
    EXPECT_EQ(chosen(result, "idle"), 0);
  }
}

LEMMA("shrink.needs-a-plane") {
  Vector a = given.point("a");
  Vector b = given.point("b");
  CLAIM(sq(dot(a, b)) == sq(a) * sq(b));
}

TEST(Shrinking, KeepsTheDimensionThatTheViolationNeeds) {
  const Result result = checked("shrink.needs-a-plane");
  ASSERT_TRUE(is_plain(result));
  EXPECT_EQ(result.example->dimension, 2);
}

LEMMA("shrink.threshold") { CLAIM(given.real("x") < 1'000); }

// RapidCheck's own shrinker stops at any whole number.
TEST(Shrinking, ANumberEndsRoundAndNearItsThreshold) {
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const Result result = checked("shrink.threshold", seeded(seed));
    ASSERT_TRUE(ends_in(Verdict::refuted, result));
    EXPECT_GE(chosen(result, "x"), 1'000);
    EXPECT_LE(chosen(result, "x"), 10'000);
    EXPECT_EQ(std::fmod(chosen(result, "x"), 100), 0);
  }
}

LEMMA("shrink.window") {
  Real x = given.real("x");
  CLAIM(abs(3 * x - 1) >= 0.01);
}

TEST(Shrinking, FindsAShortFractionInANarrowWindow) {
  const Result result = checked("shrink.window");
  ASSERT_TRUE(is_plain(result));
  EXPECT_LT(std::abs(3 * chosen(result, "x") - 1), 0.01);
}

// The steps' squares are missing from the right side.
LEMMA("shrink.run") {
  auto f = given.objective("f", convex, lipschitz);
  auto oracle = given.oracle("g", f, unbiased, bounded);
  auto eps = given.steps("eps", nonnegative);
  Vector x0 = given.point("x0");
  int n = given.horizon("n");
  auto D = [&](const auto& X) { return sq(X(n) - f.minimiser()); };
  CLAIM(E(tree(given.run(oracle, eps, x0), n), D) <= sq(x0 - f.minimiser()));
}

TEST(Shrinking, ARunShrinksToOneStepOnTheLine) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    const Result result = checked("shrink.run", seeded(seed));
    ASSERT_TRUE(is_plain(result));
    EXPECT_EQ(result.example->dimension, 1);
    EXPECT_EQ(chosen(result, "n"), 1);
  }
}

LEMMA("shrink.assumed") {
  Real x = given.real("x");
  given.assume(x > 7);
  CLAIM(x <= 0);
}

TEST(Shrinking, KeepsTheAssumptions) {
  const Result result = checked("shrink.assumed");
  ASSERT_TRUE(is_plain(result));
  EXPECT_GT(chosen(result, "x"), 7);
}

std::vector<double> values_met;

LEMMA("repeat.watched") {
  Real x = given.real("x");
  values_met.push_back(sgd::to_double(x));
  CLAIM(sq(x) + 1 >= 2 * x);
}

std::vector<double> values_met_with(std::uint64_t seed) {
  values_met.clear();
  checked("repeat.watched", seeded(seed));
  return values_met;
}

TEST(Repeating, TheSeedAloneFixesEveryCase) {
  const std::vector<double> first = values_met_with(5);
  EXPECT_FALSE(first == values_met_with(6));
  EXPECT_TRUE(first == values_met_with(5));
}

TEST(Repeating, AResultDoesNotDependOnWhatRanBefore) {
  const std::string first = to_json_text(checked("shrink.run", seeded(9)));
  checked("shrink.needs-a-plane");
  EXPECT_EQ(to_json_text(checked("shrink.run", seeded(9))), first);
}

}  // namespace
}  // namespace tests
