#pragma once

#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

// A coordinate whose gradient changes sign rests for that step.
struct Rprop {
  static constexpr std::string_view name = "rprop";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"shrink", Parameter::fraction},
                                         Parameter{"grow", Parameter::above_one}};
  static constexpr MethodTraits traits{.treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [shrink = tuning["shrink"], grow = tuning["grow"],
            least = tuning.value_or("least_step", S(1) / 1'000'000),
            most = tuning.value_or("largest_step", 50), size = sgd::Vector<S>(),
            last = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      begun(size, step.g, step.size);
      begun(last, step.g);
      for (int j = 0; j < step.g.size(); ++j) {
        const S now = sign(step.g[j]);
        const S turn = now * last[j];
        size[j] = if_less(turn, 0, max(size[j] * shrink, least),
                          if_less(S(0), turn, min(size[j] * grow, most), size[j]));
        last[j] = if_less(turn, 0, S(0), now);
        step.x[j] -= size[j] * last[j];
      }
    };
  }
};

}  // namespace sgdcheck::vocabulary
