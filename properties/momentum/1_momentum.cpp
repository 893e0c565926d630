// The heavy ball and Nesterov's acceleration.
#include "sgdcheck/sgdcheck.hpp"

LEMMA("momentum.sgd-last-iterate", uses("toolbox.variance-transfer")) {
  auto f = given.objective("f", finite_sum, convex, smooth);
  auto g = given.sampler("i", f, uniform);
  Real eta = given.positive("eta", at_most(1 / (4 * f.L())));
  Vector x0 = given.point("x0");
  int T = given.depth("T", g.branching());

  auto next = [&, rule = sgd::Momentum<Real>(0)](const Vector& x, int t, auto& dice) mutable {
    rule.set_beta(Real(t) / (t + 2));
    return rule(x, 2 * eta / (t + 3), g(x, dice));
  };
  CLAIM(E_at(given.paths(next, x0, T), T, gap_of(f)) <=
        sq(x0 - f.minimiser()) / (eta * (T + 1)) + 2 * eta * g.variance(f.minimiser()));
}

LEMMA("momentum.fista", uses("prox.three-point")) {
  auto f = given.objective("f", convex, smooth);
  auto F = given.composite(f, "r");
  Vector x0 = given.point("x0");
  int T = given.depth("T", 1);

  sgd::Accelerated run(x0);
  sgd::FistaCoefficients<Real> coefficients;
  for (int t = 0; t < T; ++t) {
    run.move_to(F.prox(sgd::step(run.y, 1 / f.L(), f.gradient(run.y)), 1 / f.L()),
                coefficients.next());
  }
  CLAIM(F.gap(run.x) <= 2 * f.L() * sq(x0 - f.minimiser()) / sq(T + 1));
}

LEMMA("momentum.nesterov-strong", uses("prox.three-point")) {
  auto f = given.objective("f", strongly_convex, smooth);
  Vector x0 = given.point("x0");
  int T = given.depth("T", 1);

  Real q = sqrt(f.mu() / f.L());
  sgd::Accelerated run(x0);
  for (int t = 0; t < T; ++t) {
    run.move_to(sgd::step(run.y, 1 / f.L(), f.gradient(run.y)), (1 - q) / (1 + q));
  }
  CLAIM(f.gap(run.x) <= pow(1 - q, T) * (f.gap(x0) + f.mu() * sq(x0 - f.minimiser()) / 2));
}

LEMMA("momentum.heavy-ball-average", about(Method::momentum), uses("toolbox.bregman-lower")) {
  auto f = given.objective("f", convex, smooth);
  Real beta = given.probability("beta");
  given.assume(beta < 1);
  Real gamma = given.positive("gamma", at_most((1 - beta) / f.L()));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");

  auto x = given.iterates(f, Tuning<Real>{.rate = gamma, .momentum = beta}, x0, T);
  Real R2 = sq(x0 - f.minimiser());
  CLAIM(f.gap(average(0, T, [&](int t) { return x[t]; })) <=
        (beta * f.gap(x0) / (1 - beta) + sharp((1 - beta) * R2 / (2 * gamma))) / (T + 1));
}
