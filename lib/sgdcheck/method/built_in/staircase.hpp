#pragma once

#include "sgd/methods/schedules.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Staircase {
  static constexpr std::string_view name = "staircase";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"factor", Parameter::fraction},
                                         Parameter{"period", Parameter::steps}};
  static constexpr MethodTraits traits{
      .is_idle_by_default = true, .keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>(sgd::staircase_steps(tuning.rate, tuning.factor, tuning.period));
  }
};

}  // namespace sgdcheck::vocabulary
