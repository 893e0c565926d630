// Proximal steps on F = f + r.
#include "properties/gradient/batches.hpp"

LEMMA("prox.firmly-nonexpansive") {
  auto r = given.objective("r", convex, proximable);
  Real gamma = given.positive("gamma");
  Vector x = given.point("x");
  Vector y = given.point("y");

  Vector p = r.prox(x, gamma);
  Vector q = r.prox(y, gamma);
  CLAIM(sq(p - q) <= sharp(dot(p - q, x - y)));
}

LEMMA("prox.three-point", about(Method::l1_proximal), uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", strongly_convex, smooth);
  auto F = given.composite(f, "r");
  Real mu = given.probability("mu / f's own") * f.mu();
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector u = given.point("u");

  auto x = given.iterates(f, gamma, given.point("x"), 1, F);
  CLAIM(sharp(2 * gamma * (F(x[1]) - F(u))) <=
        (1 - sharp(gamma * mu)) * sq(x[0] - u) - sq(x[1] - u));
}

LEMMA("prox.gd-convex", about(Method::l1_proximal),
      uses("toolbox.bregman-lower", "toolbox.cocoercivity")) {
  auto f = given.objective("f", convex, smooth);
  auto F = given.composite(f, "r");
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto x = given.iterates(f, gamma, x0, T, F);
  CLAIM(F.gap(x[T]) <= sharp(sq(x0 - f.minimiser()) / (4 * gamma * T)));
}

LEMMA("prox.sgd-strongly-convex", about(Method::sgd, Method::l1_proximal),
      uses("prox.firmly-nonexpansive", "sgd.strongly-convex")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  auto F = given.composite(f, "r");
  auto s = expected_smoothness::batches(given, f);
  Real gamma = given.positive("gamma", at_most(1 / (2 * s.L)));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  Real mu = f.mu_of_mean();
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(s.g, gamma, x0, T, F), T, D) <=
        pow(1 - gamma * mu, T) * D(x0) + 2 * gamma * s.sigma2 / mu);
}

LEMMA("prox.stochastic-point") {
  auto f = given.objective("f", finite_sum, strongly_convex, proximable);
  Real gamma = given.positive("gamma");
  Vector x = given.point("x");

  int n = f.components();
  Vector x_star = f.minimiser();

  CLAIM(mean(0, n - 1, [&](int i) { return sq(f.component_prox(i, x, gamma) - x_star); }) <=
        (sq(x - x_star) + sharp(sq(gamma) * f.noise())) / sq(1 + sharp(gamma * f.mu())));
}
