#pragma once

#include "sgd/methods/clipping.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

// Copies do affect the norm, and the weights make up for that.
struct Clipping {
  static constexpr std::string_view name = "clipping";
  static constexpr Stage stage = Stage::clipping;
  static constexpr std::array parameters{Parameter{"clip", Parameter::positive}};
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [radius = tuning.clip](MethodStep<S>& step) {
      for (int j = 0; step.weights && j < step.g.size(); ++j) {
        step.g[j] *= (*step.weights)[j];
      }
      step.g = sgd::clip(step.g, radius);
      for (int j = 0; step.weights && j < step.g.size(); ++j) {
        step.g[j] /= (*step.weights)[j];
      }
    };
  }
};

}  // namespace sgdcheck::vocabulary
