#pragma once

#include "sgd/methods/weight_decay.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct WeightDecay {
  static constexpr std::string_view name = "weight_decay";
  static constexpr Stage stage = Stage::decay;
  static constexpr std::array parameters{Parameter{"decay", Parameter::nonnegative}};
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [decay = tuning.decay](MethodStep<S>& step) {
      step.g = sgd::with_weight_decay(step.g, step.x, decay);
    };
  }
};

struct DecoupledWeightDecay {
  static constexpr std::string_view name = "decoupled_weight_decay";
  static constexpr Stage stage = Stage::decay;
  static constexpr std::array parameters{Parameter{"decay", Parameter::nonnegative}};
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [decay = tuning.decay](MethodStep<S>& step) {
      step.x = sgd::decayed(step.x, step.size, decay);
    };
  }
};

}  // namespace sgdcheck::vocabulary
