#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

// The maximum is corrected for its bias.
struct Amsgrad {
  static constexpr std::string_view name = "amsgrad";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            top = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      top = max(begun(top, step.g), v.add(step.g * step.g));
      step.x -= step.size * m.add_and_correct(step.g) / (sqrt(top / v.correction()) + epsilon);
    };
  }
};

// The maximum is of corrected moments.
struct AmsgradCorrectedMax {
  static constexpr std::string_view name = "amsgrad_corrected_max";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            top = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      top = max(begun(top, step.g), v.add_and_correct(step.g * step.g));
      step.x -= step.size * m.add_and_correct(step.g) / (sqrt(top) + epsilon);
    };
  }
};

struct AmsgradUncorrected {
  static constexpr std::string_view name = "amsgrad_uncorrected";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"beta1", Parameter::decay_rate},
                                         Parameter{"beta2", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            top = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      top = max(begun(top, step.g), v.add(step.g * step.g));
      step.x -= step.size * m.add(step.g) / (sqrt(top) + epsilon);
    };
  }
};

}  // namespace sgdcheck::vocabulary
