#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct InverseTime {
  static constexpr std::string_view name = "inverse_time";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"slowing", Parameter::nonnegative}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>([rate = tuning.rate, slowing = tuning["slowing"]](int n) -> S {
      return rate / (1 + n * slowing);
    });
  }
};

}  // namespace sgdcheck::vocabulary
