#include "sgdcheck/check/linked.hpp"

#include <algorithm>
#include <set>

#include "sgdcheck/check/catalogue.hpp"

namespace sgdcheck {

std::vector<Lemma> linked_lemmas() {
  const std::set<std::string> built_in_ids{
#include "built_in_ids.inc"
  };
  std::vector<Lemma> lemmas = registered_lemmas();
  const bool has_gates = std::ranges::any_of(lemmas, [](const Lemma& lemma) {
    return lemma.role == LemmaRole::gate && lemma.source.empty();
  });
  for (const std::string& id : built_in_ids) {
    if (std::ranges::find(lemmas, id, &Lemma::id) == lemmas.end()) {
      lemmas.emplace_back().id = id;
    }
  }
  lemmas = in_proof_order(std::move(lemmas));
  std::erase_if(lemmas, [&](const Lemma& lemma) {
    return lemma.in_doubles == nullptr || (has_gates && built_in_ids.contains(lemma.id));
  });
  return lemmas;
}

}  // namespace sgdcheck
