// The registered lemmas, validated and in the order of the argument.
#pragma once

#include <span>

#include "sgdcheck/lemma/lemma.hpp"
#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {

// Gates are expanded. Each lemma comes after those it uses, and each proof after the proofs it
// draws on; otherwise by topic, file and line. Refuses duplicate ids, and references that are
// unknown or cyclic.
std::vector<Lemma> in_proof_order(std::vector<Lemma> lemmas);

// The lemmas that match any of the ids or globs, or all if there are none. Refuses a pattern that
// matches nothing.
std::vector<Lemma> select_lemmas(const std::vector<Lemma>& lemmas,
                                 std::span<const std::string> patterns);

}  // namespace sgdcheck
