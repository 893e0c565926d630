#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct MultiStep {
  static constexpr std::string_view name = "multi_step";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"factor", Parameter::fraction},
                                         Parameter{"milestone1", Parameter::steps},
                                         Parameter{"milestone2", Parameter::steps}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>([rate = tuning.rate, factor = tuning.factor,
                            first = steps_in(tuning, "milestone1"),
                            second = steps_in(tuning, "milestone2")](int n) -> S {
      return rate * (n < first ? S(1) : factor) * (n < second ? S(1) : factor);
    });
  }
};

}  // namespace sgdcheck::vocabulary
