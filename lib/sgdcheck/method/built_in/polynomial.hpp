#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Polynomial {
  static constexpr std::string_view name = "polynomial";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"final_rate", Parameter::share_of_rate},
                                         Parameter{"period", Parameter::steps},
                                         Parameter{"degree", Parameter::above_one}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>([rate = tuning.rate, last = tuning.final_rate, period = tuning.period,
                            degree = tuning["degree"]](int n) -> S {
      const S left = 1 - S(std::min(n, period)) / period;
      return last + (rate - last) * (n < period ? S(pow(left, degree)) : left);
    });
  }
};

}  // namespace sgdcheck::vocabulary
