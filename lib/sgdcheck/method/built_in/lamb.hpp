#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

struct Lamb {
  static constexpr std::string_view name = "lamb";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{
      Parameter{"beta1", Parameter::decay_rate}, Parameter{"beta2", Parameter::decay_rate},
      Parameter{"epsilon", Parameter::positive}, Parameter{"decay", Parameter::nonnegative}};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            decay = tuning.decay](MethodStep<S>& step) mutable {
      const sgd::Vector<S> u =
          m.add_and_correct(step.g) / (sqrt(v.add_and_correct(step.g * step.g)) + epsilon) +
          decay * step.x;
      const S above = norm(step.x);
      const S below = norm(u);
      // Where u is 0 the ratio does not matter.
      step.x -=
          step.size * if_less(S(0), above, above / if_less(S(0), below, below, S(1)), S(1)) * u;
    };
  }
};

}  // namespace sgdcheck::vocabulary
