// The step, the run and its answers, and the regulariser, on cases that can be worked on paper.
#include "sgd/sgd.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/text.hpp"

namespace tests {
namespace {

using Vector = sgd::Vector<double>;
using Entries = std::vector<double>;
using Schedule = sgd::Schedule<double>;

// (x - 1)^2 / 2 + 2, as the mean of (x - 1 +- 2)^2 / 2.
sgd::ObjectivePtr<double> parabola() {
  return share(sgd::LeastSquares<double>({Vector{1}}, {1}, sgd::SquaredLoss<double>({2})));
}

sgd::MinibatchOracle<double> exact_gradient() {
  return sgd::MinibatchOracle<double>(parabola(), 2, sgd::Replacement::without);
}

TEST(Method, AStepGoesAgainstTheGradient) {
  EXPECT_EQ(entries(sgd::step(Vector{1, 2}, 0.5, Vector{4, -2})), (Entries{-1, 3}));
}

TEST(Method, ARunTakesTheStepsInOrderAndShowsEachIterateFirst) {
  sgd::RandomDice<double> dice(1);
  const Entries sizes{0.5, 0.25, 2};
  std::vector<std::pair<int, double>> seen;
  const Vector last = sgd::run(
      exact_gradient(), [&](int n) { return sizes.at(n); }, Vector{9}, 3, dice,
      [&](int n, const Vector& x) { seen.emplace_back(n, x[0]); });
  EXPECT_EQ(seen, (std::vector<std::pair<int, double>>{{0, 9}, {1, 5}, {2, 4}}));
  EXPECT_EQ(last[0], -2);
}

TEST(Method, ARunOfNoStepsStaysAtItsStart) {
  sgd::RandomDice<double> dice(1);
  EXPECT_EQ(sgd::run(exact_gradient(), Schedule::constant(1), Vector{9}, 0, dice)[0], 9);
}

TEST(Method, EachStepDrawsAfresh) {
  const auto f = share(sgd::HuberDistance<Interval>(sgd::Region<Interval>::point({0}), 100));
  const sgd::AdditiveOracle<Interval> oracle(f, share(sgd::FiniteNoise<Interval>::symmetric({4})));
  const auto law = exact_law([&](sgd::Dice<Interval>& dice) {
    return sgd::run(oracle, sgd::Schedule<Interval>::constant(0.5), {4}, 2, dice)[0];
  });
  const Interval quarter = fraction(1, 4);
  EXPECT_EQ(
      law, (std::map<Interval, Interval>{{-2, quarter}, {0, quarter}, {2, quarter}, {4, quarter}}));
}

// With steps 1 / (n + 1) the iterate is the mean of n fair draws of -1 or 3.
TEST(Method, ANoisyRunReachesTheMinimiserAndRepeats) {
  constexpr int steps = 100'000;
  const auto end_of_run = [](std::uint64_t seed) {
    sgd::RandomDice<double> dice(seed);
    return sgd::run(sgd::MinibatchOracle<double>(parabola()), Schedule::power(1, 1, 1), Vector{50},
                    steps, dice)[0];
  };
  EXPECT_NEAR(end_of_run(1), 1, 4 * sampling_slack(steps));
  EXPECT_EQ(end_of_run(1), end_of_run(1));
  EXPECT_NE(end_of_run(1), end_of_run(2));
}

TEST(Method, TheAverageWeighsTheIterates) {
  sgd::Average<double> average;
  average.add({100, 100}, 0);
  average.add({4, 0}, 1);
  EXPECT_EQ(entries(average.value()), (Entries{4, 0}));
  average.add({0, 8}, 3);
  EXPECT_EQ(entries(average.value()), (Entries{1, 6}));
}

TEST(Method, TheRandomTimeIsProportionalToTheStep) {
  const auto law = exact_law([](sgd::Dice<Interval>& dice) {
    return sgd::random_time(sgd::Schedule<Interval>::power(1, 1, 1), 3, dice);
  });
  EXPECT_EQ(law, (std::map<int, Interval>{
                     {0, fraction(6, 11)}, {1, fraction(3, 11)}, {2, fraction(2, 11)}}));
}

TEST(Regulariser, WeightDecayAddsTheSquaredNormOverTwoC) {
  const auto f = sgd::Regularised<double>::towards_origin(parabola(), 0.25);
  EXPECT_EQ(f.value({3}), 4 + 18);
  EXPECT_EQ(f.gradient({3})[0], 2 + 12);
  EXPECT_EQ(f.component_gradient(0, {3})[0], 4 + 12);
  EXPECT_EQ(f.curvature({0}, {2}).value().high, 20);
  EXPECT_EQ(f.constants().L, 5);
  EXPECT_EQ(f.constants().mu, 5);
}

TEST(Regulariser, WeightDecayMovesTheMinimiserAndGivesUpG) {
  const auto distance = share(sgd::Distance<double>(sgd::Region<double>::point({1})));
  const auto f = sgd::Regularised<double>::towards_origin(distance, 1);
  EXPECT_FALSE(f.constants().G);
  EXPECT_EQ(f.constants().minimum, 0.5);
  EXPECT_EQ(f.nearest_minimiser({0})[0], 1);

  const auto without_prox = sgd::Regularised<double>::towards_origin(parabola(), 1);
  EXPECT_TRUE(
      contains(refusal([&] { return without_prox.nearest_minimiser({0}); }), "no minimiser"));
}

TEST(Regulariser, CentredOnTheMinimiserItKeepsThat) {
  const auto f = sgd::Regularised<double>::towards_minimiser(parabola(), 3);
  EXPECT_EQ(f.nearest_minimiser({7})[0], 1);
  EXPECT_EQ(f.value({1}), 2);
  EXPECT_EQ(f.constants().minimum, 2);
  EXPECT_EQ(f.value({3}), 10);
  EXPECT_EQ(f.growth(2), 8);
}

TEST(Regulariser, ANonconvexObjectiveDoesNotBecomeStronglyConvex) {
  const auto waves = share(sgd::CosineSum<double>({Vector{1}}, {0}));
  const auto f = sgd::Regularised<double>::towards_minimiser(waves, 0.5);
  EXPECT_EQ(f.constants().shape, sgd::Shape::nonconvex);
  EXPECT_EQ(f.constants().mu, 0);
}

}  // namespace
}  // namespace tests
