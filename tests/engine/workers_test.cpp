// A crash or a hang costs one verdict.
#include "sgdcheck/check/workers.hpp"

#include <csignal>
#include <thread>

#include "sgdcheck/check/results_file.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

using namespace std::chrono_literals;

Result quickly(const Lemma& lemma) { return check(lemma, quick); }

LEMMA("worker.true") { CLAIM(Real(1) <= 2); }
LEMMA("worker.false") { CLAIM(given.real("x") <= 1); }

void (*mishap)() = nullptr;

LEMMA("worker.unlucky") {
  int n = given.index("n", 0, 9);
  if (n == 7) {
    mishap();
  }
  CLAIM(Real(n) >= 0);
}

// Runs the unlucky lemma between two others, which must not notice.
Result after(void (*happening)(), std::chrono::seconds patience = 60s) {
  mishap = happening;
  const std::vector<Result> results = Workers{.task = quickly, .patience = patience}.run(
      std::vector{lemma("worker.true"), lemma("worker.unlucky"), lemma("worker.true")});
  EXPECT_TRUE(ends_in(Verdict::held, results.at(0)));
  EXPECT_TRUE(ends_in(Verdict::held, results.at(2)));
  return results.at(1);
}

TEST(Workers, AnAbortIsAnErrorWithItsCase) {
  const Result result = after([] { std::abort(); });
  ASSERT_TRUE(ends_in(Verdict::error, result, "aborted"));
  EXPECT_EQ(result.id, "worker.unlucky");
  EXPECT_EQ(chosen(result, "n"), 7);
}

TEST(Workers, ABadAccessIsAnErrorWithItsCase) {
  const Result result = after([] { std::raise(SIGSEGV); });
  ASSERT_TRUE(ends_in(Verdict::error, result, "memory"));
  EXPECT_EQ(chosen(result, "n"), 7);
}

TEST(Workers, ASignalThatCannotBeHandledIsAnError) {
  EXPECT_TRUE(ends_in(Verdict::error, after([] { std::raise(SIGKILL); }), "signal"));
}

TEST(Workers, LeavingWithStatusZeroIsNoPass) {
  EXPECT_TRUE(ends_in(Verdict::error, after([] { std::_Exit(0); }), "exited with status 0"));
}

TEST(Workers, AHangIsAnErrorWithItsCase) {
  const Result result = after([] { std::this_thread::sleep_for(1h); }, 2s);
  ASSERT_TRUE(ends_in(Verdict::error, result, "did not finish in 2 s"));
  EXPECT_EQ(chosen(result, "n"), 7);
}

TEST(Workers, PatienceIsForOneCaseAndNotForTheWholeLemma) {
  const auto dawdle = [] {
    static int naps = 0;
    std::this_thread::sleep_for(naps++ < 35 ? 100ms : 0ms);
  };
  EXPECT_TRUE(ends_in(Verdict::held, after(dawdle, 2s)));
}

TEST(Workers, AResultLeavesItsProcessUnchanged) {
  const Result sent = Workers{.task = quickly}.run(std::vector{lemma("worker.false")}).at(0);
  EXPECT_TRUE(ends_in(Verdict::refuted, sent));
  EXPECT_EQ(to_json_text(sent), to_json_text(checked("worker.false")));
}

TEST(Workers, ResultsComeInTheOrderOfTheLemmas) {
  Strings reported;
  const Workers workers{.task =
                            [](const Lemma& lemma) {
                              std::this_thread::sleep_for(lemma.id == "worker.true" ? 200ms : 0ms);
                              Result result = Result::of(lemma);
                              // More than a pipe holds.
                              result.reason.assign(200'000, 'x');
                              return result;
                            },
                        .jobs = 3,
                        .on_result = [&](const Result& result) { reported.push_back(result.id); }};
  const std::vector<Result> results = workers.run(
      std::vector{lemma("worker.true"), lemma("worker.false"), lemma("worker.unlucky")});
  EXPECT_EQ(reported, (Strings{"worker.true", "worker.false", "worker.unlucky"}));
  EXPECT_EQ(results.at(2).reason.size(), 200'000U);
}

}  // namespace
}  // namespace tests
