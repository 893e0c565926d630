// Stochastic Polyak steps.
#include "sgdcheck/sgdcheck.hpp"

LEMMA("sps.capped", uses("toolbox.gradient-gap")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth, proximable);
  Real c = 1 / given.positive("1/c", at_most(Real(2)));
  Real gamma_b = given.positive("gamma_b");
  Vector x0 = given.point("x0");
  int T = given.depth("T", f.components());

  auto next = [&](const Vector& x, int /*t*/, auto& dice) {
    int i = dice.index(f.components());
    Vector g = f.component_gradient(i, x);
    Real excess = f.component(i, x) - f.component_minimum(i);
    return sgd::step(x, min(sgd::polyak_size(excess, g) / c, gamma_b), g);
  };
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  Real rate = f.mu_of_mean() * min(1 / (2 * c * f.L()), gamma_b);
  Real floor = mean(0, f.components() - 1, [&](int i) { return f.component_minimum(i); });
  CLAIM(E_at(given.paths(next, x0, T), T, D) <=
        pow(1 - rate, T) * D(x0) + 2 * gamma_b * (f.minimum() - floor) / rate);
}

LEMMA("sps.positive-part") {
  auto f = given.objective("f", finite_sum, convex);
  int i = given.index("i", 0, f.components() - 1);
  Vector x = given.point("x");

  Vector x_star = f.minimiser();
  Vector g = f.component_gradient(i, x);
  Real e = max(f.component(i, x) - f.component(i, x_star), 0);
  given.assume(sq(g) > 0);
  CLAIM(sq(sgd::step(x, sgd::polyak_size(e, g), g) - x_star) <=
        sq(x - x_star) - sharp(sq(e) / sq(g)));
}
