// Gates on wide vectors, and on optimisers that are not their method.
#include "tests/cli/gate.hpp"

namespace tests {
namespace {

Reported gated(const Strings& arguments) {
  return reported(MORE_GATES_PROGRAM, joined({"check", "--effort", "quick"}, arguments));
}

struct WideFault {
  std::string id;
  int least_width;
};

void PrintTo(const WideFault& fault, std::ostream* out) { *out << fault.id; }

class WideFaults : public testing::TestWithParam<WideFault> {};

TEST_P(WideFaults, AreCaughtQuicklyAndShrunkToTheLeastWidth) {
  const std::string id = "blocked." + GetParam().id;
  const Json result = gated({id}).result(id);
  ASSERT_EQ(result.at("verdict"), "refuted");
  EXPECT_EQ(result.at("example").at("dimension"), GetParam().least_width);
}

INSTANTIATE_TEST_SUITE_P(
    Blocked, WideFaults,
    testing::Values(WideFault{"swapped-lanes.update", 8}, WideFault{"no-tail.update", 17},
                    WideFault{"from-64.update", 64}, WideFault{"from-128.update", 128},
                    WideFault{"whole-blocks.update", 16},
                    WideFault{"whole-blocks-of-64.update", 64}, WideFault{"longest-tail.update", 7},
                    WideFault{"last-block.update", 96}, WideFault{"past-256.update", 257},
                    WideFault{"norm-without-tail.update", 9},
                    WideFault{"norm-without-one.update", 200},
                    WideFault{"no-decay.fixed-point", 32}, WideFault{"no-decay.decay", 32}));

TEST(WideGates, PassCorrectCodeHoweverItSumsANorm) {
  EXPECT_TRUE(exits_with(0, gated({"blocked.correct.*"})));
}

TEST(WideGates, ReplayACaseWithItsWidthsOrWithout) {
  const Scratch folder;
  const auto replayed = [&](const std::string& widths) {
    return execute(MORE_GATES_PROGRAM,
                   {"replay", write_file(folder / "c.json",
                                         R"({"kind": "sgdcheck case", "format": 1,
      "id": "blocked.no-decay.update", "choices": {)" +
                                             widths + R"("steps": 1, "rate": 1, "decay": 1,
      "d": 1, "x0[0]": 1, "gradients[0][0]": 0}})")});
  };
  EXPECT_TRUE(says(1, replayed(R"("widths": "32 to 47", )"), "copied to 32 coordinates"));
  EXPECT_TRUE(says(0, replayed(""), "held"));
}

TEST(OffTheMethod, RoundingRefutesNoOtherInvariant) {
  const Strings kept{"off.clip.resume",     "off.clip.mirror",      "off.unclipped.resume",
                     "off.unclipped.split", "off.rate.fixed-point", "off.rate.decay",
                     "off.rate.resume"};
  const Reported run = gated(joined(kept, {"off.*.update"}));
  for (const Json& result : run.json.at("results")) {
    const std::string id = result.at("id");
    EXPECT_EQ(result.at("verdict") == "refuted", id.ends_with(".update")) << id;
  }
}

TEST(OffTheMethod, RoundingRefutesNoLemma) {
  const Reported run = gated({"off.elsewhere.gd.*", "off.elsewhere.pl.*"});
  for (const Json& result : run.json.at("results")) {
    EXPECT_TRUE(result.at("verdict") == "held" || result.at("verdict") == "inconclusive")
        << result.at("id");
  }
}

TEST(OffTheMethod, ARealLossIsStillRefuted) {
  EXPECT_EQ(gated({"off.rate.gd.convex"}).result("off.rate.gd.convex").at("verdict"), "refuted");
}

}  // namespace
}  // namespace tests
