// Results as text for a terminal or a log.
#pragma once

#include <string>

#include "sgdcheck/report/report.hpp"

namespace sgdcheck {

// One line for a lemma that held as expected, and a paragraph for any other.
std::string verdict_text(const Result& result, std::size_t id_width = 0);
std::string listing_text(const Result& result, std::size_t id_width);
std::string summary_text(const Report& report);

// Sentences that the page and the XML share with the summary.
std::string partial_text(const Report& report);
std::string comparison_text(const Report& report);

std::string_view name_of(Effort effort);
// "--tighten 0.99 --drop f.convex", in one order however it was typed, or nothing.
std::string alterations_text(const Settings& settings);
// What it takes to repeat a run.
std::vector<NamedValue> named_settings(const Settings& settings);

std::string trivial_tie_text(const Result& result);
// "T ≤ 1,000 (≤ 12 with noise), d ≤ 64", or nothing if the lemma has no such size.
std::string coverage_text(const Result& result);

}  // namespace sgdcheck
