#pragma once

#include "sgd/schedule.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct PowerDecay {
  static constexpr std::string_view name = "power_decay";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"power", Parameter::probability}};
  static constexpr MethodTraits traits{
      .is_idle_by_default = true, .keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>(sgd::Schedule<S>::power(tuning.rate, 1, tuning.power));
  }
};

}  // namespace sgdcheck::vocabulary
