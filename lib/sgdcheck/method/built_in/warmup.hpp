#pragma once

#include "sgd/methods/schedules.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Warmup {
  static constexpr std::string_view name = "warmup";
  static constexpr Stage stage = Stage::warmup;
  static constexpr std::array parameters{Parameter{"warmup", Parameter::steps}};
  static constexpr MethodTraits traits{
      .is_idle_by_default = true, .keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [count = tuning.warmup](MethodStep<S>& step) {
      step.size = sgd::warmed_up<S>([&](int /*n*/) { return step.size; }, count)(step.n);
    };
  }
};

}  // namespace sgdcheck::vocabulary
