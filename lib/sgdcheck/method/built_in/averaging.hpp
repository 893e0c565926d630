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

}  // namespace sgdcheck::vocabulary
