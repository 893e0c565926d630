#include "sgdcheck/search/sampled_means.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/shrink.hpp"

namespace sgdcheck {
namespace {

// Enough to meet an assumption or a side effect inside a step.
constexpr int probing_paths = 4;
constexpr double probing_horizon = 8;
constexpr double probing_width = 3;
constexpr double same_within = 1e-12;
// One family may give a mean no floor where another does.
constexpr int most_probes = 12;
// An estimate has at least so many paths, and over a continuum at least so many steps in all.
constexpr int estimating_paths = 40;
constexpr int estimating_steps_over_a_continuum = 4'000;
// Such an estimate is good to a few per cent, and an excess must stand clear of that.
constexpr double most_steps_over_a_continuum = 30'000;
constexpr double cheap_steps_over_a_continuum = 3'000;
// A mean that is r times its bound takes about this many paths over (1 - 1/r)^2.
constexpr double paths_for_a_gross_excess = 110;
// A refutation of this many steps takes about a second, so there is no need for a cheaper one.
constexpr double cheap_steps = 25'000;
// Each makes at most two tests, so a run stays within the million tests that it may make.
constexpr int most_attempts = 4;
constexpr long work_to_cheapen = 4'000'000;
constexpr long work_to_simplify = 20'000'000;

double side_said_smaller(const Observation& claim) {
  return bounds_from_above(claim.relation) ? claim.left : claim.right;
}

double side_said_larger(const Observation& claim) {
  return bounds_from_above(claim.relation) ? claim.right : claim.left;
}

double steps_to_refute(const Outcome& outcome, const Observation* claim) {
  if (claim == nullptr || claim->standing != Standing::violated || outcome.sampled_paths == 0) {
    return HUGE_VAL;
  }
  const double excess = claim->gap / std::max(std::abs(claim->left), std::abs(claim->right));
  return paths_for_a_gross_excess / (excess * excess) * outcome.sampled_horizon;
}

// A probe runs in intervals, where a long run or a wide law is dear.
Record shortened_for_a_probe(const Record& record) {
  Record shortened = record;
  for (const Choice& size : record) {
    const Measure measure = size.domain.measure;
    if (measure == Measure::nothing || measure == Measure::index) {
      continue;
    }
    const double most = measure == Measure::horizon ? probing_horizon : probing_width;
    // A later entry of the same name, which overrides this one, may have no domain.
    for (Choice& choice : shortened) {
      if (choice.name == size.name) {
        choice.value = {std::min(choice.value.value(), most)};
      }
    }
  }
  return shortened;
}

}  // namespace

std::optional<Observation> SampledMeans::on_any_path(const Record& record, const Observation& claim,
                                                     Means means) {
  Conditions conditions = evaluator_.conditions();
  conditions.means = means;
  const Outcome outcome = evaluator_.in_intervals(conditions, with_paths(record, probing_paths));
  const Observation* seen = same_claim(outcome, claim);
  return seen == nullptr || seen->standing == Standing::vacuous ? std::nullopt
                                                                : std::optional(*seen);
}

bool SampledMeans::can_refute(const Record& record, const Observation& claim) {
  const std::optional<Observation> undrawn = on_any_path(record, claim, Means::undrawn);
  const auto gap_when = [&](Means means) {
    const std::optional<Observation> seen = on_any_path(record, claim, means);
    return seen ? seen->gap : std::nan("");
  };
  // A step that writes to the lemma's own variables would leave there what a few paths happened to
  // meet. Then merely drawing them changes the claim.
  if (!undrawn || gap_when(Means::unread) != undrawn->gap) {
    return false;
  }
  // A claim beside the means may not depend on them at all.
  const auto is_exact = [&] {
    const Outcome rounded = evaluator_.in_doubles(with_paths(record, probing_paths));
    const Observation* seen = same_claim(rounded, claim);
    return rounded.has_continuous_law && seen != nullptr && seen->gap != 0 &&
           std::abs(seen->gap - undrawn->gap) <= same_within * std::abs(seen->gap);
  };
  return gap_when(Means::narrowed) > undrawn->gap || is_exact();
}

bool SampledMeans::is_worth_sampling(const Record& record, const Observation& claim) {
  if (evaluator_.conditions().means == Means::usual &&
      std::ranges::count(refutable_, claim.site) == 0 &&
      std::ranges::count(failed_probes_, claim.site) < most_probes) {
    (can_refute(shortened_for_a_probe(record), claim) ? refutable_ : failed_probes_)
        .push_back(claim.site);
  }
  return std::ranges::count(refutable_, claim.site) > 0;
}

bool SampledMeans::tests_every_claim(const Outcome& outcome) {
  bool tests_all = true;
  for (const Observation& claim : outcome.claims) {
    tests_all &= is_worth_sampling(outcome.record, claim);
  }
  return tests_all;
}

Conditions SampledMeans::on_fresh_paths(Means means) {
  Conditions conditions = evaluator_.conditions();
  conditions.sampling.seed = 1 + drawer_.below(1 << 30);
  conditions.means = means;
  return conditions;
}

SampledMeans::Estimate SampledMeans::estimate(const Conditions& conditions, const Record& record,
                                              const Observation& claim) {
  Outcome outcome = evaluator_.in_doubles(conditions, with_paths(record, paths_per_estimate_));
  const double steps = steps_to_refute(outcome, same_claim(outcome, claim));
  return {std::move(outcome), steps};
}

std::optional<Finding> SampledMeans::on_exact_tree(const Record& record) {
  drawer_.allowance = large_allowance;
  const Outcome shortened = evaluator_.in_doubles(with_paths(record, 0), &drawer_);
  const Observation* worst = worst_claim(shortened);
  return worst != nullptr && worst->standing == Standing::violated
             ? finding_in(evaluator_.in_intervals(evaluator_.conditions(), shortened.record))
             : std::nullopt;
}

SampledMeans::Estimate SampledMeans::cheapened(const Conditions& conditions, Estimate start,
                                               const Observation& claim) {
  for (const Size& size : std::vector(start.outcome.sizes)) {
    for (int value = size.value * 2 / 3; value >= std::max(size.least, 1); value = value * 2 / 3) {
      Record smaller = start.outcome.record;
      smaller.push_back({size.name, {}, {1.0 * value}});
      if (Estimate tried = estimate(conditions, smaller, claim); tried.steps <= start.steps) {
        start = std::move(tried);
      }
    }
  }
  const long end = evaluator_.work() + work_to_cheapen;
  const Climb climb{
      .score =
          [&](const Record& record, ChoiceSource*) {
            Estimate tried = estimate(conditions, record, claim);
            return Scored{std::move(tried.outcome), -std::log(tried.steps / cheap_steps_)};
          },
      .is_over = [&](const Scored& best) { return best.score >= 0 || evaluator_.work() >= end; }};
  Scored top =
      climb.from({std::move(start.outcome), -std::log(start.steps / cheap_steps_)}, drawer_);
  return {std::move(top.outcome), cheap_steps_ * std::exp(-top.score)};
}

SampledMeans::Estimate SampledMeans::simplified(const Conditions& conditions, const Estimate& start,
                                                const Observation& claim) {
  const long end = evaluator_.work() + work_to_simplify;
  const double most_steps = std::max(1.2 * start.steps, cheap_steps_);
  const Shrinking shrinking{.retry =
                                [&](const Record& record) {
                                  Estimate tried = estimate(conditions, record, claim);
                                  return tried.steps <= most_steps
                                             ? std::optional(std::move(tried.outcome))
                                             : std::nullopt;
                                },
                            .repair = nullptr,
                            .is_out_of_budget = [&] { return evaluator_.work() >= end; }};
  return estimate(conditions, shrinking.from(start.outcome).record, claim);
}

std::optional<Finding> SampledMeans::tested(const Estimate& estimate, const Observation& claim) {
  const Record& record = estimate.outcome.record;
  const std::optional<Observation> unsampled = on_any_path(record, claim, Means::undrawn);
  if (!unsampled || !(estimate.steps <= max_sampled_steps)) {
    return std::nullopt;
  }
  const int most = max_sampled_steps / estimate.outcome.sampled_horizon;
  for (auto paths = static_cast<int>(estimate.steps / estimate.outcome.sampled_horizon);;
       paths = std::min(2 * paths, most)) {
    const Outcome cautious =
        evaluator_.in_doubles(on_fresh_paths(Means::cautious), with_paths(record, paths));
    const Observation* seen = same_claim(cautious, claim);
    // A greatest value along the paths may lie well below the ceiling that intervals must use.
    if (seen != nullptr && side_said_smaller(*seen) > side_said_larger(*unsampled)) {
      if (!can_refute(record, claim)) {
        return std::nullopt;
      }
      // With room to spare, since the test has paths of its own.
      std::optional<Finding> finding = finding_in(evaluator_.in_intervals(
          evaluator_.conditions(), with_paths(cautious.record, std::min(paths * 3 / 2, most))));
      return finding && finding->kind == Finding::Kind::violation ? finding : std::nullopt;
    }
    if (paths == most) {
      return std::nullopt;
    }
  }
}

std::optional<Finding> SampledMeans::attempt(const Conditions& fixed_paths, Estimate start,
                                             const Observation& claim) {
  ++attempts_;
  const Estimate cheap = cheapened(fixed_paths, std::move(start), claim);
  if (std::optional<Finding> exact = on_exact_tree(cheap.outcome.record)) {
    return exact;
  }
  const Estimate simple = simplified(fixed_paths, cheap, claim);
  std::optional<Finding> finding = on_exact_tree(simple.outcome.record);
  for (const Estimate* one : {&simple, &cheap}) {
    if (!finding) {
      finding = tested(*one, claim);
    }
  }
  return finding;
}

std::optional<Finding> SampledMeans::follow_up(const Outcome& outcome) {
  const bool is_continuous = outcome.has_continuous_law;
  const double most_steps =
      is_continuous ? std::min<double>(most_steps_over_a_continuum * outcome.sampled_horizon,
                                       max_sampled_steps)
                    : max_sampled_steps;
  cheap_steps_ = is_continuous
                     ? std::min(cheap_steps_over_a_continuum * outcome.sampled_horizon, cheap_steps)
                     : cheap_steps;
  paths_per_estimate_ =
      std::max(estimating_paths,
               is_continuous ? estimating_steps_over_a_continuum / outcome.sampled_horizon : 0);
  for (const Observation& claim : outcome.claims) {
    if (attempts_ == most_attempts || outcome.ending != Ending::finished ||
        steps_to_refute(outcome, &claim) > most_steps ||
        std::ranges::count(refutable_, claim.site) == 0 ||
        !survives_rounding(evaluator_, outcome, claim)) {
      continue;
    }
    // A few paths that a climb has been fitted to often mislead.
    const Conditions fixed_paths = on_fresh_paths();
    Estimate again = estimate(fixed_paths, outcome.record, claim);
    if (again.steps > most_steps ||
        estimate(on_fresh_paths(), outcome.record, claim).steps > most_steps) {
      continue;
    }
    // Refunded, or one that fails would end the search. There are only a few.
    const long before = evaluator_.work();
    std::optional<Finding> finding = attempt(fixed_paths, std::move(again), claim);
    evaluator_.charge(before - evaluator_.work());
    if (finding) {
      return finding;
    }
  }
  return std::nullopt;
}

}  // namespace sgdcheck
