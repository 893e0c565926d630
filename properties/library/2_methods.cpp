// Each method on scripted gradients, against a formula that has no recursion.
#include "sgdcheck/sgdcheck.hpp"

namespace {

template <LemmaScalar Real>
struct Scripted {
  using Vector = sgd::Vector<Real>;

  explicit Scripted(Given<Real>& given)
      : d(given.dimension(1, 2)),
        T(given.index("T", 1, 4)),
        x0(given.point("x0")),
        g(given.points("g", T)),
        gamma(given.sequence("gamma", T)) {}

  // How far the library's loop takes the last coordinate down from x0.
  template <sgd::Rule<Real> Rule>
  [[nodiscard]] Real fall_by(const Rule& rule) const {
    int t = 0;
    auto gradient = [&](const Vector& /*x*/) { return g[t++]; };
    return (x0 - sgd::optimise(rule, gradient, [&](int n) { return gamma[n]; }, x0, T))[d - 1];
  }

  // The sum over s <= t of beta^(t - s) times a power of the last coordinate of g_s.
  [[nodiscard]] Real discounted(int t, const Real& beta, int power) const {
    return sum(0, t, [&](int s) { return pow(beta, t - s) * pow(g[s][d - 1], power); });
  }

  template <std::invocable<int> Direction>
  [[nodiscard]] Real fall_along(const Direction& direction) const {
    return sum(0, T - 1, [&](int t) { return gamma[t] * direction(t); });
  }

  int d;
  int T;
  Vector x0;
  std::vector<Vector> g;
  std::vector<Real> gamma;
};

}  // namespace

LEMMA("library.momentum") {
  Scripted<Real> run(given);
  Real beta = given.between("beta", 0, 1);

  auto m = [&](int t) { return run.discounted(t, beta, 1); };
  sgd::Momentum<Real> retuned(0);
  retuned.set_beta(beta);
  CLAIM(run.fall_by(retuned) == sharp(run.fall_along(m)));
  CLAIM(run.fall_by(sgd::Momentum<Real>(beta, sgd::Lookahead::nesterov)) ==
        run.fall_along([&](int t) { return run.g[t][run.d - 1] + beta * m(t); }));
}

LEMMA("library.adam") {
  Scripted<Real> run(given);
  Real beta1 = given.between("beta1", 0, 1);
  Real beta2 = given.between("beta2", 0, 1);
  Real epsilon = given.positive("epsilon");

  auto m = [&](int t) {
    return (1 - beta1) * run.discounted(t, beta1, 1) / (1 - pow(beta1, t + 1));
  };
  auto root_v = [&](int t) { return sqrt((1 - beta2) * run.discounted(t, beta2, 2)); };
  auto root_bias = [&](int t) { return sqrt(1 - pow(beta2, t + 1)); };
  CLAIM(run.fall_by(sgd::Adam<Real>(beta1, beta2, epsilon)) ==
        sharp(run.fall_along([&](int t) { return m(t) / (root_v(t) / root_bias(t) + epsilon); })));
  CLAIM(run.fall_by(sgd::Adam<Real>(beta1, beta2, epsilon, sgd::Epsilon::before_correction)) ==
        run.fall_along([&](int t) { return m(t) * root_bias(t) / (root_v(t) + epsilon); }));
}

LEMMA("library.adaptive-sizes") {
  Scripted<Real> run(given);
  Real excess = given.real("excess");

  auto scaled = [&](int t) {
    Real squares = sum(0, t, [&](int s) { return sq(run.g[s]); });
    return squares > 0 ? run.g[t][run.d - 1] / sqrt(squares) : Real(0);
  };
  CLAIM(run.fall_by(sgd::AdaGradNorm<Real>()) == sharp(run.fall_along(scaled)));
  if (sq(run.g[0]) > 0) {
    CLAIM(sgd::polyak_size(excess, run.g[0]) * sq(run.g[0]) == max(excess, 0));
  }
}

LEMMA("library.acceleration") {
  given.dimension(1, 2);
  int T = given.index("T", 1, 4);
  auto x = given.points("x", T + 1);

  sgd::Accelerated run(x[0]);
  CLAIM(run.y == x[0]);
  sgd::FistaCoefficients<Real> coefficients;
  Real a = 1;
  for (int t = 1; t <= T; ++t) {
    Real next_a = Real(1) / 2 + sqrt(Real(1) / 4 + sq(a));
    run.move_to(x[t], coefficients.next());
    CLAIM(run.x == x[t]);
    CLAIM(next_a * (run.y - x[t]) == sharp(a - 1) * (x[t] - x[t - 1]));
    a = next_a;
  }
}

LEMMA("library.stored-gradients") {
  given.dimension(1, 2);
  int n = given.index("n", 1, 3);
  int T = given.index("T", 1, 4);
  auto table = given.points("stored", n);
  auto g = given.points("g", T);

  sgd::StoredGradients<Real> stored(n, [&](int i) { return table[i]; });
  for (int t = 0; t < T; ++t) {
    int i = given.index(indexed("i", t), 0, n - 1);
    CLAIM(stored.estimate(i, g[t]) - g[t] + table[i] ==
          sharp(Real(1)) * average(0, n - 1, [&](int j) { return table[j]; }));
    stored.replace(i, g[t]);
    table[i] = g[t];
  }
}

LEMMA("library.shrinkage") {
  int d = given.dimension(1, 3);
  Vector x = given.point("x");
  Vector g = given.point("g");
  Real gamma = given.positive("gamma");
  Real c = given.positive("c");

  CLAIM(norm(g) * sgd::clip(g, c) == sharp(min(norm(g), c)) * g);
  CLAIM(sgd::step(x, gamma, sgd::with_weight_decay(g, x, c)) == (1 - gamma * c) * x - gamma * g);
  CLAIM(sgd::decayed(x, gamma, c) == (1 - gamma * c) * x);
  for (int j = 0; j < d; ++j) {
    CLAIM(sgd::l1_prox(x, gamma, c)[j] == sign(x[j]) * max(abs(x[j]) - gamma * c, 0));
  }
}
