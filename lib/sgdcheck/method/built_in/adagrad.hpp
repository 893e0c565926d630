#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

template <bool is_epsilon_in_root>
struct AnyAdagrad {
  static constexpr std::string_view name =
      is_epsilon_in_root ? "adagrad_epsilon_in_root" : "adagrad";
  static constexpr Stage stage = Stage::scaling;
  static constexpr std::array parameters{Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, start = tuning.value_or("initial_sum", 0),
            s = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      begun(s, step.g, start) += step.g * step.g;
      step.g = step.g / (is_epsilon_in_root ? sqrt(s + epsilon) : sqrt(s) + epsilon);
    };
  }
};

using Adagrad = AnyAdagrad<false>;
using AdagradEpsilonInRoot = AnyAdagrad<true>;

}  // namespace sgdcheck::vocabulary
