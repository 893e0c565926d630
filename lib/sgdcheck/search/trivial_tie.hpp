// Most inequalities tie in a way that says nothing of their constants, as at a step of zero.
#pragma once

#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

// The one or two things that the lemma names, such as "gamma", whose values in this case make the
// claim's sides all but equal whatever the rest is. Empty if there are none.
std::vector<std::string> causes_of_trivial_tie(Evaluator& evaluator, const Record& record,
                                               const Observation& claim);

}  // namespace sgdcheck
