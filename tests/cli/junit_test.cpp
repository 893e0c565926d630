// The file that --junit writes.
#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>

#include "tests/cli/gate.hpp"

namespace tests {
namespace {

using Element = boost::property_tree::ptree;

Element suites_in(const std::string& file) {
  Element document;
  read_xml(file, document);
  return document.get_child("testsuites");
}

std::string attribute(const Element& element, const std::string& name) {
  return element.get<std::string>("<xmlattr>." + name);
}

// By name.
std::map<std::string, Element> tests_in(const Element& suites) {
  std::map<std::string, Element> tests;
  for (const auto& suite : suites) {
    for (const auto& [tag, test] : suite.second) {
      if (tag == "testcase") {
        tests[attribute(test, "name")] = test;
      }
    }
  }
  return tests;
}

TEST(Junit, HasASuiteForEachProofAndFailsWhatIsUnexpected) {
  const Scratch folder;
  EXPECT_TRUE(exits_with(1, quick_check({"good.*", "bad.*", "--junit", folder / "r.xml"})));
  const Element suites = suites_in(folder / "r.xml");
  EXPECT_EQ(suites.count("testsuite"), 2U);
  EXPECT_EQ(attribute(suites, "tests"), "11");
  EXPECT_EQ(attribute(suites, "failures"), "4");
  EXPECT_EQ(attribute(suites, "errors"), "2");
  const auto tests = tests_in(suites);
  EXPECT_EQ(attribute(tests.at("bad.root"), "classname"), "bad");
  EXPECT_TRUE(contains(tests.at("bad.root").get<std::string>("failure"), "claimed 2 <= 1"));
  EXPECT_EQ(tests.at("bad.vacuous").count("failure"), 1U);
  EXPECT_EQ(tests.at("bad.true-erratum").count("failure"), 1U);
  EXPECT_EQ(tests.at("bad.crashes").count("error"), 1U);
  EXPECT_EQ(tests.at("good.erratum").count("failure"), 0U);
}

Strings attributes_of(const Element& element) {
  Strings names;
  for (const auto& [name, value] : element.get_child("<xmlattr>")) {
    names.push_back(name);
  }
  return names;
}

// The schema of Jenkins' xUnit plugin allows each of these, and other readers need the times.
TEST(Junit, HasOnlyTheAttributesThatReadersAgreeOn) {
  const Scratch folder;
  EXPECT_TRUE(exits_with(1, quick_check({"bad.root", "--junit", folder / "r.xml"})));
  const Element suites = suites_in(folder / "r.xml");
  EXPECT_EQ(attributes_of(suites), (Strings{"name", "tests", "time", "failures", "errors"}));
  EXPECT_EQ(attributes_of(suites.get_child("testsuite")),
            (Strings{"name", "tests", "time", "failures", "errors", "skipped"}));
  const Element test = tests_in(suites).at("bad.root");
  EXPECT_EQ(attributes_of(test), (Strings{"classname", "name", "time"}));
  EXPECT_TRUE(contains(test.get<std::string>("failure"), "tests/fixture/lemmas.cpp:"));
}

TEST(Junit, GivesThePlaceOfAChangeSinceTheBaseline) {
  const Scratch folder;
  gate({"check", "gate.young", "--baseline", frozen_baseline, "--junit", folder / "r.xml"},
       "loose");
  EXPECT_TRUE(in_order(read_file(folder / "r.xml"),
                       {"sgdcheck baseline", "<failure", "gate_lemmas.cpp:", "lost power"}));
}

TEST(Junit, KeepsAUsersTextAsText) {
  const Scratch folder;
  EXPECT_TRUE(exits_with(1, gate({"check", "text.*", "--junit", folder / "r.xml"})));
  const Element error =
      tests_in(suites_in(folder / "r.xml")).at("text.<script>&\"'\uFFFD").get_child("error");
  const std::string thrown = "<script>&amp;\"' ]]> \\x01\\x1b \uFFFD \uFFFD ε";
  EXPECT_TRUE(contains(attribute(error, "message"), thrown));
  EXPECT_TRUE(contains(error.data(), thrown));
  // This parser takes some things that XML forbids.
  for (const char* forbidden : {"<script", "]]>", "\x01", "\x1b", "\xff", "\uFFFF"}) {
    EXPECT_FALSE(contains(read_file(folder / "r.xml"), forbidden));
  }
}

TEST(Junit, OfAListingPassesNoTest) {
  const Scratch folder;
  EXPECT_TRUE(exits_with(0, gate({"list", "gate.*", "--junit", folder / "r.xml"})));
  EXPECT_EQ(attribute(suites_in(folder / "r.xml").get_child("testsuite"), "skipped"), "5");
}

TEST(Junit, IsWrittenByAReplay) {
  const Scratch folder;
  const std::string file = write_file(
      folder / "c",
      R"({"kind": "sgdcheck case", "format": 1, "id": "bad.root", "choices": {"x": 2}})");
  EXPECT_TRUE(exits_with(1, fixture({"replay", file, "--junit", folder / "r.xml"})));
  EXPECT_EQ(attribute(suites_in(folder / "r.xml"), "failures"), "1");
}

TEST(Junit, CannotShareAFileWithAnotherReport) {
  const Scratch folder;
  EXPECT_TRUE(
      is_refused_for(gate({"check", "gate.*", "--json", folder / "r", "--junit", folder / "./r"}),
                     "would overwrite --json"));
}

}  // namespace
}  // namespace tests
