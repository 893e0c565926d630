#pragma once

#include "sgdcheck/method/built_in/adam.hpp"
#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

// The maximum is corrected for its bias.
struct Amsgrad : LikeAdam {
  static constexpr std::string_view name = "amsgrad";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            top = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      top = max(begun(top, step.g), v.add(step.g * step.g));
      step.x -= step.size * m.add_and_correct(step.g) / (sqrt(top / v.correction()) + epsilon);
    };
  }
};

// The maximum is of corrected moments.
struct AmsgradCorrectedMax : LikeAdam {
  static constexpr std::string_view name = "amsgrad_corrected_max";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            top = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      top = max(begun(top, step.g), v.add_and_correct(step.g * step.g));
      step.x -= step.size * m.add_and_correct(step.g) / (sqrt(top) + epsilon);
    };
  }
};

struct AmsgradUncorrected : LikeAdam {
  static constexpr std::string_view name = "amsgrad_uncorrected";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            top = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      top = max(begun(top, step.g), v.add(step.g * step.g));
      step.x -= step.size * m.add(step.g) / (sqrt(top) + epsilon);
    };
  }
};

}  // namespace sgdcheck::vocabulary
