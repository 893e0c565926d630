#pragma once

#include "sgdcheck/method/moment.hpp"
#include "sgdcheck/method/orthogonalise.hpp"

namespace sgdcheck::vocabulary {

struct Muon {
  static constexpr std::string_view name = "muon";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"momentum", Parameter::decay_rate}};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return [beta = tuning.momentum, m = sgd::Vector<S>()](MethodStep<S>& step) mutable {
      m = beta * begun(m, step.g) + step.g;
      step.x -= step.size * polar_factor(m, step.rows);
    };
  }
};

template <bool is_nesterov>
struct AnyMuonNewtonSchulz {
  static constexpr std::string_view name =
      is_nesterov ? "muon_newton_schulz_nesterov" : "muon_newton_schulz";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"momentum", Parameter::decay_rate}};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return
        [m = Moment<S>(tuning.momentum), floor = tuning.value_or("least_norm", S(1) / 10'000'000),
         iterations = static_cast<int>(sgd::to_double(tuning.value_or("iterations", 5)))](
            MethodStep<S>& step) mutable {
          const sgd::Vector<S>& mean = m.add(step.g);
          const sgd::Vector<S> u = is_nesterov ? m.beta() * mean + (1 - m.beta()) * step.g : mean;
          const int columns = u.size() / step.rows;
          step.x -= step.size * sqrt(max(S(step.rows) / columns, S(1))) *
                    newton_schulz(u / max(norm(u), floor), step.rows, iterations);
        };
  }
};

using MuonNewtonSchulz = AnyMuonNewtonSchulz<false>;
using MuonNewtonSchulzNesterov = AnyMuonNewtonSchulz<true>;

}  // namespace sgdcheck::vocabulary
