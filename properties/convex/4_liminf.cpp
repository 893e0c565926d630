// Lemma 4: liminf E h_n = 0, and the rates behind it.
#include "properties/convex/setting.hpp"

using convex_proof::setting;

LEMMA("convex.weighted-sum", uses("convex.conditional-step", "prob.tower"),
      spare("eps.nonnegative")) {
  auto s = setting(given, given.objective("f", lipschitz));
  int N = given.horizon("N");

  auto total = [&](const auto& X) {
    return 2 * sum(0, N - 1, [&](int n) { return s.eps(n) * s.h(X(n)); }) + s.D(X(N));
  };
  CLAIM(E(tree(s.X, N), total) <= s.D(s.x0) + sharp(sq(s.B()) * s.Q(N)));
}

LEMMA("convex.liminf-rate", uses("convex.weighted-sum", "convex.first-order")) {
  auto s = setting(given, given.objective("f", convex, lipschitz));
  int N = given.horizon("N");
  given.assume(s.S(N) > 0);

  auto paths = tree(s.X, N - 1);
  // A convex f has h >= 0. Saying so gives its mean a floor, and long noisy runs can be sampled.
  bool is_convex = given.keeps("f.convex");
  auto E_h = E_along(paths, [&](const Vector& x) { return is_convex ? max(s.h(x), 0) : s.h(x); });
  std::vector<Real> least_from(N, E_h(N - 1));
  for (int K = N - 2; K >= 0; --K) {
    least_from[K] = min(E_h(K), least_from[K + 1]);
  }
  Real budget = sharp(s.D(s.x0)) + sharp(sq(s.B()) * s.Q(N));
  CLAIM(least_from[0] <= budget / (2 * s.S(N)));
  // Only these need convexity, to drop the terms before K.
  for (int K = 1; K < N && s.eps.sum(K, N) > 0; ++K) {
    CLAIM(least_from[K] <= budget / (2 * s.eps.sum(K, N)));
  }
}

LEMMA("convex.averaged-iterate", uses("convex.weighted-sum", "convex.first-order"),
      spare("eps.nonnegative")) {
  auto s = setting(given, given.objective("f", convex, lipschitz));
  int N = given.horizon("N");
  given.assume(s.S(N) > 0);

  auto gap_of_average = [&](const auto& X) { return s.f.gap(average(0, N - 1, X, s.eps)); };
  CLAIM(E(tree(s.X, N - 1), gap_of_average) <=
        (sharp(s.D(s.x0)) + sharp(sq(s.B()) * s.Q(N))) / (2 * s.S(N)));
}

LEMMA("convex.liminf", uses("convex.liminf-rate", "prob.markov"), also_sampled) {
  auto s = setting(given, given.objective("f", convex, lipschitz), divergent, square_summable);
  auto h = [&](const Vector& x, int) { return s.h(x); };
  auto bound = [&](int n) { return s.Y0(n + 1) / (2 * s.S(n + 1)); };
  given.plot("h_n", s.X, 1'000, h, least_mean_at_most(bound));
  int M = given.horizon("M");
  int K = given.index("K", 0, M - 1);
  Real delta = given.positive("delta");

  auto rate = [&](auto N) {
    return (s.D(s.x0) + sq(s.B()) * s.eps.squares(0, N)) / (2 * s.eps.sum(K, N));
  };
  CLAIM(limit(rate(large)) == 0);
  for (int length : growing_to(M - K)) {
    int N = K + length;
    given.assume(s.eps.sum(K, N) > 0);
    auto stays_high = on_lanes([&](const auto& X) {
      return always(K, N - 1, [&](auto n) { return s.h(X(n)) >= delta; });
    });
    CLAIM(P(s.X, N, stays_high) <= rate(N) / delta);
  }
}
