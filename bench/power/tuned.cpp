// The half of the benchmark of power on which the search was tuned. Each lemma is false, and its
// comment gives a counterexample. `bench/search.py power` counts how often the search finds any.
#include "sgdcheck/sgdcheck.hpp"

// Huber with x0 = 2T + 1 has the gap L R^2 / (4T + 2), which passes this from T = 42.
FALSE_CLAIM("tuned.gd-accelerated") {
  auto f = given.objective("f", convex, smooth);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto x = given.iterates(f, 1 / f.L(), x0, T);
  CLAIM(f.gap(x[T]) <= 10 * f.L() * sq(x0 - f.minimiser()) / sq(T));
}

// The same function, from T = 258.
FALSE_CLAIM("tuned.gd-three-halves") {
  int T = given.horizon("T");
  auto f = given.objective("f", convex, smooth);
  Vector x = given.point("x0");
  Real R2 = sq(x - f.minimiser());
  for (int t = 0; t < T; ++t) {
    x = sgd::step(x, 1 / f.L(), f.gradient(x));
  }
  CLAIM(f.gap(x) <= 4 * f.L() * R2 / (T * sqrt(Real(T))));
}

// f = mu x^2 / 2 with L = 100 mu, from T = 39.
FALSE_CLAIM("tuned.gd-root-of-kappa") {
  auto f = given.objective("f", strongly_convex, smooth);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto x = given.iterates(f, 1 / f.L(), x0, T);
  CLAIM(sq(x[T] - f.minimiser()) <= 25 * pow(1 - sqrt(f.mu() / f.L()), T) * sq(x0 - f.minimiser()));
}

// f = x^2 / 2 and |x_T| = 1.02^T |x0|, from T = 233.
FALSE_CLAIM("tuned.step-past-two") {
  auto f = given.objective("f", convex, smooth);
  Real gamma = given.positive("gamma", at_most(2.02 / f.L()));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto x = given.iterates(f, gamma, x0, T);
  CLAIM(norm(x[T] - f.minimiser()) <= 100 * norm(x0 - f.minimiser()));
}

// f = |x| takes sqrt(T) steps to arrive, so the mean gap is about R / sqrt(T), from T = 50 or so.
FALSE_CLAIM("tuned.subgradient-fast") {
  auto f = given.objective("f", convex, lipschitz);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  Real R = norm(x0 - f.minimiser());
  given.assume(R > 0);
  auto x = given.iterates(f, R / (f.G() * sqrt(Real(T))), x0, T);
  CLAIM(mean(0, T - 1, [&](int t) { return f.gap(x[t]); }) <= 6 * f.G() * R / T);
}

// The harmonic sum passes 6 at T = 227.
FALSE_CLAIM("tuned.adagrad-without-log") {
  int T = given.horizon("T");
  auto a = given.sequence("a", T, positive);
  Real total = 0;
  Real ratios = 0;
  for (const Real& term : a) {
    total += term;
    ratios += term * term / (total * std::ranges::max(a, {}, sgd::to_double<Real>));
  }
  CLAIM(ratios <= 6);
}

// With g = 1 throughout, m tends to 1 / (1 - beta): beta = 0.99, from T = 36.
FALSE_CLAIM("tuned.momentum-buffer") {
  Real beta = given.between("beta", 0, 1);
  int T = given.horizon("T");
  auto g = given.points("g", T);
  Vector m = 0 * g[0];
  for (const Vector& one : g) {
    m = beta * m + one;
  }
  CLAIM(sq(m) <= 900 * maximum(0, T - 1, [&](int t) { return sq(g[t]); }));
}

// A slope that is nearly constant for long: the sum of gamma_t = 1/(t + 1) passes 5 at T = 83.
FALSE_CLAIM("tuned.finite-path") {
  auto f = given.objective("f", convex, lipschitz);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto x = given.iterates(f, sgd::Schedule<Real>::power(1, 1, 1), x0, T);
  CLAIM(norm(x[T] - x0) <= 5 * f.G());
}

// f = x^2 / 200, L = gamma = 1, x0 = 0 and noise +-1, from T = 9.
FALSE_CLAIM("tuned.noise-floor") {
  auto f = given.objective("f", strongly_convex, smooth);
  auto g = given.oracle("g", f, unbiased, bounded_noise);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(g, gamma, x0, T), T, D) <=
        pow(1 - gamma * f.mu(), T) * D(x0) + 8 * sq(gamma * g.noise_bound()));
}

// f = 0 and noise +-1 make a random walk, with E x_T^2 = T, from T = 11.
FALSE_CLAIM("tuned.walk-stays-near") {
  int T = given.horizon("T");
  auto f = given.objective("f", convex, lipschitz);
  auto g = given.oracle("g", f, unbiased, bounded);
  Real gamma = given.positive("gamma");
  Vector x0 = given.point("x0");
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(g, gamma, x0, T), T, D) <= D(x0) + 10 * sq(gamma * g.bound()));
}

// f = 0 and a rare jump away from x0 = x*, whose variance adds up over the steps, from T = 41.
FALSE_CLAIM("tuned.variance-floor") {
  auto f = given.objective("f", convex, smooth);
  auto g = given.oracle("g", f, unbiased);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto paths = given.paths(g, gamma, x0, T);
  Real sigma2 = sup_along(paths, T - 1, [&](const Vector& x) { return g.variance(x); });
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(paths, T, D) <= D(x0) + 40 * sq(gamma) * sigma2);
}

// With no noise this is gradient descent on Huber, from T = 42.
FALSE_CLAIM("tuned.sgd-accelerated") {
  auto f = given.objective("f", finite_sum, convex, smooth);
  auto g = given.sampler("i", f, uniform);
  Real gamma = given.positive("gamma", at_most(1 / (2 * f.L())));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  CLAIM(E_at(given.paths(g, gamma, x0, T), T, gap_of(f)) <=
        10 * sq(x0 - f.minimiser()) / (gamma * sq(T)) + 4 * T * gamma * f.noise());
}

// x = (1, ..., 1), from d = 50.
FALSE_CLAIM("tuned.one-norm") {
  Vector x = given.point("x");
  CLAIM(sum(0, x.size() - 1, [&](int j) { return abs(x[j]); }) <= 7 * norm(x));
}

// f = |x|^2 / 2 at x = gamma (1, ..., 1) / 100: the step adds about d gamma^2 / 2, from d = 21.
FALSE_CLAIM("tuned.sign-descent") {
  auto f = given.objective("f", smooth);
  Vector x = given.point("x");
  Real gamma = given.positive("gamma");
  Vector signs = f.gradient(x);
  for (int j = 0; j < x.size(); ++j) {
    signs[j] = sign(signs[j]);
  }
  CLAIM(f.gap(x - gamma * signs) <= f.gap(x) + 10 * f.L() * sq(gamma));
}

// Keeping one coordinate of x = (1, ..., 1) leaves 1 - 1/d of it, from d = 31.
FALSE_CLAIM("tuned.top-one") {
  Vector x = given.point("x");
  CLAIM(sq(x) <= 30 * maximum(0, x.size() - 1, [&](int j) { return sq(x[j]); }));
}

// On a slope of G, K local steps drift by K gamma G, from K = 145.
FALSE_CLAIM("tuned.local-drift") {
  auto f = given.objective("f", finite_sum, lipschitz, smooth);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  int K = given.index("K", 1, 300);
  Vector x0 = given.point("x0");
  Vector x = x0;
  for (int k = 0; k < K; ++k) {
    x = sgd::step(x, gamma, f.component_gradient(0, x));
  }
  CLAIM(sq(x - x0) <= 144 * K * sq(gamma * f.G()));
}

// f = x^2 / 2 with gamma = 1/10 diverges once every gradient is 16 steps old.
FALSE_CLAIM("tuned.delay") {
  auto f = given.objective("f", convex, smooth);
  int tau = given.index("tau", 0, 30);
  int T = given.horizon("T");
  std::vector x{given.point("x0")};
  for (int t = 0; t < T; ++t) {
    x.push_back(sgd::step(x[t], 1 / (10 * f.L()), f.gradient(x[max(t - tau, 0)])));
  }
  CLAIM(sq(x[T] - f.minimiser()) <= 50 * sq(x[0] - f.minimiser()));
}

// A nonconvex f that falls at a slope of 1/sqrt(T) for the whole run, from T = 201.
FALSE_CLAIM("tuned.nonconvex-fast") {
  auto f = given.objective("f", smooth);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto x = given.iterates(f, 1 / f.L(), x0, T);
  CLAIM(minimum(0, T, [&](int t) { return sq(f.gradient(x[t])); }) <=
        200 * f.L() * f.gap(x0) / sq(T));
}

// f_i = (x +- 1)^2 / 2 with gamma = 1/1000 and x0 = 0, from T = 53.
FALSE_CLAIM("tuned.sampling-floor") {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  auto g = given.sampler("i", f, uniform);
  Real gamma = given.positive("gamma", at_most(1 / (2 * f.L())));
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(g, gamma, x0, T), T, D) <=
        pow(1 - gamma * f.mu(), T) * D(x0) + 50 * sq(gamma) * f.noise());
}

// f_1 = x^2 / 2 and f_2 = -0.9 x^2 / 2: 0.905 x^2 against 0.05 x^2.
FALSE_CLAIM("tuned.concave-component") {
  auto f = given.objective("f", finite_sum, smooth);
  Vector x = given.point("x");
  auto change = [&](int i) {
    return sq(f.component_gradient(i, x) - f.component_gradient(i, f.minimiser()));
  };
  CLAIM(mean(0, f.components() - 1, change) <= 2 * f.L() * f.gap(x));
}

// A random walk of T = 100 steps ends 10 or more from its start with chance 0.37.
FALSE_CLAIM("tuned.walk-escapes") {
  auto f = given.objective("f", convex, smooth);
  auto g = given.oracle("g", f, unbiased, bounded_noise);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  int T = given.horizon("T");
  auto is_far = [&](const auto& x) {
    return norm(x(T) - f.minimiser()) > 9.5 * gamma * g.noise_bound();
  };
  CLAIM(P(given.paths(g, gamma, f.minimiser(), T), is_far) <= 0.1);
}

// F(a, b) = (b, -a) and gamma = 1/4 give |x_T|^2 = (17/16)^T |x0|^2, from T = 19.
FALSE_CLAIM("tuned.forward-steps") {
  Real gamma = given.positive("gamma", at_most(Real(1) / 4));
  int T = given.horizon("T", 1, 24);
  auto F = given.points("F", T);
  std::vector x{given.point("x0")};
  for (int t = 0; t < T; ++t) {
    x.push_back(x[t] - gamma * F[t]);
    ASSUME("F.monotone", dot(F[t], x[t]) >= 0);
    ASSUME("F.lipschitz", sq(F[t]) <= sq(x[t]));
  }
  CLAIM(sq(x[T]) <= 3 * sq(x[0]));
}
