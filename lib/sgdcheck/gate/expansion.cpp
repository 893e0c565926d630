#include "sgdcheck/gate/expansion.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sgdcheck/gate/plans/checks.hpp"
#include "sgdcheck/gate/terms.hpp"
#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {
namespace {

[[noreturn]] void refuse(const Lemma& gate, std::string_view cause) {
  throw UsageError(fmt::format("{}:{}: the gate {} {}", gate.file, gate.line, gate.id, cause));
}

void require_coherent(const Lemma& gate) {
  const GateTerms& terms = gate.gate->terms;
  const Methods& methods = terms.methods;
  if (const std::string clash = methods.clash(); !clash.empty()) {
    refuse(gate, "can be only one of " + clash);
  }
  if (methods.has(Method::minibatch) && !methods.samples()) {
    refuse(gate, "takes a minibatch, so it must also be sgd or reshuffling");
  }
  if (!gate.optimiser && methods.has(Stage::answer)) {
    refuse(gate, "averages, so it needs GATE, whose adapter returns an answer");
  }
  if (gate.optimiser && !terms.knobs.empty()) {
    refuse(gate, "has tuned_by, which only GATE_CLASS takes");
  }
  if (std::ranges::any_of(terms.knobs, [](const Knob& knob) { return knob.values.empty(); })) {
    refuse(gate, "has a tuned_by with no value");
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

std::vector<Lemma> inherited_by(const Lemma& gate, std::vector<Lemma> copies) {
  std::erase_if(copies,
                [&](const Lemma& lemma) { return !applies(lemma, gate.optimiser->methods()); });
  if (copies.empty()) {
    throw UsageError(fmt::format("the gate {} has no invariants: link sgdcheck::gate", gate.id));
  }
  std::ranges::sort(copies, {}, [](const Lemma& lemma) {
    return std::tuple(lemma.role != LemmaRole::invariant, lemma.file, lemma.line);
  });
  return copies;
}

template <LemmaScalar S>
void empty_body(Given<S>& /*given*/) {}

// Skips what the gate skips, and expects its known faults. The ids are still bare.
void apply_terms(const Lemma& gate, std::vector<Lemma>& lemmas) {
  const GateTerms& terms = gate.gate->terms;
  std::vector<std::string> names = names_of_checks(gate.gate->subject->description);
  for (const Lemma& lemma : lemmas) {
    if (!lemma.planned_check) {
      names.push_back(lemma.id);
    }
  }
  for (const std::string& name : terms.skipped) {
    if (std::ranges::count(names, name) == 0) {
      refuse(gate,
             fmt::format("has no check '{}' to skip; it has {}", name, fmt::join(names, ", ")));
    }
    std::erase_if(lemmas, [&](const Lemma& lemma) { return lemma.id == name; });
  }
  if (lemmas.empty()) {
    refuse(gate, "skips every check");
  }
  for (const std::string& name : terms.known_faults) {
    const auto known = std::ranges::find(lemmas, name, &Lemma::id);
    if (known == lemmas.end()) {
      std::ranges::transform(lemmas, std::back_inserter(names = {}), &Lemma::id);
      refuse(gate,
             fmt::format("has a known fault in '{}', but runs {}", name, fmt::join(names, ", ")));
    }
    known->expected = Verdict::refuted;
  }
}

}  // namespace

std::vector<Lemma> lemmas_of_gate(const Lemma& gate, const std::vector<Lemma>& registered) {
  require_coherent(gate);
  std::vector<Lemma> lemmas =
      gate.optimiser ? inherited_by(gate, registered) : std::vector<Lemma>();
  auto place = std::ranges::find(lemmas, LemmaRole::statement, &Lemma::role);
  for (int number = 0;
       const PlannedCheck& planned : planned_checks(gate.gate->subject->description)) {
    place = 1 + lemmas.insert(place, {.file = {},
                                      .in_doubles = empty_body<double>,
                                      .in_intervals = empty_body<Interval>,
                                      .id = planned.name,
                                      .planned_check = number++});
  }
  apply_terms(gate, lemmas);
  for (Lemma& lemma : lemmas) {
    lemma.id = gate.id + '.' + lemma.id;
    lemma.file = gate.file;
    lemma.line = gate.line;
    lemma.source = gate.source;
    lemma.gate = gate.gate;
    lemma.optimiser = gate.optimiser;
    lemma.role = LemmaRole::statement;
    lemma.uses.clear();
  }
  return lemmas;
}

std::vector<Lemma> with_gates_expanded(const std::vector<Lemma>& registered) {
  std::vector<Lemma> lemmas;
  for (const Lemma& lemma : registered) {
    if (lemma.role == LemmaRole::statement) {
      lemmas.push_back(lemma);
    } else if (lemma.role == LemmaRole::gate) {
      std::ranges::move(lemmas_of_gate(lemma, registered), std::back_inserter(lemmas));
    }
  }
  return lemmas;
}

}  // namespace sgdcheck
