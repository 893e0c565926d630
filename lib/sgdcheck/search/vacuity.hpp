// Two ways to pass every case and test nothing, which no count of the cases shows.
#pragma once

#include <span>
#include <string>

#include "sgdcheck/search/evaluator.hpp"
#include "sgdcheck/search/tally.hpp"

namespace sgdcheck {

// Only round numbers meet an equality. Says so if none of these tested cases still tests a claim
// once its numbers have moved a little.
std::string doubt_about_assumptions(Evaluator& evaluator, std::span<const Record> specimens);

// Names a CLAIM that no case reached, in the lemma's body or in a helper that it calls.
std::string unreached_claim(const Lemma& lemma, const Tally& tally);

}  // namespace sgdcheck
