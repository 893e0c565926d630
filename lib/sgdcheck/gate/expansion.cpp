#include "sgdcheck/gate/expansion.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sgdcheck/gate/gated_optimiser.hpp"
#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {
namespace {

void require_coherent(const Lemma& gate) {
  const Methods methods = gate.optimiser->methods();
  const auto refuse = [&](std::string_view cause) {
    throw UsageError(fmt::format("{}:{}: the gate {} {}", gate.file, gate.line, gate.id, cause));
  };
  if (const std::string clash = methods.clash(); !clash.empty()) {
    refuse("can be only one of " + clash);
  }
  if (methods.has(Method::minibatch) && !methods.samples()) {
    refuse("takes a minibatch, so it must also be sgd or reshuffling");
  }
}

// A gate's other methods can be tuned to change nothing, and with one component any optimiser takes
// full gradients.
bool applies(const Lemma& lemma, Methods methods) {
  if (lemma.role == LemmaRole::invariant) {
    return lemma.applies == nullptr || lemma.applies(methods);
  }
  const auto is_offered = [&](Method method) {
    return methods.has(method) || method == Method::gradient_descent;
  };
  const auto is_harmless = [&](Method method) {
    return lemma.about->has(method) || method->traits.is_idle_by_default;
  };
  return lemma.about && lemma.role == LemmaRole::statement && lemma.expected == Verdict::held &&
         std::ranges::all_of(*lemma.about, is_offered) && std::ranges::all_of(methods, is_harmless);
}

std::vector<Lemma> lemmas_of(const Lemma& gate, std::vector<Lemma> copies) {
  std::erase_if(copies,
                [&](const Lemma& lemma) { return !applies(lemma, gate.optimiser->methods()); });
  if (copies.empty()) {
    throw UsageError(fmt::format("the gate {} has no invariants: link sgdcheck::gate", gate.id));
  }
  std::ranges::sort(copies, {}, [](const Lemma& lemma) {
    return std::tuple(lemma.role != LemmaRole::invariant, lemma.file, lemma.line);
  });
  for (Lemma& copy : copies) {
    copy.id = gate.id + '.' + copy.id;
    copy.file = gate.file;
    copy.line = gate.line;
    copy.source = gate.source;
    copy.optimiser = gate.optimiser;
    copy.role = LemmaRole::statement;
    copy.uses.clear();
  }
  return copies;
}

}  // namespace

bool register_gate(const char* id, const Gate& gate, const char* file, int line) {
  registered_lemmas().push_back({.file = file,
                                 .line = line,
                                 .id = id,
                                 .role = LemmaRole::gate,
                                 .optimiser = std::make_shared<GatedOptimiser>(gate)});
  return true;
}

std::vector<Lemma> with_gates_expanded(const std::vector<Lemma>& registered) {
  std::vector<Lemma> lemmas;
  for (const Lemma& lemma : registered) {
    if (lemma.role == LemmaRole::statement) {
      lemmas.push_back(lemma);
    } else if (lemma.role == LemmaRole::gate) {
      require_coherent(lemma);
      std::ranges::move(lemmas_of(lemma, registered), std::back_inserter(lemmas));
    }
  }
  return lemmas;
}

}  // namespace sgdcheck
