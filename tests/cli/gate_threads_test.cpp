// Optimisers that ask from threads, or that keep a pool of them.
#include "tests/cli/gate.hpp"

namespace tests {
namespace {

Reported threaded(const Strings& arguments) {
  return reported(MORE_GATES_PROGRAM, joined({"check", "--effort", "quick"}, arguments));
}

Finished pooled(const std::string& command, const Strings& arguments) {
  return execute(POOLED_GATES_PROGRAM, joined({command, "--effort", "quick"}, arguments));
}

TEST(ThreadedOptimisers, HoldWithTheSameResultsInAnyOrder) {
  const Strings ids{"threaded.reshuffling.update", "threaded.reshuffling.epochs",
                    "threaded.accumulation.split"};
  const Reported run = threaded(ids);
  EXPECT_TRUE(exits_with(0, run));
  EXPECT_EQ(threaded(ids).json, run.json);
}

TEST(ThreadedOptimisers, AMisuseInAThreadIsAnErrorThatNamesIt) {
  EXPECT_TRUE(
      says(1, threaded({"threaded.no-such-component.steps"}), "the component asked for is -1"));
}

TEST(ThreadedOptimisers, TooManyStepsInAThreadAreRefuted) {
  EXPECT_TRUE(says(1, threaded({"threaded.too-many-steps.steps"}), "claimed 500 == 1"));
}

TEST(ThreadedOptimisers, AnExceptionThatLeavesAThreadIsAnErrorWithItsMessage) {
  EXPECT_TRUE(says(1, threaded({"threaded.throws.steps"}),
                   "left a thread or a noexcept function: out of memory on the device"));
}

TEST(PooledOptimisers, HoldInALinkedProgram) {
  EXPECT_TRUE(
      exits_with(0, pooled("check", {"pool.correct.*", "pool.team.steps", "pool.class.update"})));
}

TEST(PooledOptimisers, HoldUnderGoogleTest) {
  EXPECT_TRUE(says(0, execute(POOLED_GATES_GTEST_PROGRAM, {"--gtest_filter=*pool_correct_steps*"}),
                   "held"));
}

TEST(PooledOptimisers, AreAuditedComparedAndDrawn) {
  const Scratch folder;
  const std::string id = "pool.correct.gd.contraction";
  EXPECT_TRUE(says(0, pooled("audit", {id, "--json", folder / "b.json"}), "sharp term"));
  EXPECT_TRUE(
      says(0, pooled("check", {id, "--baseline", folder / "b.json", "--html", folder / "r.html"}),
           "no change"));
  EXPECT_TRUE(contains(read_file(folder / "r.html"), "f.smooth"));
}

TEST(PooledOptimisers, ThatThrowOrCrashAreErrors) {
  EXPECT_TRUE(says(1, pooled("check", {"pool.throws.steps"}), "no rate of 1"));
  EXPECT_TRUE(says(1, pooled("check", {"pool.crashes.steps"}), "it aborted"));
}

TEST(PooledOptimisers, InAUsersFileAreRefutedAndReplayed) {
  const Scratch folder;
  const std::string file =
      write_file(folder / "my.cpp", read_file(SOURCE_DIR "/tests/gate/pooled.cpp"));
  const Finished run =
      sgdcheck({"check", file, "pool.correct.steps", "pool.uphill.update", "--effort", "quick"});
  EXPECT_TRUE(contains(run.out, "held     pool.correct.steps"));
  EXPECT_TRUE(contains(run.out, "REFUTED  pool.uphill.update"));
  EXPECT_TRUE(says(1, sgdcheck({"replay", folder / "pool.uphill.update.case.json"}), "REFUTED"));
}

}  // namespace
}  // namespace tests
