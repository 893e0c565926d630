// Steps that adapt to the size of the gradients.
#include "sgdcheck/sgdcheck.hpp"

LEMMA("adagrad.sums") {
  int T = given.horizon("T", 1, 1'000);
  auto a = given.sequence("a", T, positive);
  Real b = given.positive("b");

  std::vector<Real> A(T);
  std::partial_sum(a.begin(), a.end(), A.begin());
  CLAIM(sum(0, T - 1, [&](int t) { return a[t] / sqrt(A[t]); }) <= 2 * sqrt(A.back()));
  CLAIM(sum(0, T - 1, [&](int t) { return a[t] / (b + A[t]); }) <= sharp(log1p(A.back() / b)));
}

LEMMA("adagrad.regret", uses("adagrad.sums", "prox.firmly-nonexpansive")) {
  Vector u = given.point("u");
  auto C = given.convex_set("C", u, bounded);
  Vector x = given.keeps("x0.inside") ? C.project(given.point("x0")) : given.point("x0");
  int T = given.depth("T", 1);
  auto g = given.points("g", T);

  sgd::AdaGradNorm<Real> rule;
  Real regret = 0;
  for (int t = 0; t < T; ++t) {
    regret += dot(g[t], x - u);
    x = C.project(rule(x, C.diameter() / sqrt(Real(2)), g[t]));
  }
  CLAIM(regret <= C.diameter() * sqrt(2 * sum(0, T - 1, [&](int t) { return sq(g[t]); })));
}

LEMMA("adagrad.smooth", uses("adagrad.regret", "toolbox.variance-transfer")) {
  auto f = given.objective("f", finite_sum, convex, smooth);
  auto g = given.sampler("i", f, uniform);
  auto C = given.convex_set("C", f.minimiser(), bounded);
  Vector x0 = C.project(given.point("x0"));
  int T = given.depth("T", g.branching());

  Real D = C.diameter();
  auto next = [&, rule = sgd::AdaGradNorm<Real>()](const Vector& x, int /*t*/, auto& dice) mutable {
    return C.project(rule(x, D / sqrt(Real(2)), g(x, dice)));
  };
  CLAIM(E(given.paths(next, x0, T - 1), [&](const auto& x) {
          return f.gap(average(0, T - 1, x));
        }) <= 8 * f.L() * sq(D) / T + 2 * D * sqrt(f.noise() / T));
}

LEMMA("adam.constant-gradient", about(Method::adam)) {
  Tuning<Real> adam{.rate = given.positive("gamma"),
                    .beta1 = given.between("beta1", 0, 1),
                    .beta2 = given.between("beta2", 0, 1),
                    .epsilon = given.positive("epsilon")};
  Real g = given.real("g");
  int T = given.horizon("T");

  auto paths = given.paths([&](const Vector&, auto&) { return Vector{g}; }, adam, {0}, T);
  CLAIM(paths.values[0](T)[0] == -sharp(T * adam.rate * g / (abs(g) + adam.epsilon)));
}

// Two steps of any process make a vector with up to four outcomes.
LEMMA("clip.bias") {
  auto g = tree(given.random_points("g"), 2);
  Real c = given.positive("c");

  Vector bias = E(g, [&](const auto& path) { return sgd::clip(path(2), c) - path(2); });
  CLAIM(norm(bias) <= sharp(E(g, [](const auto& path) { return sq(path(2)); }) / (4 * c)));
}

LEMMA("clip.descent", about(Method::clipping), uses("toolbox.descent-lemma")) {
  auto f = given.objective("f", smooth);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Real c = given.positive("c");

  auto x = given.iterates(f, Tuning<Real>{.rate = gamma, .clip = c}, given.point("x"), 1);
  Real slope = norm(f.gradient(x[0]));
  CLAIM(f(x[1]) <= f(x[0]) - sharp(gamma * slope * min(slope, c) / 2));
}
