// Arithmetic on ints in lemmas: it is right, or the lemma is an error that names the line.
#include <nlohmann/json.hpp>

#include "tests/cli/user.hpp"

namespace tests {
namespace {

struct Checked {
  int status;
  nlohmann::json results;
};

Checked check_fixture(const std::string& glob) {
  const Scratch folder;
  const Finished run = execute(INT_FIXTURE_PROGRAM,
                               {"check", glob, "--effort", "quick", "--json", folder / "out.json"});
  return {run.status, nlohmann::json::parse(read_file(folder / "out.json"))["results"]};
}

// Where the fixture makes the mistake of this id.
std::string place_of(const std::string& id) {
  const bool is_in_header = id == "cut.header";
  const std::string name = is_in_header ? "int_helpers.hpp" : "int_lemmas.cpp";
  const std::string text = read_file(SOURCE_DIR "/tests/fixture/" + name);
  const std::size_t comment = text.find("// " + id + '\n');
  const std::string before =
      text.substr(0, comment != std::string::npos ? comment : text.find('"' + id + '"'));
  return name + ':' + std::to_string(std::ranges::count(before, '\n') + 1) + ": ";
}

void expect_errors(const std::string& glob, int status, std::string_view words) {
  const Checked checked = check_fixture(glob);
  EXPECT_EQ(checked.status, status);
  EXPECT_FALSE(checked.results.empty());
  for (const nlohmann::json& result : checked.results) {
    SCOPED_TRACE(result["id"]);
    EXPECT_EQ(result["verdict"], "error");
    EXPECT_TRUE(contains(result["reason"].dump(), place_of(result["id"])));
    EXPECT_TRUE(contains(result["reason"].dump(), words));
  }
}

TEST(Ints, HelpersAndHonestQuotientsAreRightInBothScalars) {
  const Checked checked = check_fixture("right.*");
  EXPECT_EQ(checked.status, 0);
  for (const nlohmann::json& result : checked.results) {
    EXPECT_EQ(result["verdict"], result["expected"]) << result["id"] << result["reason"];
  }
}

TEST(Ints, ARoundedQuotientIsRefusedAsANumber) { expect_errors("cut.*", 2, "Real(3) / 4"); }

TEST(Ints, OverflowIsAnError) { expect_errors("overflow.*", 1, "overflows"); }

TEST(Ints, DivisionByZeroIsAnError) { expect_errors("zero.*", 1, "divided by zero"); }

TEST(Ints, AreGuardedInAUsersFileAndItsHeaderOnTheIncludePath) {
  const Scratch folder;
  write_file(folder / "rate.hpp", "template <class R> R rate(int t) { return 1 / t; }\n");
  const std::string file = lemma_file(folder, R"(#include <rate.hpp>
LEMMA("my.cut") { CLAIM(rate<Real>(given.index("t", 1)) >= 0); }
LEMMA("my.cubes") { int T = given.index("T", 2000, 3000); CLAIM(T * T * T >= Real(0)); }
LEMMA("my.uncaptured") { constexpr auto two = 4 / 2; CLAIM([] { return two + 1; }() == 3); })");
  const Finished run = sgdcheck({"check", file}, {"CPLUS_INCLUDE_PATH=" + folder.path().string()});
  EXPECT_TRUE(exits_with(2, run));
  EXPECT_TRUE(
      in_order(run.out, {"rate.hpp:1: C++ rounds", "my.cpp:4: arithmetic", "1 lemma held"}));
}

TEST(Ints, MistakesInConstantsRefuseTheWholeFile) {
  const auto check = [](const std::string& constant) {
    const Scratch folder;
    return check_quickly(lemma_file(
        folder, constant + "\nLEMMA(\"my.a\") { CLAIM(c * given.positive(\"x\") >= 0); }"));
  };
  const Finished cut = check("constexpr double c = 1 / 2;");
  EXPECT_TRUE(says(2, cut, "my.cpp:2: error: C++ rounds"));
  EXPECT_TRUE(says(2, cut, "Real(3) / 4"));
  EXPECT_TRUE(says(2, check("const int c = 1; const double d = c / 2;"), "my.cpp:2: C++ rounds"));
  EXPECT_TRUE(says(2, check("const int c = 100000 * 100000;"), "my.cpp:2:"));
}

TEST(Ints, AreLeftAloneInAGate) {
  const Scratch folder;
  const std::string file = write_file(folder / "my.cpp", R"(#include "sgdcheck/gate.hpp"
GATE("mine", double, sgdcheck::Method::gradient_descent) {
  auto x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    const auto g = job.gradient(x);
    for (std::size_t j = 0; j < x.size(); ++j) x[j] -= 3 / 2 * job.rate * g[j];
  }
  return x;
})");
  EXPECT_TRUE(says(0, sgdcheck({"check", file, "mine.update", "--effort", "quick"}), "held"));
}

}  // namespace
}  // namespace tests
