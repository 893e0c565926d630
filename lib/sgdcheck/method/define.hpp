// Makes a Method of a struct. docs/extending.md lists its members.
#pragma once

#include <functional>
#include <optional>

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
  // Of the tensor as a matrix. Its entries lie row by row.
  int rows = 1;
};

// It keeps its state in what it captures.
template <sgd::Scalar S>
using StepRule = std::function<void(MethodStep<S>&)>;

// A lemma runs a rule in the first two scalars, and a gate in the third.
class MethodRules {
 public:
  [[nodiscard]] virtual StepRule<double> start(const Tuning<double>& tuning) const = 0;
  [[nodiscard]] virtual StepRule<Interval> start(const Tuning<Interval>& tuning) const = 0;
  [[nodiscard]] virtual StepRule<Rounded> start(const Tuning<Rounded>& tuning) const = 0;

 protected:
  ~MethodRules() = default;
};

// Those of a struct with a member template `rule`.
template <class M>
class RulesOf final : public MethodRules {
 public:
  constexpr explicit RulesOf(M method) : method_(std::move(method)) {}

  [[nodiscard]] StepRule<double> start(const Tuning<double>& tuning) const override {
    return method_.template rule<double>(tuning);
  }
  [[nodiscard]] StepRule<Interval> start(const Tuning<Interval>& tuning) const override {
    return method_.template rule<Interval>(tuning);
  }
  [[nodiscard]] StepRule<Rounded> start(const Tuning<Rounded>& tuning) const override {
    return method_.template rule<Rounded>(tuning);
  }

 private:
  M method_;
};

// a < b ? then : otherwise. Under a gate, a choice that rounding could flip covers both outcomes.
template <LemmaScalar S>
S if_less(const S& a, const std::type_identity_t<S>& b, const std::type_identity_t<S>& then,
          const std::type_identity_t<S>& otherwise) {
  return a < b ? then : otherwise;
}

// A parameter that counts steps.
template <sgd::Scalar S>
int steps_in(const Tuning<S>& tuning, std::string_view name) {
  if (name == "period" || name == "warmup") {
    return name == "period" ? tuning.period : tuning.warmup;
  }
  return static_cast<int>(sgd::to_double(tuning[name]));
}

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

template <class M>
inline constexpr RulesOf<M> rules_of_method{M()};

template <class M>
inline constexpr MethodDefinition definition_of_method = [] {
  MethodDefinition definition{M::name, M::stage, {}, {}, nullptr};
  if constexpr (requires { M::parameters; }) {
    definition.parameters = M::parameters;
  }
  if constexpr (requires { M::traits; }) {
    definition.traits = M::traits;
  }
  if constexpr (M::stage > Stage::batch && M::name != "unnamed") {
    definition.rules = &rules_of_method<M>;
  }
  return definition;
}();

}  // namespace vocabulary

template <class M>
inline constexpr Method method_from{&vocabulary::definition_of_method<M>};

}  // namespace sgdcheck
