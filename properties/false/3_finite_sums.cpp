// False claims about finite sums and their sampling, each beside its repair.
#include <bit>

#include "sgd/objectives/rows.hpp"
#include "sgdcheck/sgdcheck.hpp"

FALSE_CLAIM("false.bounded-and-strongly-convex", repaired_by("repair.gradient-growth")) {
  auto f = given.objective("f", strongly_convex);
  auto sampler = given.sampler("i", f, uniform);
  Real G = given.positive("G");
  Vector x = given.point("x");

  // A declared G must at least serve at the minimiser.
  ASSUME("G.plausible", sampler.second_moment(f.minimiser()) <= sq(G));
  CLAIM(sampler.second_moment(x) <= sq(G));
}

LEMMA("repair.gradient-growth") {
  auto f = given.objective("f", finite_sum, convex, smooth);
  auto sampler = given.sampler("i", f, uniform);
  Vector x = given.point("x");

  CLAIM(sampler.second_moment(x) <=
        4 * f.L() * (f(x) - f.minimum()) + 2 * sampler.second_moment(f.minimiser()));
}

// With f_i = a_i (x - b_i)^2 / 2, since the step needs each component's own minimum.
FALSE_CLAIM("false.polyak-step-correlation", repaired_by("repair.polyak-step-correlation")) {
  int n = given.index("n", 1, 6);
  auto a = given.sequence("a", n, positive);
  auto b = given.sequence("b", n);
  Real c = given.positive("c");
  Real x = given.real("x");

  Real x_star = mean(0, n - 1, [&](int i) { return a[i] * b[i]; }) /
                mean(0, n - 1, [&](int i) { return a[i]; });
  auto correlation = [&](int i) {
    Real g = a[i] * (x - b[i]);
    given.assume(g != 0);
    return a[i] * sq(x - b[i]) / 2 / (c * sq(g)) * g * (x - x_star);
  };
  CLAIM(mean(0, n - 1, correlation) >= 0);
}

LEMMA("repair.polyak-step-correlation") {
  auto f = given.objective("f", finite_sum, shared_minimiser, convex);
  Real c = given.positive("c");
  Vector x = given.point("x");

  auto correlation = [&](int i) {
    Vector g = f.component_gradient(i, x);
    given.assume(sq(g) > 0);
    return (f.component(i, x) - f.component(i, f.minimiser())) / (c * sq(g)) *
           dot(g, x - f.minimiser());
  };
  CLAIM(mean(0, f.components() - 1, correlation) >= 0);
}

namespace {

// A = sum of b b' over its factors b, which is any positive semidefinite matrix.
template <LemmaScalar Real>
using Factors = std::vector<sgd::Vector<Real>>;

// The mean of A_i1 ... A_in v over all orders, built up over the subsets.
template <LemmaScalar Real, std::invocable<int, const sgd::Vector<Real>&> Apply>
sgd::Vector<Real> mean_product(int n, const Apply& A, const sgd::Vector<Real>& v) {
  std::vector products(1U << n, sgd::Vector<Real>::zero(v.size()));
  products[0] = v;
  for (unsigned subset = 1; subset < products.size(); ++subset) {
    for (int i = 0; i < n; ++i) {
      if ((subset >> i & 1U) != 0) {
        products[subset] += A(i, products[subset ^ 1U << i]) / std::popcount(subset);
      }
    }
  }
  return products.back();
}

}  // namespace

// This counterexample is given, not found: five matrices whose mean is the identity.
FALSE_CLAIM("false.matrix-am-gm", repaired_by("repair.matrix-am-gm")) {
  int n = given.dimension(5, 5);
  Vector v = given.point("v");
  given.note("given: A_k = I + u y_k' + y_k u', u = (1, ..., 1), y_k = (5 e_k - u)/10");

  Vector u = Vector::constant(n, 1);
  auto A = [&](int k, const Vector& x) {
    Vector y = (5 * Vector::axis(n, k) - u) / 10;
    return x + dot(y, x) * u + dot(u, x) * y;
  };
  CLAIM(norm(mean_product(n, A, v)) <= norm(v));
}

LEMMA("repair.matrix-am-gm") {
  int d = given.dimension(1, 4);
  int n = given.index("n", 2, 3);
  Factors<Real> b = given.points("b", n * d);
  Vector v = given.point("v");
  given.assume(sum(0, n * d - 1, [&](int j) { return sq(b[j]); }) > 0);

  auto A = [&](int k, const Vector& x) {
    Vector image = Vector::zero(d);
    for (int j = k * d; j < (k + 1) * d; ++j) {
      image += dot(b[j], x) * b[j];
    }
    return image;
  };
  Real norm_of_mean = d * sgd::Rows<Real>(b).top_eigenvalue();
  CLAIM(norm(mean_product(n, A, v)) <= sharp(pow(norm_of_mean, n) * norm(v)));
}
