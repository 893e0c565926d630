// Guarantees carried over to a method or a class where they fail, each beside its repair.
#include "sgdcheck/sgdcheck.hpp"

namespace {

// The compressor scales by a factor within sqrt(1 - delta) of 1, which may differ at every call.
template <LemmaScalar Real>
void claim_small_error(Given<Real>& given, const std::vector<Real>& eta) {
  const int T = static_cast<int>(eta.size());
  Real loss = given.between("sqrt(1 - delta)", 0, 1);
  auto g = given.sequence("g", T);
  auto error_shares = given.sequence("u", 2 * T);
  given.note("at its k-th call, C(p) = p - clamp(u_k, -1, 1) sqrt(1 - delta) p");

  auto lost = [&](const Real& p, int call) { return clamp(error_shares[call], -1, 1) * loss * p; };
  Real delta = 1 - sq(loss);
  Real G = maximum(0, T - 1, [&](int t) { return abs(g[t]); });
  Real e = 0;
  Real s = 0;
  for (int t = 0; t < T; ++t) {
    Real r = t == 0 ? Real(1) : eta[t - 1] / eta[t];
    Real p = g[t] + r * e;
    e = lost(p, 2 * t);
    s = lost(p - e + r * s, 2 * t + 1);
    CLAIM(sq(e + s) <= 8 * (1 - delta) * sq(G) / sq(delta) * (1 + 16 / sq(delta)));
  }
}

// Polyak's tuning of the heavy ball for curvatures between mu and L.
template <LemmaScalar Real, std::invocable<const Real&> Slope>
void claim_heavy_ball_rate(Given<Real>& given, const Slope& slope, const Real& x_star,
                           const Real& mu, const Real& L) {
  Real x0 = given.real("x0");
  int T = given.horizon("T", 1, 50);

  Real rho = (sqrt(L) - sqrt(mu)) / (sqrt(L) + sqrt(mu));
  Real a = 4 / sq(sqrt(L) + sqrt(mu));
  Real x = x0;
  Real before = x0;
  for (int t = 0; t < T; ++t) {
    before = std::exchange(x, x - a * slope(x) + sq(rho) * (x - before));
  }
  CLAIM(abs(x - x_star) <= sharp((1 + (1 + rho) * T) * pow(rho, T) * abs(x0 - x_star)));
}

enum class Direction { sign, gradient };

// E (f(mean of x_1..x_T) - f*) <= D G / sqrt(T) on [-1, 1], through Markov's inequality.
template <LemmaScalar Real>
void claim_averaged_rate(Given<Real>& given, Direction direction) {
  given.dimension(1, 1);
  auto f = given.objective("f", convex, lipschitz);
  auto oracle = given.oracle("g", f, unbiased, bounded);
  Real x1 = given.between("x1", -1, 1);
  int T = given.horizon("T", 1, 2'000);

  Real D = 2;
  Real G = oracle.bound();
  Real f_star = f({clamp(f.minimiser()[0], -1, 1)});
  Real delta = given.between("delta", 0, max(f({-1}), f({1})) - f_star);
  Real size = D / sqrt(Real(T));
  Process<Real, Real> X{
      {x1}, [&](auto& state, int /*t*/, sgd::Dice<Real>& dice) {
        Real g = oracle({state.value}, dice)[0];
        state.value =
            clamp(state.value - size * (direction == Direction::sign ? sign(g) : g / G), -1, 1);
      }};
  auto is_poor = [&](const auto& x) { return f({sum(0, T - 1, x) / T}) - f_star >= delta; };
  CLAIM(P(X, T - 1, is_poor) <= D * G / (sqrt(Real(T)) * delta));
}

}  // namespace

FALSE_CLAIM("false.error-feedback-any-steps", repaired_by("repair.error-feedback")) {
  claim_small_error(given, given.sequence("eta", given.horizon("T", 1, 100), positive));
}

LEMMA("repair.error-feedback") {
  claim_small_error(given, std::vector<Real>(given.horizon("T", 1, 100), 1));
}

FALSE_CLAIM("false.heavy-ball-tuning", repaired_by("repair.heavy-ball-tuning")) {
  given.dimension(1, 1);
  auto f = given.objective("f", strongly_convex, smooth);

  auto slope = [&](const Real& x) { return f.gradient({x})[0]; };
  claim_heavy_ball_rate(given, slope, f.minimiser()[0], f.mu(), f.L());
}

LEMMA("repair.heavy-ball-tuning") {
  Real mu = given.positive("mu");
  Real L = mu + given.positive("L-mu");
  Real curvature = mu + (L - mu) * given.probability("(curvature - mu) / (L - mu)");

  claim_heavy_ball_rate<Real>(given, [&](const Real& x) { return curvature * x; }, 0, mu, L);
}

FALSE_CLAIM("false.sign-sgd-rate", repaired_by("repair.sign-sgd-rate"), only_sampled) {
  claim_averaged_rate(given, Direction::sign);
}

LEMMA("repair.sign-sgd-rate", only_sampled) { claim_averaged_rate(given, Direction::gradient); }
