#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Averaging {
  static constexpr std::string_view name = "averaging";
  static constexpr Stage stage = Stage::answer;
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& /*tuning*/) {
    return [average = sgd::Average<S>()](MethodStep<S>& step) mutable {
      average.add(step.x, 1);
      step.answer = average.value();
    };
  }
};

struct PeriodicAveraging {
  static constexpr std::string_view name = "periodic_averaging";
  static constexpr Stage stage = Stage::answer;
  static constexpr std::array parameters{Parameter{"every", Parameter::steps}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [every = steps_in(tuning, "every"),
            average = sgd::Average<S>()](MethodStep<S>& step) mutable {
      if ((step.n + 1) % every == 0) {
        average.add(step.x, 1);
        step.answer = average.value();
      }
    };
  }
};

struct ExponentialAveraging {
  static constexpr std::string_view name = "exponential_averaging";
  static constexpr Stage stage = Stage::answer;
  static constexpr std::array parameters{Parameter{"smoothing", Parameter::decay_rate}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [beta = tuning["smoothing"]](MethodStep<S>& step) {
      step.answer = step.answer ? beta * *step.answer + (1 - beta) * step.x : step.x;
    };
  }
};

}  // namespace sgdcheck::vocabulary
