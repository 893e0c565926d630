// A check that tests nothing is inconclusive, and a figure that says nothing is not reported.
#include "sgdcheck/check/audit.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

LEMMA("vacuous.zeros") {
  Real a = given.positive("a");
  CLAIM(min(a, 0) <= max(-a, 0));
}

LEMMA("vacuous.meant-to-vanish") { CLAIM(min(given.positive("a"), 0) == 0); }

TEST(Vacuity, ZeroAtMostZeroTestsNothing) {
  EXPECT_TRUE(is_inconclusive("vacuous.zeros", "reads 0 <= 0 in every case"));
  EXPECT_TRUE(holds("vacuous.meant-to-vanish"));
}

template <LemmaScalar Real>
void claim_negative(const Real& a) {
  CLAIM(a <= -1);
}

LEMMA("vacuous.helper") {
  Real a = given.probability("a");
  CLAIM(a <= 2);
  if (a > 2) {
    claim_negative(a);
  }
}

TEST(Vacuity, AClaimInAHelperMustBeReached) {
  EXPECT_TRUE(is_inconclusive("vacuous.helper", "no case reached the CLAIM"));
}

LEMMA("vacuous.equality") {
  Real a = given.positive("a");
  Real b = given.positive("b");
  given.assume(a * b == 1);
  CLAIM(a + b >= 2);
}

LEMMA("vacuous.equal-indices") {
  int i = given.index("i", 0, 3);
  given.assume(i == given.index("j", 0, 3));
  CLAIM(sq(given.real("x")) + i >= -1);
}

TEST(Vacuity, AnAssumedEqualityOfNumbersIsMetOnlyByChance) {
  EXPECT_TRUE(is_inconclusive("vacuous.equality", "its assumptions"));
  EXPECT_TRUE(holds("vacuous.equal-indices"));
}

// The left side is rounding error alone once the run has converged.
LEMMA("vacuous.converged") {
  auto f = given.objective("f", strongly_convex, smooth);
  int T = given.horizon("T", 1, 200);
  auto x = given.iterates(f, 1 / f.L(), given.point("x0"), T);
  CLAIM(norm(x[T] - f.minimiser()) <= pow(1 - f.mu() / f.L(), T) * norm(x[0] - f.minimiser()));
}

TEST(Ratios, OfAHeldLemmaNeverPassOne) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    const Result result = checked("vacuous.converged", {.seed = seed, .effort = Effort::quick});
    EXPECT_TRUE(ends_in(Verdict::held, result));
    EXPECT_LE(result.closest_ratio.value_or(0), 1);
  }
}

LEMMA("vacuous.loose-descent") {
  auto f = given.objective("f", convex, smooth);
  Real gamma = given.positive("gamma", at_most(1 / f.L()));
  Vector x = given.point("x");
  CLAIM(f.gap(x - gamma * f.gradient(x)) <= f.gap(x));
}

LEMMA("vacuous.tight-growth") {
  auto f = given.objective("f", convex, smooth);
  Vector x = given.point("x");
  CLAIM(f.gap(x) <= f.L() * sq(x - f.minimiser()) / 2);
}

TEST(Ratios, ATieAtAVanishingStepIsNotTightness) {
  const Result loose = checked("vacuous.loose-descent");
  EXPECT_TRUE(ends_in(Verdict::held, loose));
  EXPECT_FALSE(loose.closest_ratio);
  EXPECT_EQ(loose.trivial_tie, Strings{"gamma"});
  EXPECT_NEAR(checked("vacuous.tight-growth").closest_ratio.value_or(0), 1, 1e-6);
}

LEMMA("vacuous.weights") {
  auto gamma = given.steps("gamma", nonnegative);
  auto x = given.points("x", 2);
  given.assume(gamma.sum(0, 2) > 0);
  CLAIM(norm(average(0, 1, [&](int t) { return x[t]; }, gamma)) <= norm(x[0]) + norm(x[1]));
}

TEST(Audit, SaysWhenADroppedHypothesisMakesTheLemmaThrow) {
  EXPECT_EQ(audit(lemma("vacuous.weights"), quick).hypotheses.at("gamma.nonnegative"),
            Need::untested);
}

}  // namespace
}  // namespace tests
