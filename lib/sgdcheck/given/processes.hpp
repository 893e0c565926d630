// Arbitrary adapted processes. A small automaton holds their rules, so a few numbers describe a
// process of any length; its cell is the process's memory.
#pragma once

#include "sgdcheck/expect/tree.hpp"
#include "sgdcheck/given/hypotheses.hpp"

namespace sgdcheck {

template <LemmaScalar S>
Process<S, S, int> draw_scalar_process(Name name, Properties stated);

template <LemmaScalar S>
Process<S, sgd::Vector<S>, int> draw_vector_process(Name name, int dimension);

}  // namespace sgdcheck
