// Draws what a lemma passes to given.plot, on a case chosen to be readable.
#pragma once

#include "sgdcheck/lemma/lemma.hpp"
#include "sgdcheck/report/picture/chart.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

// The same for every seed. Throws what the lemma threw, if that left nothing to draw.
std::vector<Chart> draw_fans(const Lemma& lemma, const Settings& settings);

}  // namespace sgdcheck
