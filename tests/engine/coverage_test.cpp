// No cap is silent: a horizon goes as far as its case can afford, and the verdict says how far.
#include "sgdcheck/report/text.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

using Range = std::pair<int, int>;

template <LemmaScalar Real>
void claim_gd_rate(Given<Real>& given, const std::function<Real(int)>& rate) {
  const int T = given.horizon("T");
  const auto f = given.objective("f", convex, smooth);
  const auto x = given.iterates(f, 1 / f.L(), given.point("x0"), T);
  CLAIM(f.gap(x[T]) <= rate(T) * f.L() * sq(x[0] - f.minimiser()));
}

LEMMA("covered.gd") {
  claim_gd_rate<Real>(given, [](int T) { return Real(1) / (2 * T); });
}
LEMMA("covered.gd-too-fast") {
  claim_gd_rate<Real>(given, [](int T) { return Real(20) / sq(T); });
}

TEST(Coverage, AHorizonWithoutNoiseReachesAThousand) {
  const Result result = checked("covered.gd");
  EXPECT_TRUE(ends_in(Verdict::held, result));
  EXPECT_EQ(result.covered.at("T"), Range(1, 1'000));
  EXPECT_EQ(result.covered.at("d"), Range(1, 64));
  EXPECT_TRUE(contains(verdict_text(result), "T ≤ 1,000, d ≤ 64"));
}

TEST(Coverage, AnErrorThatNeedsEightyStepsIsRefuted) {
  const Result result = checked("covered.gd-too-fast", {});
  EXPECT_TRUE(ends_in(Verdict::refuted, result));
  EXPECT_GT(chosen(result, "T"), 80);
}

// The horizon comes before the noise, and each path is claimed by itself, so none is sampled.
LEMMA("covered.every-path") {
  int T = given.horizon("T");
  const Process<Real, Real> walk{
      {given.real("x0")}, [](auto& state, int /*n*/, auto& dice) { state.value += dice.index(2); }};
  for (const auto& X : tree(walk, T)) {
    CLAIM(X(T) - X(0) <= T + 1);
  }
}

TEST(Coverage, ATreeThatIsTooLargeShortensItsCase) {
  const Result result = checked("covered.every-path");
  EXPECT_TRUE(ends_in(Verdict::held, result));
  EXPECT_EQ(result.covered.at("T"), Range(1, 12));
  EXPECT_EQ(result.edges, Strings{"T"});
}

LEMMA("covered.own-recursion") {
  int T = given.horizon("T");
  auto f = given.objective("f", convex);
  const std::function<Real(const Vector&, int)> least = [&](const Vector& x, int left) {
    return left == 0 ? f.gap(x) : min(least(x / 2, left - 1), least(x / 3, left - 1));
  };
  CLAIM(least(given.point("x"), T) >= -1);
}

TEST(Coverage, SoDoesALemmasOwnRecursion) {
  const Result result = checked("covered.own-recursion");
  EXPECT_TRUE(ends_in(Verdict::held, result));
  EXPECT_LT(result.covered.at("T").second, 25);
}

LEMMA("covered.doubled") {
  Vector x = given.point("x");
  Vector both = Vector::zero(2 * x.size());
  both[0] = x[0];
  CLAIM(sq(both) <= sq(x) + 1);
}

LEMMA("covered.too-wide") { CLAIM(sq(Vector::zero(65)) <= sq(given.point("x"))); }

TEST(Coverage, AVectorThatOutgrowsTheLimitLowersTheDimension) {
  const Result result = checked("covered.doubled");
  EXPECT_TRUE(ends_in(Verdict::held, result));
  EXPECT_EQ(result.covered.at("d"), Range(1, 32));
  EXPECT_TRUE(is_error("covered.too-wide", "dimension = 65"));
}

LEMMA("covered.index") {
  int K = given.index("K", 3, 40);
  CLAIM(given.probability("p") * K <= 41);
}

TEST(Coverage, AnAuthorsOwnLimitIsNoEdge) {
  const Result result = checked("covered.index");
  EXPECT_EQ(result.covered.at("K"), Range(3, 40));
  EXPECT_TRUE(result.edges.empty());
}

LEMMA("covered.one-norm") {
  Vector x = given.point("x");
  CLAIM(sum(0, x.size() - 1, [&](int j) { return abs(x[j]); }) <= 7 * norm(x));
}

TEST(Coverage, AnErrorThatNeedsFiftyDimensionsIsRefuted) {
  EXPECT_GE(chosen(checked("covered.one-norm", {}), "d"), 50);
}

// A rotation grows by 17/16 at each step, and no drawn case of that length meets the assumptions.
LEMMA("covered.assumed-class") {
  int T = given.horizon("T", 1, 24);
  auto F = given.points("F", T);
  std::vector x{given.point("x0")};
  for (int t = 0; t < T; ++t) {
    x.push_back(x[t] - F[t] / 4);
    ASSUME("F.monotone", dot(F[t], x[t]) >= 0);
    ASSUME("F.lipschitz", sq(F[t]) <= sq(x[t]));
  }
  CLAIM(sq(x[T]) <= 2 * sq(x[0]));
}

TEST(Coverage, ALongRunInAClassOfAssumptionsIsReached) {
  EXPECT_GE(chosen(checked("covered.assumed-class", {}), "T"), 12);
}

}  // namespace
}  // namespace tests
