#include "sgdcheck/gate.hpp"
#include "sgdcheck/sgdcheck.hpp"

// v <- alpha v + (1 - alpha) g^2, and x <- x - rate g / (sqrt(v) + epsilon).
struct RmsProp {
  static constexpr std::string_view name = "rmsprop";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"alpha", Parameter::decay_rate},
                                         Parameter{"epsilon", Parameter::positive}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <class Real>
  static StepRule<Real> rule(const Tuning<Real>& tuning) {
    return [alpha = tuning["alpha"], epsilon = tuning["epsilon"],
            v = std::vector<Real>()](MethodStep<Real>& step) mutable {
      v.resize(step.g.size());
      for (int j = 0; j < step.g.size(); ++j) {
        v[j] = alpha * v[j] + (1 - alpha) * sq(step.g[j]);
        step.x[j] -= step.size * step.g[j] / (sqrt(v[j]) + epsilon);
      }
    };
  }
};
constexpr Method rmsprop = method_from<RmsProp>;

GATE("trainer", float, rmsprop, Method::weight_decay) {
  std::vector<float> x = job.x0;
  std::vector<float> v(x.size());
  for (int t = 0; t < job.steps; ++t) {
    std::vector<float> g = job.gradient(x);
    for (std::size_t j = 0; j < x.size(); ++j) {
      g[j] += job.decay * x[j];
      v[j] += (1 - job["alpha"]) * (g[j] * g[j] - v[j]);
      x[j] -= job.rate * g[j] / (std::sqrt(v[j]) + job.epsilon);
    }
  }
  return x;
}

// It joins every gate of this method.
LEMMA("my.rmsprop-step", about(rmsprop)) {
  Tuning<Real> tuning{.rate = given.positive("gamma"), .epsilon = given.positive("epsilon")};
  Real alpha = given.between("alpha", 0, 1);
  tuning.set("alpha", alpha);
  auto f = given.objective("f");
  int T = given.horizon("T");

  auto x = given.iterates(f, tuning, given.point("x0"), T);
  CLAIM(abs(x[T][0] - x[T - 1][0]) <= sharp(tuning.rate / sqrt(1 - alpha)));
}
