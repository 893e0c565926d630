#include "sgdcheck/report/junit.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <sstream>

#include "sgdcheck/check/results_file.hpp"
#include "sgdcheck/report/text.hpp"
#include "sgdcheck/support/spelling.hpp"

namespace sgdcheck {
namespace {

using Element = boost::property_tree::ptree;

// Some readers need a time. A real one would keep the file from repeating.
constexpr const char* no_time = "0";

enum class Mark { passed, failure, error, skipped };

struct Test {
  std::string suite;
  std::string name;
  Mark mark = Mark::passed;
  std::string message{};
  std::string details{};
};

// XML 1.0 has no way to write these characters, not even as references.
std::string writable(const std::string& text) {
  std::string safe;
  for (const unsigned char letter : as_valid_utf8(text)) {
    const bool is_allowed = letter >= ' ' || letter == '\n' || letter == '\t';
    safe += is_allowed ? std::string(1, letter) : fmt::format("\\x{:02x}", letter);
  }
  for (const char* noncharacter : {"\uFFFE", "\uFFFF"}) {
    boost::replace_all(safe, noncharacter, "\uFFFD");
  }
  return safe;
}

void set(Element& element, const std::string& attribute, const std::string& text) {
  element.put("<xmlattr>." + attribute, writable(text));
}

std::string proof_of(const std::string& id) { return Lemma{.file = {}, .id = id}.proof(); }

Test test_of(const Result& result) {
  Test test{.suite = proof_of(result.id), .name = result.id};
  if (!result.verdict) {
    test.mark = Mark::skipped;
    test.message = "listed, and not checked";
    return test;
  }
  test.details = verdict_text(result);
  if (!result.is_as_expected()) {
    test.mark = result.verdict == Verdict::error ? Mark::error : Mark::failure;
    test.message =
        fmt::format("{}, where {} was expected{}{}", name_of(*result.verdict),
                    name_of(result.expected), result.reason.empty() ? "" : ": ", result.reason);
  }
  return test;
}

// Empty for a lemma that has disappeared.
std::string place_of(const std::string& id, const Report& report) {
  const auto result = std::ranges::find(report.results, id, &Result::id);
  return result == report.results.end()
             ? ""
             : fmt::format("{}  ({}:{})\n", id, result->file, result->line);
}

std::vector<Test> tests_of(const Report& report) {
  std::vector<Test> tests;
  std::ranges::transform(report.results, std::back_inserter(tests), test_of);
  for (const std::string& id : report.unfinished) {
    tests.push_back({proof_of(id), id, Mark::skipped, "the run was interrupted"});
  }
  if (report.partial) {
    tests.push_back({"sgdcheck", "whole run", Mark::error, partial_text(report)});
  }
  if (report.baseline) {
    // Services merge tests of one name, so a lemma's changes go into one.
    for (const auto& [id, what] : report.baseline->changes) {
      if (tests.empty() || tests.back().suite != "sgdcheck baseline" || tests.back().name != id) {
        tests.push_back({"sgdcheck baseline", id, Mark::failure, what, place_of(id, report)});
      }
      tests.back().details += what + '\n';
    }
  }
  return tests;
}

Element element_of(const Test& test) {
  static const std::map<Mark, std::string> tags{
      {Mark::failure, "failure"}, {Mark::error, "error"}, {Mark::skipped, "skipped"}};
  Element element;
  set(element, "classname", test.suite);
  set(element, "name", test.name);
  set(element, "time", no_time);
  if (test.mark == Mark::passed) {
    element.add("system-out", writable(test.details));
  } else {
    set(element.add(tags.at(test.mark), writable(test.details)), "message", test.message);
  }
  return element;
}

std::string count_of(Mark mark, std::span<const Test> tests) {
  return std::to_string(std::ranges::count(tests, mark, &Test::mark));
}

Element counted(const std::string& name, std::span<const Test> tests) {
  Element element;
  set(element, "name", name);
  set(element, "tests", std::to_string(tests.size()));
  set(element, "time", no_time);
  set(element, "failures", count_of(Mark::failure, tests));
  set(element, "errors", count_of(Mark::error, tests));
  return element;
}

Element suite_of(std::span<const Test> tests, const Settings& settings) {
  Element suite = counted(tests.front().suite, tests);
  // The schema of Jenkins' xUnit plugin has this for a suite, and not for the whole file.
  set(suite, "skipped", count_of(Mark::skipped, tests));
  for (const auto& [name, value] : named_settings(settings)) {
    Element& property = suite.add("properties.property", "");
    set(property, "name", name);
    set(property, "value", value);
  }
  for (const Test& test : tests) {
    suite.add_child("testcase", element_of(test));
  }
  return suite;
}

}  // namespace

std::string junit_report(const Report& report) {
  std::vector<Test> tests = tests_of(report);
  Element document;
  Element& suites = document.add_child("testsuites", counted("sgdcheck", tests));
  for (auto first = tests.begin(); first != tests.end();) {
    const auto others = std::stable_partition(
        first, tests.end(),
        [suite = first->suite](const Test& test) { return test.suite == suite; });
    suites.add_child("testsuite", suite_of({first, others}, report.settings));
    first = others;
  }
  std::ostringstream text;
  write_xml(text, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 2));
  return text.str();
}

}  // namespace sgdcheck
