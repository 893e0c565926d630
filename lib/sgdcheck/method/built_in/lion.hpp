#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

struct Lion {
  static constexpr std::string_view name = "lion";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate}};
  static constexpr MethodTraits traits{.treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [beta1 = tuning.beta1, beta2 = tuning.beta2,
            m = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      step.x -= step.size * sign(beta1 * begun(m, step.g) + (1 - beta1) * step.g);
      m = beta2 * m + (1 - beta2) * step.g;
    };
  }
};

}  // namespace sgdcheck::vocabulary
