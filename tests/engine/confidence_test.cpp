// Chance never refutes: the level of the binomial test, and sampled claims from end to end.
#include "sgdcheck/expect/confidence.hpp"

#include "tests/support/lemmas.hpp"
#include "tests/support/numbers.hpp"

namespace tests {
namespace {

// P(at least `hits`), summed here so that it owes nothing to Boost.
double upper_tail(int hits, int paths, double p) {
  double total = 0;
  for (int k = hits; k <= paths; ++k) {
    total += std::exp(std::lgamma(paths + 1) - std::lgamma(k + 1) - std::lgamma(paths - k + 1) +
                      k * std::log(p) + (paths - k) * std::log1p(-p));
  }
  return total;
}

int fewest_hits_to_reject(int paths, double bound, double level) {
  int hits = 0;
  while (hits <= paths && !rejects(hits, paths, bound, level)) {
    ++hits;
  }
  return hits;
}

TEST(Confidence, TheTestSpendsItsLevelAndNoMore) {
  for (const double level : {0.05, 1e-6, refuting_level}) {
    for (const double bound : {0.01, 0.3, 0.5, 0.9}) {
      for (const int paths : {10, 60, 400}) {
        const int hits = fewest_hits_to_reject(paths, bound, level);
        SCOPED_TRACE(testing::Message() << level << ' ' << bound << ' ' << paths);
        EXPECT_LE(upper_tail(hits, paths, bound), level);
        EXPECT_GT(upper_tail(hits - 1, paths, bound), level);
      }
    }
  }
}

TEST(Confidence, CountedFalseAlarmsMatchTheLevel) {
  constexpr int experiments = 20'000;
  constexpr int paths = 100;
  constexpr double p = 0.3;
  constexpr double level = 0.12;
  sgd::RandomDice<double> dice(1);
  int alarms = 0;
  for (int experiment = 0; experiment < experiments; ++experiment) {
    const int hits = sum(1, paths, [&](int /*path*/) { return dice.coin(p) ? 1 : 0; });
    alarms += rejects(hits, paths, p, level) ? 1 : 0;
  }
  // Counts are whole, so the true rate is a little below the level: P(36 or more) = 0.116.
  const double rate = 1.0 * alarms / experiments;
  EXPECT_NEAR(rate, upper_tail(36, paths, p), sampling_slack(experiments));
  EXPECT_LE(rate, level + sampling_slack(experiments));
}

TEST(Confidence, TheLimitHasItsClosedFormsAtTheExtremes) {
  EXPECT_EQ(lower_limit(0, 50, 0.05), 0);
  EXPECT_NEAR(lower_limit(50, 50, 1e-15), std::pow(1e-15, 1.0 / 50), 1e-14);
  EXPECT_NEAR(lower_limit(1, 50, 0.05), 1 - std::pow(0.95, 1.0 / 50), 1e-14);
}

TEST(Confidence, FiftyPathsAreTheFewestThatCanRefuteAHalf) {
  EXPECT_TRUE(rejects(50, 50, 0.5, refuting_level));
  EXPECT_FALSE(rejects(49, 49, 0.5, refuting_level));
  EXPECT_FALSE(rejects(100'000, 100'000, 1, refuting_level));
}

TEST(Confidence, ThePathsThatAreAskedForSuffice) {
  for (const double bound : {0.0, 0.01, 0.5, 0.9}) {
    const double frequency = (1 + bound) / 2;
    const int paths = paths_to_reject(frequency, bound, 100'000).value();
    const auto hits = static_cast<int>(std::ceil(frequency * paths));
    EXPECT_TRUE(rejects(hits, paths, bound, refuting_level)) << bound;
  }
  EXPECT_FALSE(paths_to_reject(0.5, 0.5, 100'000));
  EXPECT_FALSE(paths_to_reject(0.51, 0.5, 100));
}

// The chance that a coin shows heads at its last throw.
template <LemmaScalar Real>
Probability<Real> heads(const Real& p, int throws) {
  const Process<Real, int> coin{
      {0}, [p](auto& state, int /*n*/, sgd::Dice<Real>& dice) { state.value = dice.coin(p); }};
  return P(coin, throws, [throws](const auto& X) { return X(throws) == 1; });
}

LEMMA("sampled.tight", only_sampled) {
  Real p = given.probability("p");
  CLAIM(heads(p, given.horizon("n", 1, 20)) <= sharp(p));
}

TEST(Sampling, ABoundThatIsAttainedIsNeverRefuted) {
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Result result = checked("sampled.tight", {.seed = seed, .effort = Effort::quick});
    EXPECT_TRUE(ends_in(Verdict::held, result));
    EXPECT_GT(result.sampled_cases, 0);
    EXPECT_GT(result.paths, result.sampled_cases);
  }
}

TEST(Sampling, ARefutationCarriesEvidenceThatClearsTheBound) {
  const Result result = checked("sampled.tight", tightened(0.5));
  ASSERT_TRUE(ends_in(Verdict::refuted, result));
  const BrokenClaim& claim = result.example.value().claim.value();
  const Evidence& evidence = claim.evidence.value();
  const double p = chosen(result, "p");
  EXPECT_EQ(claim.kind, ClaimKind::sampled);
  EXPECT_EQ(evidence.level, 1e-15);
  EXPECT_LE(upper_tail(evidence.hits, evidence.paths, p / 2), 1e-15);
  EXPECT_GT(evidence.confidence_limit, p / 2);
  EXPECT_LE(evidence.confidence_limit, p);
}

LEMMA("sampled.from-below", only_sampled) {
  Real p = given.probability("p");
  CLAIM(heads(p, 3) >= sharp(p));
}

TEST(Sampling, ALowerBoundIsTestedOnTheComplement) {
  EXPECT_TRUE(holds("sampled.from-below"));
  EXPECT_TRUE(is_refuted("sampled.from-below", tightened(0.5)));
}

LEMMA("sampled.late", also_sampled) {
  int n = given.horizon("n");
  CLAIM(heads<Real>(n < 100 ? Real(0.25) : Real(1), n) <= 0.25);
}

TEST(Sampling, PathsReachALateChangeOfTheCoin) {
  const Result result =
      checked("sampled.late", {.effort = Effort::quick, .only_regime = Regime::sampled});
  ASSERT_TRUE(ends_in(Verdict::refuted, result));
  EXPECT_GE(chosen(result, "n"), 100);
}

LEMMA("sampled.no-power", only_sampled) {
  CLAIM(heads(given.probability("p"), 3) <= 1 - Real(1e-6));
}

TEST(Sampling, ABoundTooCloseToOneIsInconclusive) {
  EXPECT_TRUE(is_inconclusive("sampled.no-power", "power"));
}

LEMMA("sampled.in-arithmetic", only_sampled) {
  CLAIM(2 * Real(heads(given.probability("p"), 3)) <= 2);
}

TEST(Sampling, AFrequencyCannotBeUsedAsANumber) {
  EXPECT_TRUE(is_error("sampled.in-arithmetic", "whole left side"));
}

}  // namespace
}  // namespace tests
