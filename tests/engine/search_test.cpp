// What the search can reach, on lemmas that it has not been tuned on.
#include "sgdcheck/check/audit.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

const Settings normal{};

// Only a function of three dimensions attains this, and no closed-form family comes within 5%.
LEMMA("search.two-subgradient-steps") {
  auto f = given.objective("f", convex, lipschitz(Real(3)));
  std::vector<Vector> x{given.point("x0")};
  ASSUME("x0.near", norm(x[0] - f.minimiser()) <= 2);
  for (int n = 0; n < 2; ++n) {
    x.push_back(sgd::step(x[n], 2 / (3 * sqrt(Real(3))), f.gradient(x[n])));
  }
  CLAIM(minimum(0, 2, [&](int n) { return f(x[n]); }) - f.minimum() <= sharp(6 / sqrt(Real(3))));
}

TEST(FreeAnswers, ReachAWorstCaseOnTheBoundaryOfAnAssumption) {
  EXPECT_TRUE(holds("search.two-subgradient-steps"));
  const Result result = checked("search.two-subgradient-steps", tightened(0.999, normal));
  ASSERT_TRUE(ends_in(Verdict::refuted, result));
  EXPECT_EQ(result.example->dimension, 3);
  EXPECT_TRUE(is_refuted("search.two-subgradient-steps", without("x0.near")));
}

LEMMA("search.fixed-constants") {
  auto f = given.objective("f", finite_sum(3), strongly_convex(Real(2)), smooth(Real(5)));
  Vector x = given.point("x");
  Vector y = given.point("y");
  int i = given.index("i", 0, 2);
  Real bend = dot(f.component_gradient(i, x) - f.component_gradient(i, y), x - y);
  CLAIM(bend >= sharp(2 * sq(x - y)));
  CLAIM(bend <= sharp(5 * sq(x - y)));
  CLAIM(norm(f.gradient(f.minimiser())) == 0);
}

TEST(FixedConstants, HoldForEachComponentAndAreAttained) {
  const Result result = audit(lemma("search.fixed-constants"), quick);
  ASSERT_TRUE(ends_in(Verdict::held, result));
  ASSERT_EQ(result.terms.size(), 2U);
  EXPECT_GT(result.best_constant, 0.999);
}

LEMMA("search.prox") {
  auto f = given.objective("f", convex, proximable);
  Real gamma = given.positive("gamma");
  Vector x = given.point("x");
  Vector z = given.point("z");
  Vector y = f.prox(x, gamma);
  CLAIM(f(y) + (sq(x - y) + sharp(sq(z - y))) / (2 * gamma) <= f(z) + sq(x - z) / (2 * gamma));
}

TEST(Prox, MinimisesItsObjectiveInEveryFamily) {
  EXPECT_TRUE(holds("search.prox", normal));
  EXPECT_TRUE(is_refuted("search.prox", tightened(0.999)));
}

LEMMA("search.long-alternation") {
  auto a = given.sequence("a", 200, positive);
  Real zigzag = minimum(1, 198, [&](int n) { return (a[n] - a[n - 1]) * (a[n] - a[n + 1]); });
  CLAIM(zigzag <= 0);
}

LEMMA("search.long-power-law") {
  auto a = given.sequence("a", 300);
  Real weighted = sum(0, 299, [&](int n) { return a[n] / (n + 1); });
  CLAIM(sq(weighted) <= 1.6 * sum(0, 299, [&](int n) { return sq(a[n]); }));
}

TEST(Sequences, FollowAPatternThroughHundredsOfTerms) {
  EXPECT_TRUE(is_refuted("search.long-alternation", normal));
  EXPECT_TRUE(is_refuted("search.long-power-law", normal));
}

LEMMA("audit.one-claim") {
  Real a = given.real("a");
  Real b = given.real("b");
  CLAIM(sq(a) + sq(b) <= sharp(sq(a)) + sharp(2 * sq(b)));
}

// In doubles the left side can be 1.9 times what it is.
LEMMA("ratio.cancelling") {
  Real a = given.positive("a");
  Real b = given.positive("b");
  CLAIM((a + b) - b <= 2 * a);
}

LEMMA("audit.slack", spare("b.small")) {
  Real a = given.real("a");
  Real b = given.real("b");
  ASSUME("a.small", abs(a) <= 1);
  ASSUME("b.small", abs(b) <= 1);
  CLAIM(sq(a) <= sharp(2 * abs(a)));
  CLAIM(a * b <= sharp((sq(a) + sq(b)) / 2));
}

TEST(Ratios, AreNotInflatedByRounding) {
  EXPECT_NEAR(checked("ratio.cancelling").closest_ratio.value_or(0), 0.5, 1e-12);
}

TEST(Audit, TellsTheTermsOfOneClaimApart) {
  const Result result = audit(lemma("audit.one-claim"), quick);
  ASSERT_EQ(result.terms.size(), 2U);
  EXPECT_GT(result.terms[0].best_constant, 0.99);
  EXPECT_LT(result.terms[1].best_constant, 0.51);
  EXPECT_TRUE(place_of(result.terms[1], result).ends_with(", term 2"));
}

TEST(Audit, GivesEachTermItsOwnConstantAndEachHypothesisItsNeed) {
  const Result result = audit(lemma("audit.slack"), quick);
  ASSERT_EQ(result.terms.size(), 2U);
  EXPECT_LT(result.terms[0].best_constant, 0.5);
  EXPECT_GT(result.terms[0].best_constant, 0.4999);
  EXPECT_GT(result.terms[1].best_constant, 0.9999);
  EXPECT_EQ(result.best_constant, result.terms[0].best_constant);
  EXPECT_EQ(result.hypotheses.at("a.small"), Need::needed);
  EXPECT_EQ(result.hypotheses.at("b.small"), Need::no_counterexample);
}

LEMMA("audit.needless", spare("x.misspelt")) {
  Real x = given.real("x");
  ASSUME("x.small", x <= 1);
  CLAIM(sq(x) >= 0);
}

LEMMA("audit.powerless") { CLAIM(sq(given.real("x")) >= 0); }

TEST(Power, IsLostByALooseTermANeedlessHypothesisOrHavingNeither) {
  const Strings slack = lost_powers(lemma("audit.slack"), quick);
  ASSERT_EQ(slack.size(), 1U);
  EXPECT_TRUE(contains(slack[0], "not refuted at 0.99"));
  const Strings needless = lost_powers(lemma("audit.needless"), quick);
  EXPECT_TRUE(contains(needless.at(0), "no counterexample without x.small"));
  EXPECT_TRUE(contains(needless.at(1), "x.misspelt is listed as spare"));
  EXPECT_TRUE(contains(lost_powers(lemma("audit.powerless"), quick).at(0), "nothing shows"));
}

LEMMA("audit.contradiction") { CLAIM(given.objective("f", lipschitz, strongly_convex).G() <= 0); }

LEMMA("audit.crossed") {
  CLAIM(given.objective("f", strongly_convex(Real(2)), smooth(Real(1))).L() <= 0);
}

TEST(Audit, ReportsHypothesesThatNothingSatisfies) {
  for (const char* id : {"audit.contradiction", "audit.crossed"}) {
    EXPECT_TRUE(ends_in(Verdict::inconclusive, audit(lemma(id), quick), "nothing satisfies"));
  }
}

}  // namespace
}  // namespace tests
