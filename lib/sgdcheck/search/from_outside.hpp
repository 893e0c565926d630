// A claim may be flat wherever its ASSUMEs hold, as a probability of 0 is. Outside them it often
// fails, so this starts from such a case, and keeps the claim failing while it meets the
// assumptions.
#pragma once

#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

// Returns a case that meets them and seems to break a claim, if it finds one within so much work.
std::optional<Record> approach_from_outside(Evaluator& evaluator, std::uint64_t seed, long budget);

}  // namespace sgdcheck
