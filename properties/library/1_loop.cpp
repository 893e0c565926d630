// The loop, and the ways to turn a run into one answer.
#include "sgdcheck/sgdcheck.hpp"

LEMMA("library.loop") {
  int T = given.index("T", 0, 4);
  auto eps = given.sequence("eps", T + 1);
  Real x0 = given.real("x0");
  Real w = given.real("w");
  Real p = given.between("p", 0, 1);

  auto f = sgd::share(sgd::LeastSquares<Real>({{1}}, {0}, sgd::SquaredLoss<Real>({0})));
  sgd::AdditiveOracle<Real> g(f, sgd::share(sgd::FiniteNoise<Real>::skewed({w}, p)));
  auto runs = law_of<Real>([&](auto& dice) {
    std::vector<Real> x(T + 2);
    auto observe = [&](int n, const Vector& at) { x[n] += at[0]; };
    x[T] += sgd::run(g, [&](int n) { return eps[n]; }, Vector{x0}, T, dice, observe)[0];
    return x;
  });
  auto kept = [&](int from, int to) {
    return product(from, to - 1, [&](int k) { return 1 - eps[k]; });
  };
  for (int n = 0; n <= T; ++n) {
    Real noise =
        sq(w) * p / (1 - p) * sum(0, n - 1, [&](int k) { return sq(eps[k] * kept(k + 1, n)); });
    CLAIM(E(runs, [&](const auto& x) { return x[n]; }) == sharp(kept(0, n) * x0));
    CLAIM(E(runs, [&](const auto& x) { return sq(x[n]); }) == sq(kept(0, n) * x0) + sharp(noise));
  }
}

LEMMA("library.averages") {
  given.dimension(1, 2);
  int T = given.index("T", 1, 4);
  auto x = given.points("x", T);
  std::vector<Real> w(T);
  std::ranges::generate(w, [&, t = 0]() mutable { return given.positive(indexed("w", t++)); });
  int k = given.index("k", 0, T - 1);

  sgd::Average<Real> weighted;
  sgd::Accumulator<Real> batch;
  Vector by_weight = 0 * x[0];
  Vector by_examples = 0 * x[0];
  for (int t = 0; t < T; ++t) {
    weighted.add(x[t], w[t]);
    batch.add(x[t], t + k + 1);
    by_weight += w[t] * x[t];
    by_examples += (t + k + 1) * x[t];
  }
  Real W = sum(0, T - 1, [&](int t) { return w[t]; });
  CLAIM(W * weighted.value() == by_weight);
  CLAIM(Real(T * (T + 1 + 2 * k)) / 2 * batch.gradient() == by_examples);
  auto tau = law_of<Real>(
      [&](auto& dice) { return sgd::random_time([&](int n) { return w[n]; }, T, dice); });
  CLAIM(P(tau, [&](int t) { return t == k; }) == sharp(w[k] / W));
}

LEMMA("library.schedules") {
  Real a = given.positive("a");
  Real last = a * given.probability("last/a");
  Real q = given.between("q", 0, 1);
  int period = given.index("period", 1, 6);
  int n = given.index("n", 0, 12);

  Real angle = sgd::ScalarTraits<Real>::pi() * n / (2 * period);
  CLAIM(sgd::cosine_steps(a, last, period)(n) == a * sq(cos(angle)) + sharp(last * sq(sin(angle))));
  auto stairs = sgd::staircase_steps(a, q, period);
  CLAIM(stairs(n % period) == a);
  CLAIM(stairs(n + period) == q * stairs(n));
  CLAIM(sgd::warmed_up<Real>(stairs, period)(n) == stairs(n) * min(Real(n + 1) / period, 1));
}

LEMMA("library.power-sums") {
  Real a = given.positive("a");
  Real b = given.positive("b");
  Real p = 3 * given.probability("p/3");
  int from = given.index("from", 0, 3);
  int to = from + given.index("count", 0, 70);

  auto eps = sgd::Schedule<Real>::power(a, b, p);
  CLAIM(eps(from) * pow(from + b, p) == sharp(a));
  CLAIM(eps.sum(from, to) == sum(from, to - 1, eps));
  CLAIM(eps.squares(from, to) == sum(from, to - 1, [&](int n) { return sq(eps(n)); }));
  if (p > 1) {
    CLAIM(eps.sum_from(from) == eps.sum(from, to) + eps.sum_from(to));
    CLAIM(eps.squares_from(from) == eps.squares(from, to) + eps.squares_from(to));
  }
}
