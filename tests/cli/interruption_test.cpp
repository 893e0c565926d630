// Long runs: their progress, and what Ctrl-C leaves.
#include <sys/stat.h>

#include <csignal>

#include "tests/cli/gate.hpp"

namespace tests {
namespace {

// The lemmas that never finish abort in the end, which would show as a verdict.
void expect_partial_run(int signal, const std::string& edit) {
  const Scratch folder;
  const Finished stopped = gate({"check", "stop.*", "--jobs", "2", "--json", folder / "r.json",
                                 "--junit", folder / "r.xml", "--html", folder / "r.html"},
                                edit);
  ASSERT_TRUE(exits_with(128 + signal, stopped));
  EXPECT_TRUE(in_order(stopped.out, {"held", "stop.finishes", "PARTIAL RUN", "3 of 4"}));
  const pid_t worker = std::stoi(stopped.err.substr(stopped.err.find("worker ") + 7));
  EXPECT_FALSE(std::filesystem::exists("/proc/" + std::to_string(worker)));

  const Json json = json_in(folder / "r.json");
  EXPECT_EQ(json.at("partial"), true);
  EXPECT_EQ(json.at("unfinished"), Json({"stop.waits", "stop.signals", "stop.never-starts"}));
  ASSERT_EQ(json.at("results").size(), 1U);
  EXPECT_EQ(json.at("results").at(0).at("verdict"), "held");
  EXPECT_TRUE(in_order(read_file(folder / "r.xml"),
                       {R"(errors="1")", R"(skipped="3")", "stop.finishes", "PARTIAL RUN"}));
  EXPECT_TRUE(in_order(read_file(folder / "r.html"),
                       {"PARTIAL RUN", "stop.never-starts", "lemma-stop.finishes"}));
}

TEST(Interruption, ByCtrlCKeepsTheVerdictsReached) { expect_partial_run(SIGINT, ""); }

TEST(Interruption, BySigtermDoesTheSame) { expect_partial_run(SIGTERM, "terminate"); }

TEST(Interruption, LeavesAFileThatIsNeitherBaselineNorShard) {
  const Scratch folder;
  const std::string file = saved(folder / "r.json", {"check", "stop.finishes", "stop.signals",
                                                     "--jobs", "1", "--shard", "1/1"});
  EXPECT_TRUE(is_refused_for(gate({"merge", file}), "partial run"));
  EXPECT_TRUE(is_refused_for(gate({"check", "stop.finishes", "--baseline", file}), "partial run"));
}

// The lemma is run again for the page. It then sends the signal, and would take 50 s.
TEST(Interruption, WhileThePageIsMadeEndsTheProgramAndKeepsTheOtherFiles) {
  const Scratch folder;
  const Finished stopped =
      gate({"check", "page.signals", "--json", folder / "r.json", "--html", folder / "r.html"});
  EXPECT_TRUE(exits_with(128 + SIGTERM, stopped));
  EXPECT_EQ(json_in(folder / "r.json").at("partial"), false);
  EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(folder.path())), 1);
}

TEST(Interruption, EndsAWriteToAPipeThatNobodyReads) {
  const Scratch folder;
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), S_IRUSR | S_IWUSR), 0);
  // The status would be that of SIGKILL if SIGTERM were not enough.
  EXPECT_TRUE(exits_with(
      128 + SIGTERM,
      execute("/usr/bin/env", {"timeout", "--preserve-status", "--kill-after=20", "1",
                               FIXTURE_PROGRAM, "check", "bad.root", "--html", folder / "pipe"})));
}

TEST(Progress, GoesOnWhileOneLemmaRuns) {
  const Finished watched = execute(GATE_FIXTURE_PROGRAM, {"check", "slow.*", "--effort", "quick"},
                                   {.errors_to_terminal = true});
  EXPECT_TRUE(in_order(watched.err, {"[0/1] slow.sleeps", "[0/1] slow.sleeps (", " s)"}));
}

TEST(Progress, InALogIsARarePlainLine) {
  const Finished logged = gate({"check", "slow.*"}, "long-sleep");
  EXPECT_TRUE(says(0, logged, "[0/1] slow.sleeps ("));
  EXPECT_EQ(lines_of(logged.err).size(), 1U) << logged.err;
  EXPECT_EQ(logged.err.find_first_of("\r\033"), std::string::npos);
}

}  // namespace
}  // namespace tests
