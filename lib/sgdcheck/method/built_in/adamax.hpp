#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

struct Adamax {
  static constexpr std::string_view name = "adamax";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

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
