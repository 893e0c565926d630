#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Linear {
  static constexpr std::string_view name = "linear";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"start_factor", Parameter::probability},
                                         Parameter{"end_factor", Parameter::probability},
                                         Parameter{"ramp", Parameter::steps}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>([rate = tuning.rate, start = tuning["start_factor"],
                            end = tuning["end_factor"],
                            ramp = steps_in(tuning, "ramp")](int n) -> S {
      return rate * (start + (end - start) * std::min(n, ramp) / ramp);
    });
  }
};

}  // namespace sgdcheck::vocabulary
