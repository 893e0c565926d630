// What every registered family declares, under the engine's own search. A new family is covered
// as soon as it registers.
#include "sgd/objectives/distance.hpp"
#include "sgd/objectives/losses.hpp"
#include "sgdcheck/check/workers.hpp"
#include "sgdcheck/given/family.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

// The search is spread over all the families, so it gets the full effort.
const Settings thorough{};

// f(y) - f(x) - <grad f(x), y - x>
template <LemmaScalar Real>
Real excess(const GivenObjective<Real>& f, const sgd::Vector<Real>& x, const sgd::Vector<Real>& y) {
  return f(y) - f(x) - dot(f.gradient(x), y - x);
}

LEMMA("family.G") {
  auto f = given.objective("f", lipschitz);
  Vector x = given.point("x");
  Vector y = given.point("y");
  int i = given.index("i", 0, f.components() - 1);
  CLAIM(norm(f.component_gradient(i, x)) <= sharp(f.G()));
  CLAIM(abs(f.component(i, y) - f.component(i, x)) <= f.G() * norm(y - x));
}

TEST(Families, GBoundsEveryComponent) { EXPECT_TRUE(holds("family.G", thorough)); }

LEMMA("family.L") {
  auto f = given.objective("f", smooth);
  Vector x = given.point("x");
  Vector s = given.point("s");
  CLAIM(norm(f.gradient(x + s) - f.gradient(x)) <= sharp(f.L()) * norm(s));
}

TEST(Families, LBoundsTheChangeOfTheGradient) { EXPECT_TRUE(holds("family.L", thorough)); }

LEMMA("family.mu") {
  auto f = given.objective("f", strongly_convex);
  Vector x = given.point("x");
  Vector s = given.point("s");
  CLAIM(f.mu() > 0);
  CLAIM(excess(f, x, x + s) >= sharp(f.mu()) * sq(s) / 2);
}

TEST(Families, MuBoundsTheCurvatureFromBelow) { EXPECT_TRUE(holds("family.mu", thorough)); }

LEMMA("family.growth") {
  auto f = given.objective("f", convex, growing);
  Vector x = given.point("x");
  Real rho = given.probability("share") * f.distance(x);
  CLAIM(f(x) - f.minimum() >= sharp(f.growth(rho)));
  CLAIM(f.growth(rho) >= 0);
}

TEST(Families, GrowthBoundsTheRiseFromTheMinimisers) {
  EXPECT_TRUE(holds("family.growth", thorough));
}

LEMMA("family.minimum") {
  auto f = given.objective("f");
  Vector x = given.point("x");
  CLAIM(f(x) >= f.minimum());
  CLAIM(f(f.minimiser()) == f.minimum());
  CLAIM(f(f.nearest_minimiser(x)) == f.minimum());
  CLAIM(f.distance(x) <= norm(x - f.minimiser()));
}

TEST(Families, TheMinimumIsAttainedAndNeverUndercut) {
  EXPECT_TRUE(holds("family.minimum", thorough));
}

// No enclosure can tell the direction from the set to a point on it, but the value needs none.
TEST(Families, IntervalsCanEvaluateADistanceAtItsOwnProjection) {
  const auto origin = sgd::Region<Interval>::point({0, 0});
  const sgd::Vector<Interval> projection = origin.project({1, 1});
  EXPECT_LT(sgd::Distance(origin).value(projection).upper_end(), 1e-90);
  EXPECT_LT(sgd::HuberDistance<Interval>(origin, 1).value(projection).upper_end(), 1e-90);
}

LEMMA("family.convex") {
  auto f = given.objective("f", convex);
  Vector x = given.point("x");
  Vector y = given.point("y");
  Real t = given.probability("t");
  CLAIM(f(t * x + (1 - t) * y) <= t * f(x) + (1 - t) * f(y));
}

TEST(Families, ConvexOnesLieBelowTheirChords) { EXPECT_TRUE(holds("family.convex", thorough)); }

LEMMA("family.curvature") {
  auto f = given.objective("f", twice_differentiable);
  Vector x = given.point("x");
  Vector s = given.point("s");
  Real from = given.probability("from");
  Real length = given.probability("length") * (1 - from);

  // The mean of s' H s over any part of the segment, times the part's length.
  Real turn = dot(f.gradient(x + (from + length) * s) - f.gradient(x + from * s), s);
  sgd::Range<Real> range = f.curvature(x, s);
  CLAIM(turn >= length * range.low);
  CLAIM(turn <= length * sharp(range.high));
}

TEST(Families, CurvatureEnclosesTheHessianAlongASegment) {
  EXPECT_TRUE(holds("family.curvature", thorough));
}

LEMMA("family.smooth-differences") {
  auto f = given.objective("f", smooth);
  Vector x = given.point("x");
  Vector s = given.point("s");
  CLAIM(abs(excess(f, x, x + s)) <= f.L() * sq(s) / 2);
}

TEST(Families, SmoothGradientsMatchFiniteDifferences) {
  EXPECT_TRUE(holds("family.smooth-differences", thorough));
}

LEMMA("family.convex-differences") {
  auto f = given.objective("f", convex);
  Vector x = given.point("x");
  Vector s = given.point("s");
  CLAIM(dot(f.gradient(x), s) <= f(x + s) - f(x));
  CLAIM(dot(f.gradient(x), s) >= f(x) - f(x - s));
}

TEST(Families, SubgradientsLieBetweenTheOneSidedDifferences) {
  EXPECT_TRUE(holds("family.convex-differences", thorough));
}

TEST(Families, EachConstantIsRefutedOnceItIsOffByAThousandth) {
  for (const char* id :
       {"family.G", "family.L", "family.mu", "family.growth", "family.curvature"}) {
    EXPECT_TRUE(is_refuted(id, tightened(0.999, thorough)));
  }
}

// ln(1 + z^2), whose steepest slope is 1 and whose greatest curvature is 2.
template <LemmaScalar S>
struct UnderstatedLoss : sgd::CauchyLoss<S> {
  [[nodiscard]] sgd::LossConstants<S> constants(int /*rows*/) const {
    return {.shape = sgd::Shape::nonconvex, .steepest = S(99) / 100, .curvature = S(198) / 100};
  }
};

Result check_with_a_faulty_family(const Lemma& lemma) {
  register_family({"understated", 100, {Property::lipschitz, Property::smooth}},
                  []<class S>(const ObjectiveRequest& request) {
                    const auto row = sgd::Vector<S>::axis(request.dimension, 0);
                    return DrawnObjective<S>{
                        share(sgd::RidgeSum<S, UnderstatedLoss<S>>({row}, 0 * row)), "understated"};
                  });
  return check(lemma, thorough);
}

// Worker processes keep the faulty family from the other tests.
TEST(Families, ANewFamilyThatUnderstatesAConstantIsCaught) {
  const std::vector<Result> results = Workers{.task = check_with_a_faulty_family}.run(
      std::vector{lemma("family.G"), lemma("family.L")});
  EXPECT_TRUE(ends_in(Verdict::error, results.at(0), "f.lipschitz"));
  EXPECT_TRUE(ends_in(Verdict::error, results.at(1), "f.smooth"));
}

}  // namespace
}  // namespace tests
