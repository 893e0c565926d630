#pragma once

#include "sgd/methods/schedules.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

// Half a cosine up to the rate, and half a cosine down.
struct OneCycle {
  static constexpr std::string_view name = "one_cycle";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"start_factor", Parameter::probability},
                                         Parameter{"end_factor", Parameter::probability},
                                         Parameter{"rise", Parameter::steps},
                                         Parameter{"fall", Parameter::steps}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>([rate = tuning.rate, start = tuning["start_factor"],
                            end = tuning["end_factor"], rise = steps_in(tuning, "rise"),
                            fall = steps_in(tuning, "fall")](int n) {
      return n < rise ? sgd::cosine_steps<S>(rate, rate * start, rise)(rise - n)
                      : sgd::cosine_steps<S>(rate, rate * end, fall)(std::min(n - rise, fall));
    });
  }
};

}  // namespace sgdcheck::vocabulary
