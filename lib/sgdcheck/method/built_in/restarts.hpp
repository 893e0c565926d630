#pragma once

#include "sgd/methods/schedules.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

// A cosine that starts again after each period. Each period is `growth` times the last.
struct Restarts {
  static constexpr std::string_view name = "restarts";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"final_rate", Parameter::share_of_rate},
                                         Parameter{"period", Parameter::steps}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>(
        [tuning, growth = static_cast<int>(sgd::to_double(tuning.value_or("growth", 1)))](int n) {
          int period = tuning.period;
          for (; growth > 1 && n >= period; period *= growth) {
            n -= period;
          }
          return sgd::cosine_steps(tuning.rate, tuning.final_rate, period)(n % period);
        });
  }
};

}  // namespace sgdcheck::vocabulary
