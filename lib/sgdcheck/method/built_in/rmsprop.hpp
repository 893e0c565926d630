#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

template <bool is_centred, bool is_epsilon_in_root>
struct AnyRmsprop {
  static constexpr std::string_view name =
      is_centred ? (is_epsilon_in_root ? "centred_rmsprop_epsilon_in_root" : "centred_rmsprop")
                 : (is_epsilon_in_root ? "rmsprop_epsilon_in_root" : "rmsprop");
  static constexpr Stage stage = Stage::scaling;
  static constexpr std::array parameters{Parameter{"alpha", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning["alpha"]),
            v = Moment<S>(tuning["alpha"])](MethodStep<S>& step) mutable {
      sgd::Vector<S> spread = v.add(step.g * step.g);
      if constexpr (is_centred) {
        const sgd::Vector<S>& mean = m.add(step.g);
        spread = max(spread - mean * mean, 0);
      }
      step.g = step.g / (is_epsilon_in_root ? sqrt(spread + epsilon) : sqrt(spread) + epsilon);
    };
  }
};

using Rmsprop = AnyRmsprop<false, false>;
using RmspropEpsilonInRoot = AnyRmsprop<false, true>;
using CentredRmsprop = AnyRmsprop<true, false>;
using CentredRmspropEpsilonInRoot = AnyRmsprop<true, true>;

}  // namespace sgdcheck::vocabulary
