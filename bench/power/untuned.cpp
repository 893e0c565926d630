// The half of the benchmark of power that no change to the search may be tuned on. Each lemma is
// false, and its comment gives a counterexample.
#include "sgdcheck/sgdcheck.hpp"

// f = x^2 / 2, x0 = 0 and noise +-1 make every later |x_t| equal 1, from T = 22.
FALSE_CLAIM("untuned.noise-fades") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, bounded_noise);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto paths = given.paths(g, 1 / f.L(), x0, T - 1);
  auto slope = E_along(paths, [&](const Vector& x) { return sq(f.gradient(x)); });
  CLAIM(mean(0, T - 1, slope) <= (2 * f.L() * f.gap(x0) + 20 * sq(g.noise_bound())) / T);
}

// On f = |x| with no noise the mean iterate is about R / (2 sqrt T), by T = 400.
FALSE_CLAIM("untuned.average-fast") {
  auto f = given.objective("f", convex, lipschitz);
  auto g = given.oracle("g", f, unbiased, bounded);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  Real R = norm(x0 - f.minimiser());
  given.assume(R > 0);
  auto paths = given.paths(g, R / (g.bound() * sqrt(Real(T))), x0, T - 1);
  CLAIM(E(paths, [&](const auto& x) { return f.gap(average(0, T - 1, x)); }) <=
        8 * R * g.bound() / T);
}

// On f = x^2 / 2, x_T is the mean of T draws of +-1, from T = 31.
FALSE_CLAIM("untuned.falling-steps") {
  auto f = given.objective("f", strongly_convex, smooth);
  auto g = given.oracle("g", f, unbiased, bounded_noise);
  int T = given.horizon("T");
  auto paths = given.paths(g, sgd::Schedule<Real>::power(1 / f.L(), 1, 1), f.minimiser(), T);
  CLAIM(E_at(paths, T, [&](const Vector& x) { return sq(x - f.minimiser()); }) <=
        30 * sq(g.noise_bound() / (f.mu() * T)));
}

// With beta = 0.999 and noise +-1, from T = 21.
FALSE_CLAIM("untuned.momentum-noise") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, bounded_noise);
  Real beta = given.between("beta", 0, 1);
  Vector x = given.point("x");
  int T = given.horizon("T");
  auto next = [&](const Vector& m, int /*t*/, auto& dice) {
    return beta * m + g(x, dice) - f.gradient(x);
  };
  CLAIM(E_at(given.paths(next, 0 * x, T), T, [](const Vector& m) { return sq(m); }) <=
        20 * sq(g.noise_bound()));
}

// A random walk has E x_T^2 = T, so its largest square is more than 30 by T = 31.
FALSE_CLAIM("untuned.largest-excursion") {
  auto f = given.objective("f", convex, lipschitz);
  auto g = given.oracle("g", f, unbiased, bounded);
  Real gamma = given.positive("gamma");
  int T = given.horizon("T");
  auto farthest = [&](const auto& x) {
    return maximum(0, T, [&](int t) { return sq(x(t) - f.minimiser()); });
  };
  CLAIM(E(given.paths(g, gamma, f.minimiser(), T), farthest) <= 30 * sq(gamma * g.bound()));
}

// With gamma = 1/1000 on f = x^2 / 2 the noise makes a random walk, from K = 26.
FALSE_CLAIM("untuned.local-steps") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, bounded_noise);
  int K = given.index("K", 1, 200);
  Real gamma = given.positive("gamma", at_most(1 / (4 * K * f.L())));
  Vector x0 = given.point("x0");
  CLAIM(E_at(given.paths(g, gamma, x0, K), K, [&](const Vector& x) { return sq(x - x0); }) <=
        25 * sq(gamma * g.noise_bound()) + 4 * sq(K * gamma) * sq(f.gradient(x0)));
}

// With g = 1 throughout the sum is about 2 sqrt T, from T = 115.
FALSE_CLAIM("untuned.adagrad-path") {
  int T = given.horizon("T");
  auto g = given.sequence("g", T, positive);
  Real squares = 0;
  Real path = 0;
  for (const Real& term : g) {
    squares += sq(term);
    path += term / sqrt(squares);
  }
  CLAIM(path <= 20);
}

// Huber with x0 = T + 1 keeps the slope 1 = R / (T + 1), from T = 31.
FALSE_CLAIM("untuned.gradient-fast") {
  auto f = given.objective("f", convex, smooth);
  Vector x0 = given.point("x0");
  int T = given.horizon("T");
  auto x = given.iterates(f, 1 / f.L(), x0, T);
  CLAIM(norm(f.gradient(x[T])) <= 30 * f.L() * norm(x0 - f.minimiser()) / sq(T));
}

// The variance is (d - 1) |x|^2, from d = 42.
FALSE_CLAIM("untuned.random-coordinate") {
  Vector x = given.point("x");
  int d = x.size();
  CLAIM(mean(0, d - 1, [&](int j) { return sq(d * x[j] * Vector::axis(d, j) - x); }) <= 40 * sq(x));
}

// x = (1, 0, ..., 0) loses 1 - 1/d of itself, from d = 34.
FALSE_CLAIM("untuned.scaled-sign") {
  Vector x = given.point("x");
  int d = x.size();
  Real scale = mean(0, d - 1, [&](int j) { return abs(x[j]); });
  CLAIM(sum(0, d - 1, [&](int j) { return sq(abs(x[j]) - scale); }) <= 0.97 * sq(x));
}

// f = |x|^2 / 2 at x = (1, ..., 1) falls by 1/2, from d = 26.
FALSE_CLAIM("untuned.greedy-coordinate") {
  auto f = given.objective("f", convex, smooth);
  Vector x = given.point("x");
  Vector g = f.gradient(x);
  auto after = [&](int j) { return f(x - g[j] / f.L() * Vector::axis(x.size(), j)); };
  CLAIM(minimum(0, x.size() - 1, after) <= f(x) - sq(g) / (50 * f.L()));
}

// Equal vectors, from n = 91.
FALSE_CLAIM("untuned.many-workers") {
  int n = given.index("n", 1, 100);
  auto g = given.points("g", n);
  Vector total = 0 * g[0];
  for (const Vector& one : g) {
    total += one;
  }
  CLAIM(sq(total) <= 90 * sum(0, n - 1, [&](int i) { return sq(g[i]); }));
}

// Every delay 4 on a constant slope gives 4 T - 10, from T = 26.
FALSE_CLAIM("untuned.every-delay") {
  auto f = given.objective("f", convex, lipschitz);
  Real gamma = given.positive("gamma");
  int T = given.horizon("T", 1, 60);
  std::vector x{given.point("x0")};
  Real staleness = 0;
  for (int t = 0; t < T; ++t) {
    Vector stale = x[max(t - given.index("tau" + std::to_string(t), 0, 4), 0)];
    staleness += norm(x[t] - stale);
    x.push_back(sgd::step(x[t], gamma, f.gradient(stale)));
  }
  CLAIM(staleness <= 3.6 * gamma * T * f.G());
}

// A slope that rises to 1 at x = 1 and falls to 0.4 at x = 1.6: 0.92 against 0.64.
FALSE_CLAIM("untuned.pl-is-star-convex") {
  auto f = given.objective("f", smooth, polyak_lojasiewicz);
  Vector x = given.point("x");
  CLAIM(f.gap(x) <= dot(f.gradient(x), x - f.nearest_minimiser(x)));
}

// f = |x| up to 1, where it turns down: 1 against 1/2.
FALSE_CLAIM("untuned.lipschitz-turns") {
  auto f = given.objective("f", lipschitz);
  Vector x = given.point("x");
  Vector s = x - f.minimiser();
  CLAIM(f.gap(x) <= dot(f.gradient(x), s) + 1.5 * f.G() * norm(s));
}

// f_1 = 6 x^2 / 2 and f_2 = -4 x^2 / 2 have the mean x^2 / 2: 26 x^2 against 10 x^2.
FALSE_CLAIM("untuned.only-the-mean-is-convex") {
  auto f = given.objective("f", convex, smooth);
  auto g = given.sampler("i", f, uniform);
  Vector x = given.point("x");
  CLAIM(g.second_moment(x) <= 20 * f.L() * f.gap(x) + 2 * g.second_moment(f.minimiser()));
}

// f = x^2 + x^4 at x = 3: 1332 against 900.
FALSE_CLAIM("untuned.fast-growth") {
  auto f = given.objective("f", strongly_convex, twice_differentiable);
  Vector s = given.point("s");
  CLAIM(f.gap(f.minimiser() + 2 * s) <= 10 * f.gap(f.minimiser() + s));
}

// A jump of 1 with chance 1/1000 is 31 standard deviations.
FALSE_CLAIM("untuned.rare-jump") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased);
  Vector x = given.point("x");
  auto is_far = [&](const Vector& v) { return sq(v - f.gradient(x)) > 900 * g.variance(x); };
  CLAIM(P(g.at(x), is_far) <= 0.0001);
}

// Noise along one axis, all equally likely, gives 1/d, from d = 21.
FALSE_CLAIM("untuned.two-draws-align") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased);
  Vector x = given.point("x");
  Vector slope = f.gradient(x);
  auto law = g.at(x);
  auto with = [&](const Vector& u) {
    return E(law, [&](const Vector& v) { return sq(dot(u - slope, v - slope)); });
  };
  CLAIM(E(law, with) >= sq(g.variance(x)) / 20);
}

// A random walk of 400 steps passes 12 with chance above 1/2.
FALSE_CLAIM("untuned.stays-in-a-ball") {
  auto f = given.objective("f", convex, lipschitz);
  auto g = given.oracle("g", f, unbiased, bounded);
  Real gamma = given.positive("gamma");
  int T = given.horizon("T");
  auto leaves = [&](const auto& x) {
    return ever(0, T, [&](int t) { return norm(x(t) - f.minimiser()) > 12 * gamma * g.bound(); });
  };
  CLAIM(P(given.paths(g, gamma, f.minimiser(), T), leaves) <= 0.05);
}

// A rotation by 0.44 leaves the residual 0.268 |x0| at K = 20, against 0.225.
FALSE_CLAIM("untuned.averaged-map") {
  int K = given.horizon("K", 1, 20);
  auto Tx = given.points("Tx", K + 1);
  std::vector x{given.point("x0")};
  for (int k = 0; k <= K; ++k) {
    ASSUME("T.nonexpansive", sq(Tx[k]) <= sq(x[k]));
    for (int j = 0; j < k; ++j) {
      ASSUME("T.nonexpansive", sq(Tx[k] - Tx[j]) <= sq(x[k] - x[j]));
    }
    x.push_back((x[k] + Tx[k]) / 2);
  }
  CLAIM(norm(Tx[K] - x[K]) <= 4.5 * norm(x[0]) / K);
}

// Equality throughout gives (T + 1) r_T = r_0 + 1/2 + ... + 1/(T + 1), from T = 18.
FALSE_CLAIM("untuned.recursion-without-log") {
  int T = given.horizon("T", 1, 30);
  auto r = given.sequence("r", T + 1, nonnegative);
  for (int t = 0; t < T; ++t) {
    ASSUME("r.recursion", r[t + 1] <= (1 - Real(1) / (t + 2)) * r[t] + Real(1) / sq(t + 2));
  }
  CLAIM(r[T] <= (r[0] + 2.5) / (T + 1));
}
