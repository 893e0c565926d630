#pragma once

#include "sgdcheck/method/built_in/adam.hpp"
#include "sgdcheck/method/moment.hpp"

namespace sgdcheck::vocabulary {

template <bool is_epsilon_corrected>
struct AnyRadam : LikeAdam {
  static constexpr std::string_view name =
      is_epsilon_corrected ? "radam" : "radam_uncorrected_epsilon";

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [epsilon = tuning.epsilon, m = Moment<S>(tuning.beta1), v = Moment<S>(tuning.beta2),
            threshold = tuning.value_or("threshold", 5)](MethodStep<S>& step) mutable {
      const sgd::Vector<S> mean = m.add_and_correct(step.g);
      const sgd::Vector<S> root = sqrt(v.add_and_correct(step.g * step.g));
      const S floor = is_epsilon_corrected ? epsilon : epsilon / sqrt(v.correction());
      const S limit = 2 / (1 - v.beta()) - 1;
      const S rho = limit - 2 * (step.n + 1) * v.power() / v.correction();
      // The maxima change only an r that is not used.
      const auto spread = [&](const S& of) {
        return (max(of, threshold) - 4) * (max(of, threshold) - 2) / max(of, threshold);
      };
      const S r = sqrt(spread(rho) / spread(max(limit, threshold + S(1) / 1024)));
      step.x -= step.size * each(mean, root, [&](const S& m_j, const S& root_j) {
                  return if_less(threshold, rho, r * m_j / (root_j + floor), m_j);
                });
    };
  }
};

using Radam = AnyRadam<true>;
using RadamUncorrectedEpsilon = AnyRadam<false>;

}  // namespace sgdcheck::vocabulary
