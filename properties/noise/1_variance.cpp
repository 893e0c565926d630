// SGD under the usual hypotheses on its noise.
#include "sgdcheck/sgdcheck.hpp"

LEMMA("noise.bounded-variance", uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, bounded_variance);
  auto gamma = given.steps("gamma");
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto paths = given.paths(g, gamma, x0, T - 1);
  auto slope = E_along(paths, [&](const Vector& x) { return sq(f.gradient(x)); });
  CLAIM(sum(0, T - 1, [&](int t) { return (gamma(t) - f.L() * sq(gamma(t)) / 2) * slope(t); }) <=
        f.gap(x0) + sharp(f.L() * sq(g.sigma()) * gamma.squares(0, T) / 2));
}

LEMMA("noise.affine-variance", uses("toolbox.descent-lemma")) {
  Real sigma0 = given.nonnegative("sigma0");
  Real sigma1 = given.nonnegative("sigma1");
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, affine_variance(sigma0, sigma1));
  Real gamma = given.positive("gamma", at_most(1 / (f.L() * (1 + sq(sigma1)))));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto paths = given.paths(g, gamma, x0, T - 1);
  auto slope = E_along(paths, [&](const Vector& x) { return sq(f.gradient(x)); });
  CLAIM(mean(0, T - 1, slope) <= sharp(2 * f.gap(x0) / (gamma * T)) + gamma * f.L() * sq(sigma0));
}

LEMMA("noise.abc-step", uses("toolbox.descent-lemma")) {
  Real A = given.nonnegative("A");
  Real B = given.nonnegative("B");
  Real C = given.nonnegative("C");
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, abc(A, B, C));
  Real gamma = given.positive("gamma");
  Vector x = given.point("x");

  Real L = f.L();
  CLAIM(E(g.at(x), [&](const Vector& v) { return f.gap(x - gamma * v); }) <=
        (1 + L * A * sq(gamma)) * f.gap(x) - gamma * (1 - L * B * gamma / 2) * sq(f.gradient(x)) +
            sharp(L * sq(gamma) * C / 2));
}

LEMMA("noise.abc-rate", uses("sgd.abc")) {
  Real A = given.nonnegative("A");
  Real B = given.positive("B");
  Real C = given.nonnegative("C");
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, abc(A, B, C));
  Real gamma = given.positive("gamma", at_most(1 / (f.L() * B)));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto paths = given.paths(g, gamma, x0, T - 1);
  CLAIM(minimum(0, T - 1, E_along(paths, [&](const Vector& x) { return sq(f.gradient(x)); })) <=
        f.L() * C * gamma + sharp(2 * pow(1 + f.L() * A * sq(gamma), T) * f.gap(x0) / (gamma * T)));
}

LEMMA("noise.pl-rate", uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", smooth, polyak_lojasiewicz);
  auto g = given.oracle("g", f, unbiased, bounded_variance);
  auto gamma = given.steps("gamma", at_most(1 / f.L()), nonnegative);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  Real u = f.gap(x0);
  for (int t = 0; t < T; ++t) {
    u = (1 - f.mu() * gamma(t)) * u + f.L() * sq(gamma(t) * g.sigma()) / 2;
  }
  CLAIM(E_at(given.paths(g, gamma, x0, T), T, gap_of(f)) <= sharp(u));
}

LEMMA("noise.biased-step", uses("toolbox.descent-lemma")) {
  Real m = given.probability("m");
  Real zeta = given.nonnegative("zeta");
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, bounded_bias(m, zeta), bounded_variance);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x = given.point("x");

  CLAIM(E(g.at(x), [&](const Vector& v) { return f(x - gamma * v); }) <=
        f(x) - gamma * (1 - m) * sq(f.gradient(x)) / 2 + sharp(gamma * sq(zeta) / 2) +
            sharp(f.L() * sq(gamma * g.sigma()) / 2));
}

LEMMA("noise.heavy-tails") {
  Real p = given.between("p", 1, 2);
  auto f = given.objective("f");
  auto g = given.oracle("g", f, unbiased, bounded_moment(p));
  Real lambda = given.positive("lambda");
  Vector x = given.point("x");
  ASSUME("gradient.small", norm(f.gradient(x)) <= lambda / 2);

  Vector clipped = E(g.at(x), [&](const Vector& v) { return clip(v, lambda); });
  CLAIM(norm(clipped - f.gradient(x)) <= pow(g.sigma(), p) * pow(2 / lambda, p - 1));
}

LEMMA("noise.high-probability", uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, sub_gaussian);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Real delta = given.between("delta", 0, 1);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  Real bound =
      4 * f.gap(x0) / (gamma * T) + sq(g.sigma()) * (2 * f.L() * gamma + 24 * log(1 / delta) / T);
  auto is_slow = [&](const auto& x) {
    return mean(0, T - 1, [&](int t) { return sq(f.gradient(x(t))); }) > bound;
  };
  CLAIM(P(given.paths(g, gamma, x0, T - 1), is_slow) <= delta);
}
