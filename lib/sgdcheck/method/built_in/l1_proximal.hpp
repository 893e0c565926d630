#pragma once

#include "sgd/methods/proximal.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct L1Proximal {
  static constexpr std::string_view name = "l1_proximal";
  static constexpr Stage stage = Stage::penalty;
  static constexpr std::array parameters{Parameter{"l1", Parameter::nonnegative}};
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [weight = tuning.l1](MethodStep<S>& step) {
      step.x = sgd::l1_prox(step.x, step.size, weight);
    };
  }
};

}  // namespace sgdcheck::vocabulary
