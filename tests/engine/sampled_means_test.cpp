// Long noisy runs: a mean is refuted from sampled paths only where that is sound.
#include "sgdcheck/search/sampled_means.hpp"

#include "sgdcheck/expect/confidence.hpp"
#include "sgdcheck/report/text.hpp"
#include "tests/support/lemmas.hpp"

namespace tests {
namespace {

// The share of experiments in which the limit passes a mean of 1.
double share_of_alarms(const std::function<double(double)>& quantile, double level) {
  constexpr int experiments = 1'500;
  sgd::RandomBits bits(1);
  std::vector<double> draws(60);
  int alarms = 0;
  for (int experiment = 0; experiment < experiments; ++experiment) {
    std::ranges::generate(draws, [&] { return quantile(bits.fraction()); });
    alarms += lower_limit_of_mean(draws, level) > 1 ? 1 : 0;
  }
  return 1.0 * alarms / experiments;
}

// The level is shared among 2,100 stakes, of which 15 are ever tried, so this one leaves each 1/50.
TEST(MeanLimit, KeepsItsLevelWhereAlarmsCanBeCounted) {
  constexpr double level = 2'100.0 / 50;
  constexpr double most = 15.0 / 50;
  const auto rare_jump = [](double u) { return u < 0.01 ? 100.0 : 0.0; };
  const auto no_variance = [](double u) { return std::pow(u, -1 / 1.2) / 6; };
  const auto exponential = [](double u) { return -std::log(u); };
  for (const auto& quantile : {+rare_jump, +no_variance, +exponential}) {
    EXPECT_LE(share_of_alarms(quantile, level), most / 5);
    EXPECT_EQ(share_of_alarms(quantile, refuting_level), 0);
  }
  EXPECT_GT(share_of_alarms(exponential, level), 0);
}

TEST(MeanLimit, NearsTheMeanOfManyDraws) {
  EXPECT_NEAR(lower_limit_of_mean(std::vector(100'000, 3.0), refuting_level), 3, 0.01);
  EXPECT_EQ(lower_limit_of_mean(std::vector(100, 0.0), refuting_level), 0);
}

template <LemmaScalar Real>
Process<Real, Real> walk(const Real& size) {
  return {{0}, [size](auto& state, int /*n*/, auto& dice) {
            state.value += dice.index(2) == 0 ? size : -size;
          }};
}

template <LemmaScalar Real>
void claim_of_spread(Given<Real>& given, int T, const Real& steps) {
  const Real size = given.positive("size");
  CLAIM(E(tree(walk(size), T), [&](const auto& X) { return sq(X(T)); }) <= steps * sq(size));
}

LEMMA("means.spread") {
  int T = given.horizon("T");
  claim_of_spread(given, T, Real(T));
}
LEMMA("means.bounded-spread") { claim_of_spread(given, given.horizon("T"), Real(30)); }
LEMMA("means.fixed-horizon") { claim_of_spread(given, 60, Real(20)); }

LEMMA("means.escape") {
  int T = given.horizon("T");
  auto leaves = [&](const auto& X) { return ever(0, T, [&](int t) { return abs(X(t)) > 15; }); };
  CLAIM(P(tree(walk(given.probability("size")), T), leaves) <= 0.1);
}

TEST(SampledMeans, ATightTrueLemmaHoldsToAThousandSteps) {
  const Result result = checked("means.spread");
  EXPECT_TRUE(ends_in(Verdict::held, result));
  EXPECT_EQ(result.covered.at("T").second, 1'000);
  EXPECT_TRUE(contains(verdict_text(result), "T ≤ 1,000 (noise sampled past 12)"));
}

TEST(SampledMeans, ALongRunRefutesAndSaysHow) {
  for (const char* id : {"means.bounded-spread", "means.fixed-horizon", "means.escape"}) {
    const Result result = checked(id, {});
    ASSERT_TRUE(ends_in(Verdict::refuted, result));
    EXPECT_GT(result.example.value().claim.value().evidence.value().horizon, 30);
    EXPECT_TRUE(contains(verdict_text(result), "sampled, false-alarm level 1e-15"));
  }
}

Outcome on_paths(std::string_view id, int T, int paths) {
  return Evaluator(lemma(id), {}).in_intervals({}, with_paths({{"T", {}, {1.0 * T}}}, paths));
}

TEST(SampledMeans, TheSideThatRefutesIsALowerLimitAndRepeats) {
  const double limit = on_paths("means.spread", 20, 2'000).claims.at(0).left;
  EXPECT_GT(limit, 12);
  EXPECT_LT(limit, 20);
  EXPECT_EQ(on_paths("means.spread", 20, 2'000).claims.at(0).left, limit);
}

// Each of these is true, and yet a sample is likely to break it. A rare fall has the mean -10.
template <LemmaScalar Real>
Process<Real, Real> rare_fall(const std::function<void(const Real&)>& on_step = [](const Real&) {
}) {
  return {{0}, [on_step](auto& state, int /*n*/, auto& dice) {
            state.value += dice.coin(Real(1) / 1'000'000'000) ? -Real(11'000'000'000) : Real(1);
            on_step(state.value);
          }};
}

LEMMA("unsound.no-floor") {
  int T = given.horizon("T");
  CLAIM(E(tree(rare_fall<Real>(), T), [&](const auto& X) { return X(T); }) <= 0);
}

LEMMA("unsound.by-hand") {
  int T = given.horizon("T");
  auto paths = tree(rare_fall<Real>(), T);
  Real total = 0;
  for (std::size_t i = 0; i < paths.values.size(); ++i) {
    total += paths.probabilities[i] * paths.values[i](T);
  }
  CLAIM(total <= 0);
}

LEMMA("unsound.greatest-value") {
  int T = given.horizon("T");
  auto paths = tree(rare_fall<Real>(), T);
  CLAIM(E(paths, [&](const auto& X) { return abs(X(T)); }) <=
        sup(paths, [&](const auto& X) { return max(-X(T), 0); }));
}

LEMMA("unsound.side-effect") {
  int T = given.horizon("T");
  Real largest = 0;
  auto paths = tree(rare_fall<Real>([&](const Real& x) { largest = max(largest, abs(x)); }), T);
  CLAIM(E(paths, [&](const auto& X) { return abs(X(T)); }) <= largest / 100);
}

LEMMA("unsound.assumed-in-a-step") {
  int T = given.horizon("T");
  auto paths = tree(rare_fall<Real>([&](const Real& x) { given.assume(x > 0); }), T);
  CLAIM(E(paths, [&](const auto& X) { return abs(X(T)); }) <= 1);
}

LEMMA("unsound.assumed-of-each-path") {
  int T = given.horizon("T");
  auto paths = tree(rare_fall<Real>(), T);
  for (const auto& X : paths) {
    given.assume(X(T) > 0);
  }
  CLAIM(E(paths, [&](const auto& X) { return abs(X(T)); }) <= 1);
}

bool is_worth_sampling(std::string_view id) {
  Evaluator evaluator(lemma(id), {});
  const Outcome sampled = evaluator.in_doubles(with_paths({{"T", {}, {20}}}, 10));
  return SampledMeans(evaluator, 1).is_worth_sampling(sampled.record, sampled.claims.at(0));
}

TEST(SampledMeans, WhatARarePathCouldUndoIsNotSampled) {
  EXPECT_TRUE(is_worth_sampling("means.spread"));
  for (const char* id :
       {"unsound.no-floor", "unsound.by-hand", "unsound.greatest-value", "unsound.side-effect",
        "unsound.assumed-in-a-step", "unsound.assumed-of-each-path"}) {
    EXPECT_FALSE(is_worth_sampling(id)) << id;
  }
  EXPECT_TRUE(contains(verdict_text(checked("unsound.no-floor")), "T ≤ 12"));
}

}  // namespace
}  // namespace tests
