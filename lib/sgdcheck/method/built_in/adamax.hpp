#pragma once

#include "sgdcheck/method/built_in/adam.hpp"
#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

struct Adamax : LikeAdam {
  static constexpr std::string_view name = "adamax";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [beta2 = tuning.beta2, epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1),
            u = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      u = max(beta2 * begun(u, step.g), abs(step.g) + epsilon);
      step.x -= step.size * m.add_and_correct(step.g) / u;
    };
  }
};

}  // namespace sgdcheck::vocabulary
