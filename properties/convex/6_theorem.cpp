// The theorem: X_n converges to a minimiser. Three tail bounds give it a finite form.
#include "properties/convex/setting.hpp"

using convex_proof::setting;

LEMMA("convex.main-tail", uses("convex.weighted-sum", "convex.supermartingale", "prob.ville"),
      also_sampled) {
  auto s = setting(given, given.objective("f", convex, lipschitz, growing));
  int M = given.horizon("M");
  int N = given.index("N", 1, M);
  int K = given.index("K", 0, N - 1);
  Real r = given.positive("r");
  Real rho = given.between("rho", 0, r);
  given.assume(s.eps.sum(K, N) > 0);

  CLAIM(P(s.X, M, s.strays(N, M, r)) <= s.tail_bound(K, N, M, rho, r));
}

LEMMA("convex.main-tail-exponential", uses("convex.step-bound", "convex.first-order"),
      also_sampled) {
  auto s = setting(given, given.objective("f", convex, lipschitz, growing));
  int M = given.horizon("M");
  int N = given.index("N", 1, M);
  Real r = given.positive("r");
  Real rho = given.between("rho", 0, r);

  CLAIM(P(s.X, M, s.strays(N, M, r)) <= s.exponential_bound(N, M, rho, r));
}

LEMMA("convex.strongly-convex-ball") {
  auto f = given.objective("f", strongly_convex, smooth);
  auto oracle = given.oracle("g", f, bounded_noise);
  auto eps = given.steps("eps", at_most(2 / (f.L() + f.mu())), nonnegative);
  Vector x0 = given.point("x0");
  int n = given.horizon("n");

  Real w = oracle.noise_bound();
  Real R = max(norm(x0 - f.minimiser()), w / f.mu());
  for (const auto& X : tree(given.run(oracle, eps, x0), n)) {
    CLAIM(norm(X(n) - f.minimiser()) <= R);
    CLAIM(norm(X.memory(n)) <= f.L() * R + w);
  }
}

LEMMA("convex.main-tail-quadratic",
      uses("convex.conditional-step", "convex.strongly-convex-ball", "prob.ville"), also_sampled) {
  auto f = given.objective("f", strongly_convex, smooth);
  auto oracle = given.oracle("g", f, unbiased, bounded_noise);
  // A tree shows the largest gradient. A long run needs the ball, and so the ball's cap too.
  Real cap = min(1 / (2 * f.mu()), given.is_exact() ? 1 / f.mu() : 2 / (f.L() + f.mu()));
  auto eps = given.steps("eps", at_most(cap), nonnegative);
  Vector x0 = given.point("x0");
  int M = given.horizon("M");
  int N = given.index("N", 1, M);
  Real r = given.positive("r");

  auto X = given.run(oracle, eps, x0);
  auto D = [&](const auto& x) { return sq(x - f.minimiser()); };
  auto u_N = [&](Real B2) { return convex_proof::quadratic_decay(D(x0), f.mu(), B2, eps, N); };
  Real B2 = sq(f.L() * max(sqrt(D(x0)), oracle.noise_bound() / f.mu()) + oracle.noise_bound());
  if (given.is_exact()) {
    auto paths = tree(X, M);
    B2 = sup(paths,
             [&](const auto& x) { return maximum(1, M, [&](int n) { return sq(x.memory(n)); }); });
    CLAIM(E(paths, [&](const auto& x) { return D(x(N)); }) <= u_N(sharp(B2)));
  }
  auto strays =
      on_lanes([&](const auto& x) { return ever(N, M, [&](auto n) { return D(x(n)) >= sq(r); }); });
  CLAIM(P(X, M, strays) <= (u_N(B2) + B2 * eps.squares(N, M)) / sq(r));
}

LEMMA("convex.main",
      uses("convex.main-tail", "convex.distance-converges", "convex.liminf", "convex.transfer"),
      also_sampled) {
  auto s =
      setting(given, given.objective("f", convex, lipschitz, growing), divergent, square_summable);
  given.plot("d_n", s.X, 1'000, on_lanes([&](const auto& x, auto) { return s.f.distance(x); }));
  int last = given.horizon("M");
  Real r = given.positive("r");
  Real rho = given.between("rho", 0, r);

  // The tail bound's first term vanishes as N grows, and then T_K does as K grows.
  CLAIM(limit((s.D(s.x0) + sq(s.B()) * s.eps.squares(0, large)) / s.eps.sum(0, large)) == 0);
  CLAIM(limit(s.eps.squares_from(large)) == 0);
  for (int M : growing_to(last)) {
    int N = (M + 1) / 2;
    int K = N / 4;
    given.assume(s.eps.sum(K, N) > 0);
    auto is_unsettled = on_lanes([&](const auto& X) {
      auto X_N = X(N);
      return ever(N, M,
                  [&](auto n) { return s.f.distance(X(n)) >= r || norm(X(n) - X_N) >= 2 * r; });
    });
    CLAIM(P(s.X, M, is_unsettled) <= s.tail_bound(K, N, M, rho, r));
  }
}
