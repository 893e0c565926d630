// Claims that give a climb nothing to follow.
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

// A rare jump of 5 sigma meets the assumption, and then any delta below its chance refutes this.
LEMMA("flat.flat-probability") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased);
  Real sigma = given.positive("sigma");
  Real delta = given.between("delta", 0, 1);
  Vector x = given.point("x");

  auto error = [&](const Vector& drawn) { return norm(drawn - f.gradient(x)) / sigma; };
  ASSUME("g.moment", E(g.at(x), [&](const Vector& drawn) { return pow(error(drawn), 8); }) <= 1);
  CLAIM(P(g.at(x), [&](const Vector& drawn) { return error(drawn) > 5; }) <= delta);
}

TEST(FlatClaims, AFlatProbabilityIsApproachedFromOutside) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    EXPECT_TRUE(is_refuted("flat.flat-probability", {.seed = seed}));
  }
}

// Stale gradients make a parabola unstable only from a delay of 40, and visibly so after 500 steps.
LEMMA("flat.far-corner") {
  auto f = given.objective("f", convex, smooth);
  int tau = given.index("tau", 1, 50);
  Real gamma = given.positive("gamma", at_most(1 / (4 * f.L() * sqrt(Real(tau)))));
  int T = given.horizon("T");

  std::vector<Vector> x{given.point("x0")};
  for (int t = 0; t < T; ++t) {
    x.push_back(x[t] - gamma * f.gradient(x[std::max(t - tau, 0)]));
  }
  CLAIM(sq(x[T] - f.minimiser()) <= 4 * sq(x[0] - f.minimiser()));
}

TEST(FlatClaims, TheEndsOfAllRangesAreTriedTogether) {
  EXPECT_TRUE(is_refuted("flat.far-corner", {}));
}

}  // namespace
}  // namespace tests
