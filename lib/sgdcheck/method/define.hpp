// Makes a Method of a struct. docs/extending.md lists its members.
#pragma once

#include <functional>
#include <optional>
#include <tuple>

#include "sgd/method.hpp"
#include "sgdcheck/method/method.hpp"
#include "sgdcheck/number/interval.hpp"
#include "sgdcheck/number/rounded.hpp"

namespace sgdcheck {

// One step on its way through the stages. Each rule changes the part that its stage is about.
template <sgd::Scalar S>
struct MethodStep {
  int n;  // from 0
  S size;
  sgd::Vector<S>& x;
  sgd::Vector<S>& g;
  // What the optimiser returns, if not x.
  std::optional<sgd::Vector<S>>& answer;
  // Where each coordinate stands for several copies, the root of their number. Otherwise null.
  const sgd::Vector<S>* weights;
};

// It keeps its state in what it captures.
template <sgd::Scalar S>
using StepRule = std::function<void(MethodStep<S>&)>;

template <sgd::Scalar S>
using StartRule = StepRule<S> (*)(const Tuning<S>&);

// A lemma runs a rule in the first two scalars, and a gate in the others.
struct MethodRules {
  std::tuple<StartRule<double>, StartRule<Interval>, StartRule<Rounded<double>>,
             StartRule<Rounded<float>>>
      starts;
};

// The rule of the update stage that runs one of the library's.
template <sgd::Scalar S, sgd::Rule<S> R>
StepRule<S> updating_by(R rule) {
  return [rule](MethodStep<S>& step) mutable { step.x = rule(step.x, step.size, step.g); };
}

// The rule of the schedule stage that takes the library's step sizes.
template <sgd::Scalar S, sgd::StepSizes<S> Steps>
StepRule<S> scheduled_by(Steps steps) {
  return [steps](MethodStep<S>& step) { step.size = steps(step.n); };
}

namespace vocabulary {

template <class M, sgd::Scalar S>
StepRule<S> start_rule(const Tuning<S>& tuning) {
  return M::template rule<S>(tuning);
}

template <class M>
inline constexpr MethodRules rules_of_method{{start_rule<M, double>, start_rule<M, Interval>,
                                              start_rule<M, Rounded<double>>,
                                              start_rule<M, Rounded<float>>}};

template <class M>
inline constexpr MethodDefinition definition_of_method = [] {
  MethodDefinition definition{M::name, M::stage, {}, {}, nullptr};
  if constexpr (requires { M::parameters; }) {
    definition.parameters = M::parameters;
  }
  if constexpr (requires { M::traits; }) {
    definition.traits = M::traits;
  }
  if constexpr (M::stage > Stage::batch) {
    definition.rules = &rules_of_method<M>;
  }
  return definition;
}();

}  // namespace vocabulary

template <class M>
inline constexpr Method method_from{&vocabulary::definition_of_method<M>};

}  // namespace sgdcheck
