#include "sgdcheck/method/derived.hpp"

#include <algorithm>
#include <list>

namespace sgdcheck {
namespace {

struct Fixed {
  Method method;
  std::string name;
  double value;

  template <sgd::Scalar S>
  [[nodiscard]] StepRule<S> rule(Tuning<S> tuning) const {
    if (name == "period" || name == "warmup") {
      tuning.set_steps(name, static_cast<int>(value));
    } else if constexpr (LemmaScalar<S>) {
      tuning.set(name, sgd::ScalarTraits<S>::from_double(value));
    } else {
      tuning.set(name, value);
    }
    return method->rules->start(tuning);
  }
};

struct InTurn {
  Method first;
  Method second;
  std::vector<std::string_view> lengths;

  template <sgd::Scalar S>
  [[nodiscard]] StepRule<S> rule(const Tuning<S>& tuning) const {
    int length = 0;
    for (const std::string_view name : lengths) {
      length += steps_in(tuning, name);
    }
    return [length, early = first->rules->start(tuning),
            late = second->rules->start(tuning)](MethodStep<S>& step) {
      MethodStep<S> shifted = step;
      shifted.n -= step.n < length ? 0 : length;
      (step.n < length ? early : late)(shifted);
      step.size = shifted.size;
    };
  }
};

}  // namespace

Method kept_method(std::string name, Stage stage, std::vector<Parameter> parameters,
                   MethodTraits traits, std::shared_ptr<const MethodRules> rules) {
  struct Kept {
    std::string name;
    std::vector<Parameter> parameters;
    std::shared_ptr<const MethodRules> rules;
    MethodDefinition definition{};
  };
  static std::list<Kept> all;
  Kept& kept = all.emplace_back(Kept{std::move(name), std::move(parameters), std::move(rules)});
  kept.definition = {kept.name, stage, kept.parameters, traits, kept.rules.get()};
  return {&kept.definition};
}

Method Method::with(std::string_view name, double value) const {
  if (definition->rules == nullptr) {
    throw std::invalid_argument(std::string(definition->name) + " has no number to fix");
  }
  std::vector parameters(definition->parameters.begin(), definition->parameters.end());
  std::erase_if(parameters, [&](const Parameter& parameter) { return parameter.name == name; });
  MethodTraits traits = definition->traits;
  traits.is_idle_by_default = false;
  traits.keeps_minimisers &= definition->stage != Stage::decay &&
                             definition->stage != Stage::penalty &&
                             definition->stage != Stage::clipping;
  return kept_method(std::string(definition->name), definition->stage, parameters, traits,
                     std::make_shared<RulesOf<Fixed>>(Fixed{*this, std::string(name), value}));
}

Method Method::then(Method next) const {
  for (const Method part : {*this, next}) {
    if (part->stage != Stage::schedule && part->stage != Stage::warmup) {
      throw std::invalid_argument("then() joins schedules, and " + std::string(part->name) +
                                  " is none");
    }
  }
  InTurn both{*this, next, {}};
  std::vector parameters(definition->parameters.begin(), definition->parameters.end());
  if (std::ranges::count(parameters, Parameter::steps, &Parameter::range) == 0) {
    parameters.push_back({"milestone", Parameter::steps});
  }
  for (const auto& [name, range] : parameters) {
    if (range == Parameter::steps) {
      both.lengths.push_back(name);
    }
  }
  std::ranges::copy_if(next->parameters, std::back_inserter(parameters), [&](const Parameter& one) {
    return std::ranges::count(parameters, one.name, &Parameter::name) == 0;
  });
  return kept_method(std::string(definition->name).append(" then ").append(next->name),
                     Stage::schedule, parameters,
                     {.keeps_minimisers = true, .treats_copies_alike = true},
                     std::make_shared<RulesOf<InTurn>>(both));
}

}  // namespace sgdcheck
