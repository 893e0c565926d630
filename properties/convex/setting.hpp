// The setting that the convex proof's later lemmas share, and the bounds that several of them use.
#pragma once

#include "sgdcheck/sgdcheck.hpp"

namespace convex_proof {

// A run of SGD with the quantities that the proof names.
template <LemmaScalar Real>
struct Setting {
  using Vector = sgd::Vector<Real>;

  GivenObjective<Real> f;
  GivenOracle<Real> oracle;
  Steps<Real> eps;
  Vector x0;
  Run<Real> X;

  [[nodiscard]] Real B() const { return oracle.bound(); }
  [[nodiscard]] Real sigma() const { return min(B(), oracle.noise_bound()); }
  [[nodiscard]] auto D(const auto& x) const { return sq(x - f.minimiser()); }
  [[nodiscard]] auto h(const auto& x) const { return dot(f.gradient(x), x - f.minimiser()); }
  [[nodiscard]] Real S(int n) const { return eps.sum(0, n); }
  [[nodiscard]] Real Q(int n) const { return eps.squares(0, n); }
  // Up to a horizon M, the tail T_0 may be replaced by Q_M.
  [[nodiscard]] Real Y0(int M) const { return D(x0) + sq(B()) * Q(M); }

  // The event that the distance to the minimisers reaches r between times N and M.
  [[nodiscard]] auto strays(int N, int M, const Real& r) const {
    return on_lanes([f = f, N, M, r](const auto& path) {
      return ever(N, M, [&](auto n) { return f.distance(path(n)) >= r; });
    });
  }

  // Bounds the chance that the distance stays at rho or more throughout [K, N).
  [[nodiscard]] Real never_near(int K, int N, const Real& rho) const {
    return (sq(f.distance(x0)) + sq(B()) * Q(N)) / (2 * f.growth(rho) * eps.sum(K, N));
  }

  // Two bounds on the chance of strays(N, M, r).
  [[nodiscard]] Real tail_bound(int K, int N, int M, const Real& rho, const Real& r) const {
    return never_near(K, N, rho) + (sq(rho) + sq(B()) * eps.squares(K, M)) / sq(r);
  }

  [[nodiscard]] Real exponential_bound(int N, int M, const Real& rho, const Real& r) const {
    const Real kappa = f.growth(rho) / rho;
    const Real B_squared = sq(B());
    const Real sigma_squared = sq(sigma());
    Real total = 0;
    Real v = 0;      // Q_M - Q_m
    Real drift = 0;  // S_max(m,N) - S_m
    for (int m = M; m >= 0; --m) {
      const Real before = m == 0 ? Real(0) : eps(m - 1);
      const Real c = m == 0 ? f.distance(x0) : rho + B() * before;
      const Real a = r - c + kappa * drift - B_squared * v / (2 * rho);
      if (a <= 0) {
        total += 1;
      } else if (sigma_squared * v > 0) {
        total += exp(-sq(a) / (2 * sigma_squared * v));
      }
      v += sq(before);
      drift += m <= N ? before : Real(0);
    }
    return total;
  }
};

// Hypotheses U, B, V and E, and any more on the steps.
template <LemmaScalar Real, std::derived_from<OfSteps>... More>
Setting<Real> setting(Given<Real>& given, const GivenObjective<Real>& f, More... more) {
  auto oracle = given.oracle("g", f, unbiased, bounded);
  auto eps = given.steps("eps", nonnegative, more...);
  auto x0 = given.point("x0");
  return {f, oracle, eps, x0, given.run(oracle, eps, x0)};
}

// u_N, the bound on E D_N when h_n >= mu D_n.
template <LemmaScalar Real>
Real quadratic_decay(const Real& D0, const Real& mu, const Real& B_squared, const Steps<Real>& eps,
                     int N) {
  Real u = D0;
  for (int n = 0; n < N; ++n) {
    u = (1 - 2 * mu * eps(n)) * u + sq(eps(n)) * B_squared;
  }
  return u;
}

}  // namespace convex_proof
