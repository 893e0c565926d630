// Turns each gate into the invariants and lemmas of its methods.
#pragma once

#include "sgdcheck/lemma/lemma.hpp"

namespace sgdcheck {

// Its checks, and a copy of each of the registered lemmas that applies to it.
std::vector<Lemma> lemmas_of_gate(const Lemma& gate, const std::vector<Lemma>& registered);

// The statements as they are, and in place of each gate a copy of all that applies to it. An
// invariant appears only in such copies. Refuses a gate whose methods exclude each other.
std::vector<Lemma> with_gates_expanded(const std::vector<Lemma>& registered);

}  // namespace sgdcheck
