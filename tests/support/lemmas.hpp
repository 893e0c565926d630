// Checks the lemmas that test files define, by id.
#pragma once

#include <ostream>

#include "sgdcheck/check/check.hpp"
#include "sgdcheck/sgdcheck.hpp"
#include "tests/support/text.hpp"

namespace tests {

inline const Settings quick{.effort = Effort::quick};

Settings tightened(double k, Settings settings = quick);
Settings without(std::string hypothesis);

const Lemma& lemma(std::string_view id);
Result checked(std::string_view id, const Settings& settings = quick);

// On failure these show the report. `reason` is a part of the result's own.
testing::AssertionResult ends_in(Verdict verdict, const Result& result,
                                 std::string_view reason = "");
testing::AssertionResult holds(std::string_view id, const Settings& settings = quick);
testing::AssertionResult is_refuted(std::string_view id, const Settings& settings = quick);
testing::AssertionResult is_inconclusive(std::string_view id, std::string_view reason);
testing::AssertionResult is_error(std::string_view id, std::string_view reason);

// The value of a choice in the result's example. Throws if there is none.
double chosen(const Result& result, std::string_view name);

}  // namespace tests
