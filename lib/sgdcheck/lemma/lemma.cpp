#include "sgdcheck/lemma/lemma.hpp"

#include <map>

namespace sgdcheck {
namespace {

std::map<LemmaBody, std::vector<Site>>& claims_by_body() {
  static std::map<LemmaBody, std::vector<Site>> claims;
  return claims;
}

}  // namespace

std::vector<Lemma>& registered_lemmas() {
  static std::vector<Lemma> lemmas;
  return lemmas;
}

bool register_claim(LemmaBody body, const Site& site) {
  claims_by_body()[body].push_back(site);
  return true;
}

const std::vector<Site>& written_claims(LemmaBody body) { return claims_by_body()[body]; }

}  // namespace sgdcheck
