#pragma once

#include "sgd/methods/schedules.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Cosine {
  static constexpr std::string_view name = "cosine";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"final_rate", Parameter::share_of_rate},
                                         Parameter{"period", Parameter::steps}};
  static constexpr MethodTraits traits{
      .is_idle_by_default = true, .keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>(sgd::cosine_steps(tuning.rate, tuning.final_rate, tuning.period));
  }
};

struct CosineThenFlat {
  static constexpr std::string_view name = "cosine_then_flat";
  static constexpr Stage stage = Stage::schedule;
  static constexpr std::array parameters{Parameter{"final_rate", Parameter::share_of_rate},
                                         Parameter{"period", Parameter::steps}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return scheduled_by<S>(
        [cosine = sgd::cosine_steps(tuning.rate, tuning.final_rate, tuning.period),
         period = tuning.period](int n) { return cosine(std::min(n, period)); });
  }
};

}  // namespace sgdcheck::vocabulary
