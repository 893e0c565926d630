// The built-in lemmas fail when they are strengthened, and each is a CTest test.
#include <algorithm>
#include <map>

#include "tests/cli/report.hpp"

namespace tests {
namespace {

// The counterexample to the altered lemma.
Json refutation(const std::string& id, const std::string& option, const std::string& value) {
  const Reported report = reported(SGDCHECK_PROGRAM, {"check", id, option, value});
  EXPECT_TRUE(exits_with(1, report));
  EXPECT_EQ(report.result(id).at("verdict"), "refuted") << report.out;
  return report.result(id).at("example");
}

TEST(BuiltIn, TheSupermartingalesConstantIsSharp) {
  EXPECT_EQ(refutation("convex.supermartingale", "--tighten", "0.99").at("dimension"), 1);
}

TEST(BuiltIn, TheSupermartingaleNeedsConvexity) {
  EXPECT_EQ(refutation("convex.supermartingale", "--drop", "convex").at("dimension"), 1);
}

TEST(BuiltIn, TheSupermartingaleNeedsUnbiasedGradients) {
  EXPECT_EQ(refutation("convex.supermartingale", "--drop", "unbiased").at("dimension"), 1);
}

TEST(BuiltIn, TheLiminfNeedsDivergentSteps) {
  EXPECT_EQ(refutation("convex.liminf", "--drop", "divergent").at("claim").at("kind"), "limit");
}

TEST(BuiltIn, ConvergenceOfTheDistanceNeedsSquareSummableSteps) {
  EXPECT_EQ(
      refutation("convex.distance-converges", "--drop", "square_summable").at("claim").at("kind"),
      "limit");
}

TEST(BuiltIn, ARunLeadsWithTheTwoProofsAndSumsThemUp) {
  const Finished run =
      execute(SGDCHECK_PROGRAM, {"check", "toolbox.descent-lemma", "nonconvex.expected-step",
                                 "convex.supermartingale", "--effort", "quick"});
  EXPECT_TRUE(in_order(
      run.out, {"== Almost-sure", "convex.supermartingale", "== The rate",
                "nonconvex.expected-step", "== Convexity", "toolbox.descent-lemma",
                "convex costs: 1 lemma held", "nonconvex costs: 1 lemma held", "3 lemmas held"}));
}

TEST(BuiltIn, AnExpectedRefutationTakesOneLineUnlessItIsNamed) {
  const Finished run = execute(
      SGDCHECK_PROGRAM, {"check", "false.weighted-gradient-sum*", "false.adam-step-monotone"});
  EXPECT_TRUE(
      in_order(run.out, {"false.adam-step-monotone", "claimed", "false.weighted-gradient-sum"}));
  EXPECT_FALSE(contains(run.out.substr(run.out.find("false.weighted")), "claimed"));
}

Json labels_of(const Json& test) {
  for (const Json& property : test.value("properties", Json::array())) {
    if (property.at("name") == "LABELS") {
      return property.at("value");
    }
  }
  return {};
}

TEST(BuiltIn, EachLemmaIsOneCTestTestLabelledByItsProof) {
  const Finished shown = ctest("subdirs(\"" BUILD_DIR "\")", {"--show-only=json-v1"});
  ASSERT_TRUE(exits_with(0, shown));
  const Json all = Json::parse(shown.out);
  std::map<std::string, std::vector<Json>> labels;
  for (const Json& test : all.at("tests")) {
    labels[test.at("name")].push_back(labels_of(test));
  }
  const Json lemmas = reported(SGDCHECK_PROGRAM, {"list"}).json.at("results");
  ASSERT_FALSE(lemmas.empty());
  for (const Json& lemma : lemmas) {
    const std::string id = lemma.at("id");
    ASSERT_EQ(labels[id].size(), 1U) << id;
    EXPECT_EQ(labels[id].front(), Json::array({id.substr(0, id.find('.'))})) << id;
  }
}

// CMake reads these ids from the text of properties/.
TEST(BuiltIn, AUsersTestsMayCiteEachLemma) {
  Strings citable = lines_of(read_file(BUILD_DIR "/lib/sgdcheck/generated/built_in_ids.inc"));
  Strings listed;
  const Json lemmas = reported(SGDCHECK_PROGRAM, {"list"}).json.at("results");
  for (const Json& lemma : lemmas) {
    listed.push_back(lemma.at("id").dump() + ',');
  }
  std::ranges::sort(citable);
  std::ranges::sort(listed);
  EXPECT_EQ(citable, listed);
}

}  // namespace
}  // namespace tests
