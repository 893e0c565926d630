// Runs each lemma as a GoogleTest test. With --list-lemmas it prints what CTest needs to find them.
#include <gtest/gtest.h>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <iostream>

#include "sgdcheck/check/audit.hpp"
#include "sgdcheck/check/case_folder.hpp"
#include "sgdcheck/check/catalogue.hpp"
#include "sgdcheck/check/check.hpp"
#include "sgdcheck/check/linked.hpp"
#include "sgdcheck/check/workers.hpp"
#include "sgdcheck/gate/host.hpp"
#include "sgdcheck/report/text.hpp"

namespace sgdcheck {
namespace {

class LemmaTest : public testing::Test {
 public:
  explicit LemmaTest(Lemma lemma) : lemma_(std::move(lemma)) {}

  void TestBody() override {
    CaseFolder folder(lemma_, CaseFolder::Saving::never);
    const Workers workers{.task = [&](const Lemma& lemma) { return check(lemma, {}, &folder); }};
    const Result result = workers.run({&lemma_, 1}).front();
    std::cout << verdict_text(result);
    EXPECT_TRUE(result.is_as_expected());
  }

 private:
  Lemma lemma_;
};

// A deep search costs little here, since it ends at its first counterexample.
class PowerTest : public testing::Test {
 public:
  explicit PowerTest(Lemma lemma) : lemma_(std::move(lemma)) {}

  void TestBody() override {
    const CaseFolder folder(lemma_, CaseFolder::Saving::never);
    const Workers workers{.task = [&](const Lemma& lemma) {
      Result result = Result::of(lemma);
      result.reason =
          fmt::to_string(fmt::join(lost_powers(lemma, {.effort = Effort::deep}, &folder), "\n"));
      return result;
    }};
    const Result result = workers.run({&lemma_, 1}).front();
    EXPECT_TRUE(result.reason.empty()) << result.reason;
  }

 private:
  Lemma lemma_;
};

// A filter reads '-' and ':' as syntax, and one that matches nothing passes. The number keeps apart
// ids that differ only in punctuation.
std::string test_name(const Lemma& lemma, int number) {
  std::string name = lemma.id;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name + '_' + std::to_string(number);
}

// With `lists`, also prints the call that adds the test to CTest.
template <std::derived_from<testing::Test> Test>
void add_test(const Lemma& lemma, const char* suite, int number, bool lists) {
  const std::string name = test_name(lemma, number);
  if (lists) {
    fmt::print("sgdcheck_add_{0}([====[{1}]====] [====[{2}]====] {0}.{3})\n", suite, lemma.id,
               lemma.proof(), name);
  }
  testing::RegisterTest(suite, name.c_str(), nullptr, nullptr, lemma.file.c_str(), lemma.line,
                        [lemma] { return new Test(lemma); });
}

int run_tests(std::span<char*> arguments) {
  const bool lists = arguments.size() == 2 && std::string_view(arguments[1]) == "--list-lemmas";
  int number = 0;
  for (const Lemma& lemma : select_lemmas(linked_lemmas(), {})) {
    add_test<LemmaTest>(lemma, "Lemma", ++number, lists);
    if (lemma.expected == Verdict::held && !lemma.gate) {
      add_test<PowerTest>(lemma, "Power", number, lists);
    }
  }
  if (lists) {
    return 0;
  }
  if (GTEST_FLAG_GET(repeat) == 0) {
    throw UsageError("GTEST_REPEAT or --gtest_repeat is 0, which checks no lemma");
  }
  const int status = RUN_ALL_TESTS();
  if (testing::UnitTest::GetInstance()->test_to_run_count() == 0) {
    throw UsageError("the filter matches no lemma");
  }
  return status;
}

}  // namespace
}  // namespace sgdcheck

int main(int argc, char** argv) {
  try {
    sgdcheck::serve_if_host({argv, argv + argc});
    testing::InitGoogleTest(&argc, argv);
    return sgdcheck::run_tests({argv, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "sgdcheck: " << error.what() << '\n';
    return 2;
  }
}
