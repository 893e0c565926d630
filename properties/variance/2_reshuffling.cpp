// Random reshuffling. x(n k) is the point after k epochs.
#include "sgdcheck/sgdcheck.hpp"

namespace {

// An epoch has n! outcomes.
template <LemmaScalar Real>
int given_epochs(Given<Real>& given, int n) {
  given.assume(n <= 5);
  return given.depth("K", product(1, n, [](int i) { return i; }));
}

}  // namespace

LEMMA("reshuffle.strongly-convex", about(Method::reshuffling),
      uses("toolbox.bregman-lower", "sgd.minibatch-constants")) {
  auto f = given.objective("f", finite_sum, strongly_convex, smooth);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x0 = given.point("x0");
  int n = f.components();
  int K = given_epochs(given, n);

  auto D = [&](const Vector& x) { return sq(x - f.minimiser()); };
  CLAIM(E_at(given.paths(Reshuffled(f), gamma, x0, n * K), n * K, D) <=
        pow(1 - gamma * f.mu(), n * K) * D(x0) + sq(gamma) * f.L() * n * f.noise() / (2 * f.mu()));
}

LEMMA("reshuffle.convex", about(Method::reshuffling),
      uses("toolbox.bregman-lower", "sgd.minibatch-constants")) {
  auto f = given.objective("f", finite_sum, convex, smooth);
  int n = f.components();
  Real gamma = given.positive("gamma", at_most(1 / (sqrt(Real(2)) * f.L() * n)));
  Vector x0 = given.point("x0");
  int K = given_epochs(given, n);

  auto x_bar = [&](const auto& x) { return average(1, K, [&](int k) { return x(n * k); }); };
  CLAIM(E(given.paths(Reshuffled(f), gamma, x0, n * K), [&](const auto& x) {
          return f.gap(x_bar(x));
        }) <= sq(x0 - f.minimiser()) / (2 * gamma * n * K) + sq(gamma) * f.L() * n * f.noise() / 4);
}
