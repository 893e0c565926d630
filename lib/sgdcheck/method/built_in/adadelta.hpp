#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

struct Adadelta {
  static constexpr std::string_view name = "adadelta";
  static constexpr Stage stage = Stage::scaling;
  static constexpr std::array parameters{Parameter{"rho", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [rho = tuning["rho"], epsilon = tuning.epsilon, v = Moment<S>(tuning["rho"]),
            u = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      step.g = sqrt(begun(u, step.g) + epsilon) / sqrt(v.add(step.g * step.g) + epsilon) * step.g;
      u = rho * u + (1 - rho) * step.g * step.g;
    };
  }
};

}  // namespace sgdcheck::vocabulary
