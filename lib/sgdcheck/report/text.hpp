// Results as text for a terminal or a log.
#pragma once

#include <string>

#include "sgdcheck/check/report.hpp"
#include "sgdcheck/lemma/topic.hpp"

namespace sgdcheck {

// Whether a refutation that was expected comes with its counterexample.
enum class Detail { brief, full };

// One line for a lemma that held as expected, and a paragraph for a verdict that was not expected.
std::string verdict_text(const Result& result, std::size_t id_width = 0,
                         Detail detail = Detail::full);

std::string heading_text(const Topic& topic);
std::string listing_text(const Result& result, std::size_t id_width);
std::string summary_text(const Report& report);

// Sentences that the page and the XML share with the summary.
std::string partial_text(const Report& report);
std::string comparison_text(const Report& report);

std::string trivial_tie_text(const Result& result);
// "T ≤ 1,000 (≤ 12 with noise), d ≤ 64", or nothing if the lemma has no such size.
std::string coverage_text(const Result& result);

}  // namespace sgdcheck
