// SVRG and SAGA.
#include "properties/variance/saga.hpp"

namespace {

// v(i, x) = grad f_i(x) - grad f_i(y) + grad f(y).
template <LemmaScalar Real>
auto anchored_at(const GivenObjective<Real>& f, const sgd::Vector<Real>& y) {
  sgd::StoredGradients<Real> stored(f.components(),
                                    [&](int i) { return f.component_gradient(i, y); });
  return [&f, stored](int i, const sgd::Vector<Real>& x) {
    return stored.estimate(i, f.component_gradient(i, x));
  };
}

}  // namespace

LEMMA("svrg.second-moment", uses("toolbox.expected-smoothness")) {
  auto f = given.objective("f", finite_sum, convex, smooth);
  Vector x = given.point("x");
  Vector y = given.point("y");

  auto v = anchored_at(f, y);
  CLAIM(mean(0, f.components() - 1, [&](int i) { return sq(v(i, x)); }) <=
        4 * f.L() * (f.gap(x) + f.gap(y)));
}

LEMMA("svrg.epoch", uses("svrg.second-moment", "toolbox.strong-sandwich")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  Real gamma = given.positive("gamma", at_most(1 / (2 * f.L())));
  given.assume(2 * f.L() * gamma != 1);
  Vector y = given.point("y");
  int m = given.depth("m", f.components());

  auto v = anchored_at(f, y);
  auto draw = [&](const Vector& x, sgd::Dice<Real>& dice) {
    return v(dice.index(f.components()), x);
  };
  auto paths = given.paths(draw, gamma, y, m - 1);
  Real rate = (1 / (f.mu_of_mean() * gamma * m) + 2 * f.L() * gamma) / (1 - 2 * f.L() * gamma);
  CLAIM(mean(0, m - 1, E_along(paths, gap_of(f))) <= rate * f.gap(y));
}

LEMMA("svrg.loopless", uses("svrg.second-moment", "toolbox.expected-smoothness")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  Real gamma = given.positive("gamma", at_most(1 / (6 * f.L())));
  Real p = given.probability("p");
  Vector x = given.point("x");
  Vector y = given.point("y");
  given.assume(p > 0);

  auto E_i = [&](const auto& term) { return mean(0, f.components() - 1, term); };
  auto v = anchored_at(f, y);
  auto v_star = anchored_at(f, f.minimiser());
  auto D = [&](const Vector& at) { return sq(at - f.minimiser()); };
  auto W = [&](const Vector& at) {
    return 4 * sq(gamma) / p * E_i([&](int i) { return sq(v_star(i, at)); });
  };
  Real next =
      E_i([&](int i) { return D(sgd::step(x, gamma, v(i, x))); }) + p * W(x) + (1 - p) * W(y);
  CLAIM(next <= max(1 - gamma * f.mu_of_mean(), 1 - p / 2) * (D(x) + W(y)));
}

LEMMA("saga.lyapunov",
      uses("prox.firmly-nonexpansive", "toolbox.interpolation", "toolbox.strong-sandwich")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  auto step = saga::step_of(given, f);

  CLAIM(step.V_next <= (1 - sharp(step.gamma * f.mu())) * step.V);
}
