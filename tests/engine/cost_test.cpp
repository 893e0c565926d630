// A long run in many dimensions must not take minutes in intervals.
#include "sgdcheck/search/evaluator.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

int evaluations_in_intervals = 0;

// No precision can decide the comparison.
LEMMA("cost.undecidable") {
  const int roots = given.index("roots", 1, 2'000'000);
  evaluations_in_intervals += std::same_as<Real, Interval> ? 1 : 0;
  const Real third = sqrt(Real(2)) / 3;
  Real total = 0;
  for (int n = 0; n < roots; ++n) {
    total += third;
  }
  CLAIM((total < roots * third ? total : Real(0)) >= 0);
}

int precisions_tried(int roots, Evaluator::Purpose purpose) {
  evaluations_in_intervals = 0;
  Evaluator evaluator(lemma("cost.undecidable"), {}, purpose);
  EXPECT_EQ(evaluator.in_intervals({}, {{"roots", {}, {1.0 * roots}}}).ending, Ending::undecided);
  EXPECT_GT(evaluator.work(), roots);
  return evaluations_in_intervals;
}

TEST(Cost, PrecisionIsRaisedOnlyWhileThatIsCheapForThePurpose) {
  EXPECT_EQ(precisions_tried(10, Evaluator::Purpose::figure), 3);
  EXPECT_EQ(precisions_tried(300'000, Evaluator::Purpose::figure), 1);
  EXPECT_EQ(precisions_tried(300'000, Evaluator::Purpose::verdict), 3);
}

LEMMA("cost.answers") {
  auto f = given.objective("f", strongly_convex, smooth);
  Vector x = given.point("x");
  for (int n = given.index("answers"); n > 0; --n) {
    CLAIM(f.gap(x) >= 0);
  }
}

long work_of_an_answer(int d) {
  Evaluator evaluator(lemma("cost.answers"), {});
  const auto work = [&](double answers) {
    return evaluator
        .in_doubles(
            {{"d", {}, {1.0 * d}}, {"f.family", {}, {}, "log-sum-exp"}, {"answers", {}, {answers}}})
        .work;
  };
  return work(2) - work(1);
}

TEST(Cost, AnAnswerIsChargedForItsDataMatrix) {
  EXPECT_GT(work_of_an_answer(64), 50 * work_of_an_answer(2));
}

}  // namespace
}  // namespace tests
