#include "sgdcheck/check/catalogue.hpp"
#include "sgdcheck/gate/expansion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include "sgdcheck/lemma/topic.hpp"

namespace sgdcheck {
namespace {

using Index = std::map<std::string, Lemma>;

Index index_by_id(const std::vector<Lemma>& lemmas) {
  Index index;
  for (const Lemma& lemma : lemmas) {
    if (lemma.id.empty() || lemma.id.find_first_of(" \t\r\n") != std::string::npos) {
      throw UsageError(fmt::format("{}:{}: an id must be one word", lemma.file, lemma.line));
    }
    if (const auto [first, added] = index.emplace(lemma.id, lemma); !added) {
      throw UsageError(fmt::format("the id {} is defined twice: {}:{} and {}:{}", lemma.id,
                                   first->second.file, first->second.line, lemma.file, lemma.line));
    }
  }
  return index;
}

const Lemma& referent(const Index& index, const Lemma& from, const std::string& id) {
  const auto found = index.find(id);
  if (found == index.end()) {
    throw UsageError(fmt::format("{} refers to {}, which is not a lemma", from.id, id));
  }
  return found->second;
}

// Proofs may draw on each other both ways, so a cycle among them is no error.
std::map<std::string, int> rank_proofs(const std::vector<Lemma>& lemmas, const Index& index) {
  std::map<std::string, int> ranks;
  int next = 0;
  const std::function<void(const std::string&)> visit = [&](const std::string& proof) {
    if (!ranks.emplace(proof, 0).second) {
      return;
    }
    for (const Lemma& lemma : lemmas) {
      if (lemma.proof() == proof) {
        for (const std::string& id : lemma.uses) {
          visit(referent(index, lemma, id).proof());
        }
      }
    }
    ranks[proof] = next++;
  };
  for (const Topic& topic : registered_topics()) {
    std::ranges::for_each(topic.prefixes, visit);
  }
  for (const Lemma& lemma : lemmas) {
    visit(lemma.proof());
  }
  return ranks;
}

bool matches(const std::string& pattern, const Lemma& lemma) {
  return pattern == lemma.id || fnmatch(pattern.c_str(), lemma.id.c_str(), 0) == 0;
}

}  // namespace

std::vector<Lemma> in_proof_order(std::vector<Lemma> lemmas) {
  lemmas = with_gates_expanded(lemmas);
  std::ranges::stable_sort(lemmas, {},
                           [](const Lemma& lemma) { return std::tie(lemma.file, lemma.line); });
  const Index index = index_by_id(lemmas);
  const auto ranks = rank_proofs(lemmas, index);
  std::ranges::stable_sort(lemmas, {}, [&](const Lemma& lemma) { return ranks.at(lemma.proof()); });

  std::vector<Lemma> ordered;
  std::set<std::string> placed;
  std::vector<std::string> trail;
  const std::function<void(const Lemma&)> place = [&](const Lemma& lemma) {
    if (placed.contains(lemma.id)) {
      return;
    }
    if (const auto start = std::ranges::find(trail, lemma.id); start != trail.end()) {
      throw UsageError(fmt::format("circular argument: {} uses {}",
                                   fmt::join(start, trail.end(), " uses "), lemma.id));
    }
    if (!lemma.repaired_by.empty()) {
      referent(index, lemma, lemma.repaired_by);
    }
    trail.push_back(lemma.id);
    for (const std::string& id : lemma.uses) {
      place(referent(index, lemma, id));
    }
    trail.pop_back();
    placed.insert(lemma.id);
    ordered.push_back(lemma);
  };
  std::ranges::for_each(lemmas, place);
  return ordered;
}

std::vector<Lemma> select_lemmas(const std::vector<Lemma>& lemmas,
                                 std::span<const std::string> patterns) {
  if (lemmas.empty()) {
    throw UsageError("this program was built with no lemma");
  }
  for (const std::string& pattern : patterns) {
    const auto any_matches = [&](const std::string& glob) {
      return std::ranges::any_of(lemmas, [&](const Lemma& lemma) { return matches(glob, lemma); });
    };
    if (!any_matches(pattern)) {
      const std::string wider = "*" + pattern + "*";
      throw UsageError(fmt::format("no lemma matches '{}'; {}", pattern,
                                   !pattern.empty() && any_matches(wider)
                                       ? "try '" + wider + "'"
                                       : "`sgdcheck list` shows the ids"));
    }
  }
  std::vector<Lemma> selected = lemmas;
  std::erase_if(selected, [&](const Lemma& lemma) {
    return !patterns.empty() && std::ranges::none_of(patterns, [&](const std::string& pattern) {
      return matches(pattern, lemma);
    });
  });
  return selected;
}

}  // namespace sgdcheck
