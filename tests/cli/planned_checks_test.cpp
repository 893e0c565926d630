// The optimisers of tests/gate/classes.cpp and described.cpp under their planned checks.
#include "tests/cli/gate.hpp"

namespace tests {
namespace {

Reported planned(const Strings& arguments) {
  return reported(PLANNED_GATES_PROGRAM, joined({"check"}, arguments));
}

struct Caught {
  std::string id;
  std::string fact;  // of the shrunk counterexample
};

void PrintTo(const Caught& caught, std::ostream* out) { *out << caught.id; }

class PlannedFaults : public testing::TestWithParam<Caught> {};

TEST_P(PlannedFaults, AreRefutedAndShrunk) {
  const Reported run = planned({"faulty." + GetParam().id});
  EXPECT_TRUE(says(1, run, "REFUTED"));
  EXPECT_TRUE(contains(run.out, GetParam().fact));
}

INSTANTIATE_TEST_SUITE_P(
    Each, PlannedFaults,
    testing::Values(Caught{"count_in_bfloat16.update", "at every step"},
                    Caught{"shared_count.absent", "steps = 2 "},
                    Caught{"moves_while_absent.absent", "absent"},
                    Caught{"count_not_saved.resume", "saved and loaded after step 1"},
                    Caught{"saved_in_short_format.resume", "saved and loaded"},
                    Caught{"count_not_reset.reuse", "steps = 1 "},
                    Caught{"decays_gradient_in_place.gradients", "the gradient of x is"},
                    Caught{"ignores_strides.layout", "x[2] starts at 0; gradients (strided)"},
                    Caught{"skips_tail.tiling", "x[9] starts at 0"},
                    Caught{"first_group_only.groups", "group 2"},
                    Caught{"blocked_lacks_epsilon.blocked.variants", "steps = 1 "},
                    Caught{"staircase.resume", "steps = 2 "},
                    Caught{"staircase.jump", "in step 2, the rate is 1; by stepping: 0.5"},
                    Caught{"rmsprop.finite", "nan"}, Caught{"muon.update", "steps = 2 "},
                    Caught{"cosine-counts-the-warmup.update", "steps = 2 "},
                    Caught{"drifts-late.long-run", "steps = 1501 "}));

TEST(PlannedChecks, PassCorrectCode) { EXPECT_TRUE(exits_with(0, planned({"correct.*"}))); }

TEST(PlannedChecks, SayWhichDidNotRun) {
  EXPECT_TRUE(
      says(0, planned({"correct.muon.finite"}), "resume did not run: it has no save and load"));
}

TEST(PlannedChecks, AnExceptionIsAnErrorWithItsPlan) {
  const Reported run = planned({"faulty.throws_at_step_three.finite"});
  EXPECT_TRUE(says(1, run, "ERROR"));
  EXPECT_TRUE(contains(run.out, "the optimiser threw: no third step"));
  EXPECT_TRUE(contains(run.out, "steps = 3 "));
}

TEST(KnownFaults, PassWhileTheyAreThere) {
  const Reported run = planned({"marked.there.*"});
  EXPECT_TRUE(says(0, run, "layout did not run: skipped"));
  EXPECT_EQ(run.result("marked.there.resume").at("verdict"), "refuted");
}

TEST(KnownFaults, FailOnceTheyAreMended) {
  EXPECT_TRUE(says(1, planned({"marked.mended.resume"}), "its known fault is gone"));
}

std::string example_with(const Scratch& folder, const std::string& from, const std::string& to) {
  std::string text = read_file(SOURCE_DIR "/examples/own_gate_class.cpp");
  return write_file(folder / "my.cpp", text.replace(text.find(from), from.size(), to));
}

TEST(KnownFaults, MustNameACheck) {
  const Scratch folder;
  const std::string file =
      example_with(folder, "Method::momentum", R"(sgdcheck::known_fault("resum"))");
  EXPECT_TRUE(
      says(2, sgdcheck({"check", file}), "has a known fault in 'resum', but runs finite, resume"));
}

TEST(PlannedChecks, SaveACaseThatIsReplayedFirst) {
  const Scratch folder;
  const std::string file = example_with(folder, "m_ = saved;", "m_.at(0) = saved.at(0);");
  const std::string saved = folder / "momentum.resume.case.json";
  EXPECT_TRUE(says(1, sgdcheck({"check", file, "*.resume"}), saved));
  EXPECT_TRUE(says(1, sgdcheck({"replay", saved}), "saved and loaded after step 1"));
  EXPECT_EQ(
      reported(SGDCHECK_PROGRAM, {"check", file, "*.resume"}).result("momentum.resume").at("cases"),
      1);

  example_with(folder, "m_ = saved;", "m_ = saved;");
  EXPECT_TRUE(says(0, sgdcheck({"replay", saved}), "held"));
  EXPECT_TRUE(exits_with(0, sgdcheck({"check", file, "--html", folder / "report.html"})));

  Json damaged = json_in(saved);
  damaged["plan"]["tensors"][0]["group"] = 7;
  write_file(saved, damaged.dump());
  EXPECT_TRUE(says(2, sgdcheck({"check", file}), "each tensor must be in one of the groups"));
}

}  // namespace
}  // namespace tests
