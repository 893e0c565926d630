// Exact worst cases on finite sums whose components have L = 1 and mu = 0.1.
#include "properties/variance/saga.hpp"

namespace {

template <LemmaScalar Real, std::derived_from<OfObjective>... More>
GivenObjective<Real> given_sum(Given<Real>& given, int n, More... more) {
  return given.objective("f", finite_sum(n), strongly_convex(Real(0.1)), smooth(Real(1)), more...);
}

// E |x_T - x*|^2 from within R of x*, when the gradients at x* have variance at most 1.
template <LemmaScalar Real>
Real distance_after(Given<Real>& given, const GivenObjective<Real>& f, const Real& R,
                    const Real& gamma, int T) {
  auto sampler = given.sampler("i", f, uniform);
  auto x0 = given.point("x0");
  ASSUME("x0.near", sq(x0 - f.minimiser()) <= sq(R));
  ASSUME("f.variance", sampler.second_moment(f.minimiser()) <= 1);

  auto run = given.run(sampler, Steps(sgd::Schedule<Real>::constant(gamma)), x0);
  return E(tree(run, T), [&](const auto& x) { return sq(x(T) - f.minimiser()); });
}

template <LemmaScalar Real>
void claim_one_step(Given<Real>& given, const Real& gamma) {
  auto f = given_sum(given, 5);
  Real R = 2;

  Real spread = gamma * (f.L() - f.mu()) * R / 2;
  Real centre = (1 - gamma * (f.L() + f.mu()) / 2) * R;
  CLAIM(distance_after(given, f, R, gamma, 1) <= sharp(sq(spread + sqrt(sq(centre) + sq(gamma)))));
}

}  // namespace

LEMMA("worst.sgd-one-step") { claim_one_step<Real>(given, 1); }

LEMMA("worst.sgd-one-short-step") { claim_one_step<Real>(given, 0.7); }

LEMMA("worst.sgd-two-steps") {
  auto f = given_sum(given, 2);

  CLAIM(distance_after<Real>(given, f, 1, 0.8, 2) <= sharp(Real(2.2393720)));
}

LEMMA("worst.sgd-shared-minimiser", spare("i.uniform")) {
  auto f = given_sum(given, 5, shared_minimiser);
  auto sampler = given.sampler("i", f, uniform);
  Vector x = given.point("x");
  Real gamma = 1;

  auto D = [&](const Vector& at) { return sq(at - f.minimiser()); };
  CLAIM(E(sampler.at(x), [&](const Vector& g) { return D(sgd::step(x, gamma, g)); }) <=
        sharp(sq(max(1 - gamma * f.mu(), gamma * f.L() - 1)) * D(x)));
}

LEMMA("worst.saga") {
  auto f = given_sum(given, 5);
  auto step = saga::step_of(given, f);

  CLAIM(step.V_next <= sharp((1 - step.gamma * f.mu()) * step.V));
}
