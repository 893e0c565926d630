// Lanes against single paths, for every family, noise and sampler, on every instruction set.
#include <set>

#include "bench/families.hpp"
#include "sgd/sgd.hpp"
#include "sgdcheck/search/evaluator.hpp"
#include "sgdcheck/search/fresh_cases.hpp"
#include "tests/support/lemmas.hpp"
#include "tests/support/paths.hpp"

namespace tests {
namespace {

using sgd::share;
using Vector = sgd::Vector<double>;
using Function = sgd::ObjectivePtr<double>;
using Oracles = std::map<std::string, sgd::OraclePtr<double>>;

// The second block is not full.
constexpr Ensemble some_paths{.count = 37, .horizon = 120};

Oracles oracles_of(const Function& f) {
  using Finite = sgd::FiniteNoise<double>;
  const int d = f->dimension();
  const Vector w = Vector::constant(d, 0.3) + Vector::axis(d, 0);
  const auto plus = [&](auto noise) { return share(sgd::AdditiveOracle<double>(f, share(noise))); };
  const auto batch = [&](int size, sgd::Replacement replacement) {
    return share(sgd::MinibatchOracle<double>(f, std::min(size, f->components()), replacement));
  };
  Oracles all{{"exact", plus(Finite::none(d))},
              {"skewed", plus(Finite::skewed(w, 0.2))},
              {"finite", plus(Finite({w, 2 * w, -w, 0.5 * w}, {1, 0, 3, 2}))},
              {"uniform", plus(sgd::UniformNoise<double>(d, 1))},
              {"narrow uniform", plus(sgd::UniformNoise<double>(d, 0.3))},
              {"state-dependent",
               plus(sgd::StateDependentNoise<double>(share(Finite::symmetric(w)), w, 0.5, 2))},
              {"index", batch(1, sgd::Replacement::with)},
              {"with replacement", batch(3, sgd::Replacement::with)},
              {"without replacement", batch(2, sgd::Replacement::without)}};
  if (const auto G = f->constants().G) {
    all["two-point"] = share(sgd::TwoPointOracle<double>(f, *G + 0.5));
  }
  return all;
}

Run<double> run_of(const sgd::OraclePtr<double>& oracle, int d) {
  const Steps<double> eps(sgd::Schedule<double>::power(0.5, 1, 0.75), {0.3, 0});
  return Given<double>::run(GivenOracle<double>(oracle), eps, Vector::constant(d, 1));
}

// A tolerance of zero asks for the same bits.
void expect_same_paths(const Function& f, const sgd::OraclePtr<double>& oracle, double tolerance,
                       const Ensemble& paths = some_paths) {
  const auto summary = [&](const auto& X) {
    const int M = paths.horizon;
    const auto x = X(M);
    const auto nearest = f->growth(1) > 0 ? f->nearest_minimiser(x) : x;
    return std::array{x[0], sq(X.memory(M)), f->value(x), sq(x - nearest),
                      sum(0, M, [&](auto n) { return sq(X(n)); })};
  };
  const Run<double> process = run_of(oracle, f->dimension());
  const std::vector<double> alone = all_of(observe(process, paths, summary));
  const std::vector<double> together = on_every_set(process, paths, summary);
  ASSERT_EQ(together.size(), alone.size());
  for (std::size_t i = 0; i < alone.size(); ++i) {
    ASSERT_NEAR(together[i], alone[i], tolerance * (1 + std::abs(alone[i]))) << "reading " << i;
  }
}

// Lanes have series of their own for what libm computes. Each errs by about 1e-16 a step.
double tolerance_of(const std::string& family) {
  const std::set<std::string> with_libm{"cauchy-regression", "cosine-sum", "log-sum-exp",
                                        "logistic", "network"};
  return with_libm.contains(family) ? 1e-12 : 0;
}

class Family : public testing::TestWithParam<std::string> {};

TEST_P(Family, TakesTheSamePathsOnLanesWithEveryOracle) {
  for (const auto& [d, rows] : {std::pair(1, bench::Rows::dense), std::pair(3, bench::Rows::dense),
                                std::pair(8, bench::Rows::identity)}) {
    const Function f = bench::objective(GetParam(), d, rows);
    for (const auto& [name, oracle] : oracles_of(f)) {
      SCOPED_TRACE(name + ", d = " + std::to_string(d));
      // Two-point noise turns with the gradient, so it magnifies a last bit at every step.
      const double tolerance = tolerance_of(GetParam());
      const bool magnifies = name == "two-point" && tolerance > 0;
      expect_same_paths(f, oracle, tolerance, magnifies ? Ensemble{1'000, 5} : some_paths);
    }
  }
}

TEST_P(Family, TakesTheSamePathsInTheLargestDimension) {
  const Function f = bench::objective(GetParam(), sgd::max_dimension, bench::Rows::identity);
  expect_same_paths(f, oracles_of(f).at("uniform"), tolerance_of(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Lanes, Family, testing::ValuesIn(bench::families()), [](const auto& test) {
  std::string name = test.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Lanes, ScaledAndRegularisedObjectivesTakeTheSamePaths) {
  const Function scaled =
      share(sgd::Scaled<double>(0.7, bench::objective("huber-regression", 20, bench::Rows::dense)));
  const Function f = share(sgd::Regularised<double>::towards_minimiser(scaled, 0.1));
  expect_same_paths(scaled, oracles_of(scaled).at("two-point"), 0);
  expect_same_paths(f, oracles_of(f).at("index"), 0);
}

TEST(Lanes, ANetworkWithTrainedOutputsTakesTheSamePaths) {
  const Function f = share(sgd::Network<double>::with_trained_outputs(
      {{1, 0.5}, {-1, 2}}, 2, {0.1, 0.2, -0.3, 0.4, 0.5, -0.6}));
  expect_same_paths(f, oracles_of(f).at("index"), tolerance_of("network"));
}

struct SteepOnDoublesAlone : sgd::CauchyLoss<double> {
  [[nodiscard]] double slope(double z, sgd::Term term) const {
    return 2 * CauchyLoss::slope(z, term);
  }
};

TEST(Lanes, AnObjectiveWithoutAFormulaOnLanesIsDrawnOneByOne) {
  const Function f = share(sgd::RidgeSum<double, SteepOnDoublesAlone>({Vector{1}}, {0}));
  const auto process = run_of(oracles_of(f).at("uniform"), 1);
  const auto last = [](const auto& X) { return X(some_paths.horizon)[0]; };
  const Observed observed = observe(process, some_paths, on_lanes(last));
  EXPECT_EQ(observed.paths_on_lanes(), 0);
  EXPECT_TRUE(contains(observed.why_one_by_one(), "the objective has no formula on lanes"));
  EXPECT_EQ(all_of(observed), all_of(observe(process, some_paths, last)));
}

int processes_compared = 0;

// A drawn process may overflow, and then the case ends here.
template <LemmaScalar Real, class Value, class Memory>
void compare_drawn(const Process<Real, Value, Memory>& process) {
  if constexpr (std::same_as<Real, double>) {
    const auto last = [](const auto& X) { return X(some_paths.horizon); };
    const std::vector<double> alone = all_of(observe(process, some_paths, last));
    const Observed together = observe(process, some_paths, on_lanes(last));
    EXPECT_EQ(all_of(together), alone);
    processes_compared += together.paths_on_lanes() == some_paths.count ? 1 : 0;
  }
}

LEMMA("lanes.drawn", only_sampled) {
  const sgd::Rows<Real> a{{1, 2}, {0, 1}};
  auto f = given.objective("f", sgd::SplitHuber<Real>(a, {0, 1}, sgd::SplitHuberLoss<Real>(1)), "",
                           lipschitz);
  auto eps = given.steps("eps");
  compare_drawn(given.run(given.oracle("g", f), eps, given.point("x0")));
  compare_drawn(given.run(given.minibatch("i", f), eps, {1, 1}));
  compare_drawn(given.random_points("A"));
  compare_drawn(given.process("Y", nonnegative, supermartingale));
  compare_drawn(given.process("Z"));
}

TEST(Lanes, DrawnOraclesAndProcessesTakeTheSamePaths) {
  constexpr int count = 200;
  Evaluator evaluator(lemma("lanes.drawn"), {.regime = Regime::sampled});
  FreshCases cases(1, [&](ChoiceSource& source) { return evaluator.in_doubles({}, &source); });
  processes_compared = 0;
  for (int drawn = 0; drawn < count; ++drawn) {
    cases.next();
  }
  EXPECT_GT(processes_compared, 9 * 5 * count / 10);
}

// More values than registers, read in any order, and every one of them moved at each step.
TEST(Lanes, RandomProgramsGiveTheSameBitsAsDoubles) {
  using State = std::array<double, 12>;
  for (std::uint64_t program = 0; program < 40; ++program) {
    const auto update = [program](auto& state, auto n, auto& dice) {
      sgd::RandomBits choices(program);
      std::vector values(state.value.begin(), state.value.end());
      values.push_back(of_time(n, [](int m) { return 1.0 / (m + 1); }));
      const auto any = [&] { return values[choices.below(std::ssize(values))]; };
      for (int line = 0; line < 60; ++line) {
        const auto a = any();
        const auto b = any();
        const auto c = any();
        const decltype(values) results{a + b,
                                       a - b,
                                       a * b,
                                       a / (1 + sq(b)),
                                       sqrt(abs(a)),
                                       min(a, b),
                                       max(0.25, b),
                                       select(a < b, c, a),
                                       select(a <= b || b == c, 0.5, c),
                                       a + dice.uniform(),
                                       0.75 - a};
        values.push_back(clamp(results[choices.below(std::ssize(results))], -2, 2));
      }
      std::ranges::generate(state.value, any);
    };
    const Process<double, State> process{{{1, 0.5, -1, 2, 0, 0.1}}, on_lanes(update)};
    const auto last = [](const auto& X) { return X(some_paths.horizon); };
    EXPECT_EQ(on_every_set(process, some_paths, last), all_of(observe(process, some_paths, last)))
        << "program " << program;
  }
}

// The function at arguments of every size up to `largest`, and of both signs if `least` is
// negative.
template <class Function>
void expect_within_four_ulps(double least, double largest, const Function& function) {
  const Process<double, double> arguments{{0}, on_lanes([=](auto& state, auto /*n*/, auto& dice) {
                                            const auto spread = dice.uniform();
                                            const auto size = sq(sq(sq(dice.uniform())));
                                            state.value = select(spread < 0, least, largest) *
                                                          abs(spread) * size;
                                          })};
  const Ensemble paths{.count = 20'000, .horizon = 1};
  const auto value = [&](const auto& X) { return function(X(1)); };
  const std::vector<double> by_libm = all_of(observe(arguments, paths, value));
  const std::vector<double> by_series = on_every_set(arguments, paths, value);
  for (std::size_t i = 0; i < by_libm.size(); ++i) {
    ASSERT_NEAR(by_series[i], by_libm[i], 4 * 0x1p-52 * std::abs(by_libm[i]));
  }
}

TEST(Lanes, ElementaryFunctionsAgreeWithLibm) {
  expect_within_four_ulps(-700, 700, [](const auto& x) { return exp(x); });
  expect_within_four_ulps(-1e4, 700, [](const auto& x) { return expm1(x); });
  expect_within_four_ulps(1e-6, 1e9, [](const auto& x) { return log(x); });
  expect_within_four_ulps(-1, 1e4, [](const auto& x) { return log1p(x); });
  expect_within_four_ulps(-1e6, 1e6, [](const auto& x) { return sin(x); });
  expect_within_four_ulps(-1e6, 1e6, [](const auto& x) { return cos(x); });
  expect_within_four_ulps(-30, 1e4, [](const auto& x) { return tanh(x); });
}

TEST(Lanes, AnAngleTooLargeForTheSeriesIsLeftToLibm) {
  const auto sine = [](const auto& X) { return sin(1e12 * X(some_paths.horizon)); };
  const Observed observed = observe(fair_walk(), some_paths, on_lanes(sine));
  EXPECT_EQ(observed.paths_on_lanes(), 0);
  EXPECT_EQ(all_of(observed), all_of(observe(fair_walk(), some_paths, sine)));
}

}  // namespace
}  // namespace tests
