#pragma once

#include "sgdcheck/method/built_in/adam.hpp"
#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

struct Nadam : LikeAdam {
  static constexpr std::string_view name = "nadam";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1),
            v = Moment<S>(tuning.beta2)](MethodStep<S>& step) mutable {
      const sgd::Vector<S>& mean = m.add(step.g);
      const sgd::Vector<S> ahead =
          m.beta() * mean / (1 - m.power() * m.beta()) + (1 - m.beta()) * step.g / m.correction();
      step.x -= step.size * ahead / (sqrt(v.add_and_correct(step.g * step.g)) + epsilon);
    };
  }
};

// The momentum of the look ahead rises from beta1 / 2 to beta1.
struct NadamMomentumDecay {
  static constexpr std::string_view name = "nadam_momentum_decay";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive},
                                         Parameter{"momentum_decay", Parameter::nonnegative}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            psi = tuning["momentum_decay"], product = S(1)](MethodStep<S>& step) mutable {
      const auto mu = [&](int t) { return m.beta() * (1 - pow(S(24) / 25, t * psi) / 2); };
      const S now = mu(step.n + 1);
      const S next = mu(step.n + 2);
      product *= now;
      const sgd::Vector<S> ahead =
          next * m.add(step.g) / (1 - product * next) + (1 - now) * step.g / (1 - product);
      step.x -= step.size * ahead / (sqrt(v.add_and_correct(step.g * step.g)) + epsilon);
    };
  }
};

}  // namespace sgdcheck::vocabulary
