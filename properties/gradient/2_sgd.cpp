// SGD under expected smoothness, and without convexity.
#include "properties/gradient/batches.hpp"

using expected_smoothness::batches;

LEMMA("sgd.minibatch-constants",
      uses("nonconvex.minibatch-moment", "toolbox.gradient-gap", "toolbox.expected-smoothness")) {
  auto f = given.objective("f", finite_sum, convex, smooth);
  auto s = batches(given, f);
  Vector x = given.point("x");

  auto here = s.g.at(x);
  auto there = s.g.at(f.minimiser());
  auto change = [&](int B) { return here.probabilities[B] * sq(here.values[B] - there.values[B]); };

  CLAIM(sum(0, s.g.branching() - 1, change) <= sharp(2 * s.L * f.gap(x)));
  CLAIM(s.g.second_moment(f.minimiser()) == sharp(s.k * f.noise()));
}

LEMMA("sgd.one-step", about(Method::sgd),
      uses("toolbox.variance-transfer", "sgd.minibatch-constants")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  auto s = batches(given, f);
  Real mu = given.probability("mu / f's own") * f.mu_of_mean();
  Real gamma = given.positive("gamma");
  Vector x = given.point("x");

  auto D = [&](const Vector& at) { return sq(at - f.minimiser()); };
  CLAIM(E_at(given.paths(s.g, gamma, x, 1), 1, D) <=
        (1 - gamma * mu) * D(x) - 2 * gamma * (1 - 2 * gamma * s.L) * f.gap(x) +
            2 * sq(gamma) * s.sigma2);
}

LEMMA("sgd.strongly-convex", about(Method::sgd), uses("sgd.one-step")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  auto s = batches(given, f);
  Real gamma = given.positive("gamma", at_most(1 / (2 * s.L)));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  Real mu = f.mu_of_mean();
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(s.g, gamma, x0, T), T, D) <=
        pow(1 - gamma * mu, T) * D(x0) + 2 * gamma * s.sigma2 / mu);
}

LEMMA("sgd.convex-average", about(Method::sgd), uses("sgd.one-step"), spare("gamma.nonnegative")) {
  auto f = given.objective("f", finite_sum, convex, smooth);
  auto s = batches(given, f);
  auto gamma = given.steps("gamma", at_most(1 / (4 * s.L)), nonnegative);
  Vector x0 = given.point("x0");
  int T = given.depth("T", s.g.branching());
  given.assume(gamma.sum(0, T) > 0);

  auto gap_of_average = [&](const auto& x) { return f.gap(average(0, T - 1, x, gamma)); };
  CLAIM(E(given.paths(s.g, gamma, x0, T - 1), gap_of_average) <=
        (sq(x0 - f.minimiser()) + 2 * s.sigma2 * gamma.squares(0, T)) / gamma.sum(0, T));
}

namespace {

// Constant steps until 4k, and then falling ones.
template <LemmaScalar Real>
struct Switching {
  Real mu;
  Real L;
  int k;

  Real operator()(int t) const { return t < 4 * k ? 1 / (2 * L) : (2 * t + 1) / (mu * sq(t + 1)); }
  [[nodiscard]] Real from_noise(const Real& sigma2, int T) const {
    return 8 * sigma2 / (sq(mu) * T);
  }
  [[nodiscard]] Real from_start(const Real& R2, int T) const {
    return 16 * sq(k) * R2 / (exp(Real(2)) * sq(T));
  }
};

}  // namespace

// On the recursion that sgd.one-step leaves, which can be followed for long enough to be tight.
LEMMA("sgd.switching", uses("sgd.one-step", "sgd.strongly-convex")) {
  Real mu = given.positive("mu");
  int k = given.index("k", 1, 100);
  Switching<Real> gamma{mu, mu * max(k - given.probability("k - L/mu"), 1), k};
  Real sigma2 = given.nonnegative("sigma^2");
  Real R2 = given.nonnegative("R^2");
  int T = given.horizon("T", 4 * k, 1'000);

  Real r = R2;
  for (int t = 0; t < T; ++t) {
    r = (1 - gamma(t) * mu) * r + 2 * sq(gamma(t)) * sigma2;
  }
  CLAIM(r <= sharp(gamma.from_noise(sigma2, T)) + sharp(gamma.from_start(R2, T)));
}

LEMMA("sgd.switching-run", uses("sgd.switching")) {
  Real mu = given.between("mu", 0.5, 1);
  auto f = given.objective("f", finite_sum, strongly_convex(mu), smooth(Real(1)));
  auto g = given.sampler("i", f, uniform);
  Vector x0 = given.point("x0");
  int T = given.horizon("T", 8);

  Switching<Real> gamma{mu, 1, 2};
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(g, gamma, x0, T), T, D) <=
        gamma.from_noise(g.variance(f.minimiser()), T) + gamma.from_start(D(x0), T));
}

LEMMA("sgd.nonconvex-variance", about(Method::sgd), uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto paths = given.paths(g, gamma, x0, T - 1);
  Real sigma2 = sup_along(paths, T - 1, [&](const Vector& x) { return g.variance(x); });
  auto slope = E_along(paths, [&](const Vector& x) { return sq(f.gradient(x)); });
  CLAIM(mean(0, T - 1, slope) <= sharp(2 * f.gap(x0) / (gamma * T)) + gamma * f.L() * sigma2);
}

LEMMA("sgd.abc", about(Method::sgd), uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased);
  Real A = given.nonnegative("A");
  Real B = given.positive("B");
  Real gamma = given.positive("gamma", at_most(1 / (f.L() * B)));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto paths = given.paths(g, gamma, x0, T - 1);
  auto slope = [&](const Vector& x) { return sq(f.gradient(x)); };
  auto excess = [&](const Vector& x) {
    return g.second_moment(x) - 2 * A * f.gap(x) - B * slope(x);
  };
  Real C = max(sup_along(paths, T - 1, excess), 0);
  CLAIM(minimum(0, T - 1, E_along(paths, slope)) <=
        f.L() * C * gamma + sharp(2 * pow(1 + f.L() * A * sq(gamma), T) * f.gap(x0) / (gamma * T)));
}
