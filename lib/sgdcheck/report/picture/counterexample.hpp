// Draws a counterexample by running the lemma on it once more.
#pragma once

#include "sgdcheck/report/picture/chart.hpp"
#include "sgdcheck/search/result.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

// Each function with the iterates on it if d <= 2, and paths on a line against time.
std::vector<Chart> draw_counterexample(const Lemma& lemma, const Case& example,
                                       const Settings& settings);

}  // namespace sgdcheck
