// Gathers what a page shows beyond the results. It runs after the verdicts are in and in workers of
// its own, so that nothing it does, not even a crash, can change one.
#pragma once

#include <span>

#include "sgdcheck/report/picture/chart.hpp"
#include "sgdcheck/search/result.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

// One for each result whose lemma is among `lemmas`.
Illustrations illustrations_of(std::span<const Result> results, std::span<const Lemma> lemmas,
                               const Settings& settings, int jobs);

}  // namespace sgdcheck
