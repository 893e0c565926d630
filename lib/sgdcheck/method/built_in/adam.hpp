#pragma once

#include "sgd/methods/adam.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct LikeAdam {
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};
};

struct Adam : LikeAdam {
  static constexpr std::string_view name = "adam";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return updating_by<S>(sgd::Adam<S>(tuning.beta1, tuning.beta2, tuning.epsilon));
  }
};

struct AdamUncorrectedEpsilon : LikeAdam {
  static constexpr std::string_view name = "adam_uncorrected_epsilon";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return updating_by<S>(
        sgd::Adam<S>(tuning.beta1, tuning.beta2, tuning.epsilon, sgd::Epsilon::before_correction));
  }
};

}  // namespace sgdcheck::vocabulary
