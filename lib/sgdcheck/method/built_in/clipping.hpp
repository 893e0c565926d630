#pragma once

#include "sgd/coordinates.hpp"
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
      step.g = step.weights ? sgd::clip(step.g * *step.weights, radius) / *step.weights
                            : sgd::clip(step.g, radius);
    };
  }
};

struct PaddedClipping {
  static constexpr std::string_view name = "padded_clipping";
  static constexpr Stage stage = Stage::clipping;
  static constexpr std::array parameters{Parameter{"clip", Parameter::positive}};
  static constexpr MethodTraits traits{.has_memory = false, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [radius = tuning.clip,
            padding = tuning.value_or("padding", S(1) / 1'000'000)](MethodStep<S>& step) {
      const S length = norm(step.weights ? step.g * *step.weights : step.g);
      step.g = radius / max(radius, length + padding) * step.g;
    };
  }
};

}  // namespace sgdcheck::vocabulary
