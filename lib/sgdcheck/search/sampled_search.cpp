#include "sgdcheck/search/sampled_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/confirm.hpp"
#include "sgdcheck/search/fresh_cases.hpp"

namespace sgdcheck {
namespace {

// A change of structure mostly lowers a bound by making its event impossible.
constexpr double share_that_keep_structure = 0.7;
// An event that always happens refutes a bound below this within a few hundred paths.
constexpr double bound_worth_testing = 0.8;
// Added to a bound, so that one hit under a tiny one counts for little.
constexpr double allowance_for_luck = 0.02;

// A bound far below these is usually one on an event that cannot happen, and tests as little as one
// above 1.
constexpr std::array bounds_to_aim_at{0.5, 0.25, 0.1, 0.01};
constexpr double bound_to_lower_to = 0.3;
// The most that one claim's paths may take. It does not shrink with the effort, or a quick run
// could not reach long horizons at all.
constexpr long steps_per_claim = 2'500'000;
// Long cases must not use up the budget before enough others have been met.
constexpr long cases_per_budget = 24;

enum class Horizons { free, held };

bool is_horizon(const Choice& choice) { return choice.domain.measure == Measure::horizon; }

std::vector<Observation> sampled_claims(const Outcome& outcome) {
  std::vector<Observation> claims;
  std::ranges::copy_if(outcome.claims, std::back_inserter(claims), [&](const Observation& claim) {
    return outcome.ending == Ending::finished && claim.kind == ClaimKind::sampled;
  });
  return claims;
}

bool has_power(const Outcome& outcome) {
  return std::ranges::any_of(sampled_claims(outcome),
                             [](const Observation& claim) { return claim.sample.paths > 0; });
}

class SampledSearch {
 public:
  SampledSearch(Evaluator& evaluator, std::uint64_t seed, long budget, Tally& tally)
      : evaluator_(evaluator),
        tally_(tally),
        budget_(budget),
        start_(evaluator.work()),
        seed_(seed),
        judge_(evaluator, sgd::split_seed(seed, 0)),
        confirmer_(evaluator, sgd::split_seed(seed, 1), budget),
        cases_(sgd::split_seed(seed, 2),
               [this](ChoiceSource& source) { return evaluator_.in_doubles({}, &source); }) {}

  Searched run() && {
    for (std::uint64_t round = 3; !is_over(); ++round) {
      Drawer drawer(sgd::split_seed(seed_, round), largest_size / 2);
      Outcome drawn = cases_.next();
      judge_.consider(drawn);
      const bool is_only_case = drawn.record.empty();
      const std::vector<Observation> claims = sampled_claims(drawn);
      // Time past the budget is only for meeting enough cases.
      const bool explores = !is_only_case && spent() < budget_;
      if (claims.empty()) {
        tally_.add(drawn);
      } else if (explores && work_on_lowering_ * 2 < spent()) {
        lower_bound_keeping_event(std::move(drawn), claims[drawer.below(claims.size())], drawer);
      } else if (explores && work_on_long_runs_ * 4 < spent()) {
        test_at_length(std::move(drawn), claims.back(), drawer);
      } else {
        test(aim(std::move(drawn), claims[drawer.below(claims.size())], drawer), drawer);
      }
      if (is_only_case) {
        break;
      }
    }
    if (!finding_) {
      judge_.close();
    }
    return {finding_ ? finding_ : judge_.finding(),
            confirmer_.doubt().empty() ? judge_.doubt() : confirmer_.doubt()};
  }

 private:
  [[nodiscard]] long spent() const { return evaluator_.work() - start_; }

  [[nodiscard]] bool is_over() const {
    // A lemma whose bounds seldom have power gets more time before it is called inconclusive.
    return finding_ || judge_.finding() ||
           spent() >= (screened_ >= cases_per_budget ? 1 : 3) * budget_;
  }

  // Changes the case, without drawing a path, until the claim's bound is a little below a target.
  Outcome aim(Outcome drawn, const Observation& claim, Drawer& drawer,
              Horizons horizons = Horizons::free) {
    const double target = bounds_to_aim_at[drawer.below(bounds_to_aim_at.size())];
    const auto score = [&](Outcome outcome) {
      const Observation* same = same_claim(outcome, claim);
      const double bound = same == nullptr ? HUGE_VAL : same->sample.bound;
      const double excess = std::log(std::max(bound, 1e-300) / target);
      // A bound of exactly zero says that an event is impossible, which is worth testing as it is.
      const double miss = bound <= 0 ? 0 : std::max({excess, -1 - excess, 0.0});
      return Scored{std::move(outcome), std::isnan(miss) ? no_score : -miss};
    };
    const long end = evaluator_.work() + budget_ / (4 * cases_per_budget);
    const bool keeps_structure = drawer.chance(share_that_keep_structure);
    const Climb climb{
        .score = [&](const Record& record,
                     ChoiceSource* source) { return score(evaluator_.in_doubles(record, source)); },
        .is_over = [&](const Scored& best) { return best.score >= 0 || evaluator_.work() >= end; },
        .is_free =
            [&](const Choice& choice) {
              return (horizons == Horizons::free || !is_horizon(choice)) &&
                     (!keeps_structure || !choice.domain.is_discrete());
            },
        .patience = 3};
    return climb.from(score(std::move(drawn)), drawer).outcome;
  }

  // Slow instances only have power on long runs, which are seldom drawn. Each horizon is set to its
  // largest, and the counts after the first are drawn anew, since their ranges may depend on it.
  void test_at_length(Outcome drawn, const Observation& claim, Drawer& drawer) {
    const long before = evaluator_.work();
    Record record = aim(std::move(drawn), claim, drawer).record;
    const auto is_count = [](const Choice& choice) {
      return choice.domain.kind == Domain::Kind::count;
    };
    const auto first = std::ranges::find_if(record, is_horizon);
    if (first != record.end()) {
      for (Choice& choice : record) {
        choice.value = is_horizon(choice) ? Number{choice.domain.high} : choice.value;
      }
      const auto may_depend = [&](const Choice& choice) {
        return is_count(choice) && !is_horizon(choice);
      };
      record.erase(std::remove_if(first + 1, record.end(), may_depend), record.end());
      Outcome longer = evaluator_.in_doubles(record, &drawer);
      if (const std::vector<Observation> claims = sampled_claims(longer); !claims.empty()) {
        const auto longest = std::ranges::max_element(
            claims, {}, [](const Observation& one) { return one.sample.horizon; });
        record = aim(std::move(longer), *longest, drawer, Horizons::held).record;
      }
    }
    screened_ += has_power(screen(record, nullptr, drawer.below(1 << 30), budget_ / 10)) ? 1 : 0;
    work_on_long_runs_ += evaluator_.work() - before;
  }

  [[nodiscard]] bool always_happens(const Record& record, const Observation& claim,
                                    std::uint64_t seed) {
    Conditions glance = evaluator_.conditions();
    int drawn = 0;
    return std::ranges::all_of(std::array{1, 2, 4}, [&](int paths) {
      glance.sampling = {.mode = Sampling::Mode::one_claim,
                         .seed = seed,
                         .claim = claim.sample.number,
                         .first_path = drawn,
                         .paths = paths};
      drawn += paths;
      const Outcome outcome = evaluator_.in_doubles(glance, record);
      const Observation* seen = same_claim(outcome, claim);
      return seen != nullptr && seen->sample.hits == paths;
    });
  }

  // The easy way to lower a bound is to make its event impossible. This lowers it only by changes
  // under which a few fixed paths all still show the event.
  void lower_bound_keeping_event(Outcome drawn, const Observation& claim, Drawer& drawer) {
    const long before = evaluator_.work();
    const long allowance = budget_ / 20;
    const std::uint64_t paths_seed = drawer.below(1 << 30);
    double record_score = no_score;
    const auto score = [&](Outcome outcome) {
      const Observation* same = same_claim(outcome, claim);
      const double height =
          same == nullptr ? no_score
                          : -std::log(std::max(same->sample.bound, 1e-300) / bound_to_lower_to);
      const bool is_better = height > record_score && same->sample.horizon * 40L < allowance &&
                             always_happens(outcome.record, claim, paths_seed);
      record_score = is_better ? height : record_score;
      return Scored{std::move(outcome), is_better ? height : no_score};
    };
    Scored best = score(std::move(drawn));
    if (best.score != no_score) {
      const bool keeps_counts = drawer.chance(share_that_keep_structure);
      const Climb climb{.score =
                            [&](const Record& record, ChoiceSource* source) {
                              return score(evaluator_.in_doubles(record, source));
                            },
                        .is_over =
                            [&](const Scored& top) {
                              return top.score >= 0 || evaluator_.work() >= before + allowance;
                            },
                        .is_free =
                            [&](const Choice& choice) {
                              return !keeps_counts || choice.domain.kind != Domain::Kind::count;
                            },
                        .patience = 4};
      best = climb.from(std::move(best), drawer);
    }
    if (best.score > std::log(bound_to_lower_to / bound_worth_testing)) {
      screened_ += has_power(screen(best.outcome.record, nullptr, ~paths_seed, allowance)) ? 1 : 0;
    }
    work_on_lowering_ += evaluator_.work() - before;
  }

  Outcome screen(const Record& record, ChoiceSource* source, std::uint64_t paths_seed,
                 long step_limit, Tally::Origin origin = Tally::Origin::drawn) {
    Conditions screening = evaluator_.conditions();
    screening.sampling = {
        .mode = Sampling::Mode::screen, .seed = paths_seed, .step_limit = step_limit};
    Outcome outcome = evaluator_.in_doubles(screening, record, source);
    tally_.add(outcome, origin);
    const bool reports_errors = screening.errors == Errors::report;
    if (outcome.ending == Ending::threw && reports_errors) {
      finding_ = finding_in(evaluator_.in_intervals(screening, outcome.record));
      return outcome;
    }
    judge_.consider(outcome);
    for (const Observation& claim : sampled_claims(outcome)) {
      if (!finding_ && reports_errors) {
        finding_ = confirmer_.examine_nan(screening, outcome, claim);
      }
      if (!finding_ && claim.standing == Standing::violated) {
        finding_ = confirmer_.confirm(outcome, claim);
      }
    }
    return outcome;
  }

  void test(const Outcome& aimed, Drawer& drawer) {
    const bool is_ahead = aimed.record.empty() || screened_ * budget_ >= spent() * cases_per_budget;
    const long step_limit = aimed.record.empty()
                                ? 8 * steps_per_claim
                                : (is_ahead ? steps_per_claim : budget_ / cases_per_budget / 2);
    const std::uint64_t paths_seed = drawer.below(1 << 30);
    Outcome outcome = screen(aimed.record, nullptr, paths_seed, step_limit);
    std::vector<Observation> claims = sampled_claims(outcome);
    std::erase_if(claims, [](const Observation& claim) { return claim.sample.paths == 0; });
    screened_ += claims.empty() ? 0 : 1;
    const auto best = std::ranges::max_element(
        claims, {}, [](const Observation& claim) { return nearness(&claim); });
    if (is_ahead && best != claims.end() && nearness(&*best) > best_nearness_ / 2 &&
        best->sample.hits > 0 && outcome.work * 200 < budget_ && work_on_climbs_ * 2 < spent()) {
      climb_on_frequency(std::move(outcome), *best, paths_seed, drawer);
    }
  }

  // The frequency over the bound.
  static double nearness(const Observation* claim) {
    if (claim == nullptr || claim->sample.paths == 0) {
      return no_score;
    }
    return 1.0 * claim->sample.hits / claim->sample.paths /
           (claim->sample.bound + allowance_for_luck);
  }

  void climb_on_frequency(Outcome start, const Observation& claim, std::uint64_t paths_seed,
                          Drawer& drawer) {
    const long before = evaluator_.work();
    const long step_limit = 4L * claim.sample.paths * std::max(claim.sample.horizon, 1);
    const Climb climb{
        .score =
            [&](const Record& record, ChoiceSource* source) {
              Scored tried{screen(record, source, paths_seed, step_limit, Tally::Origin::varied)};
              tried.score = nearness(same_claim(tried.outcome, claim));
              return tried;
            },
        .is_over =
            [&](const Scored&) { return is_over() || evaluator_.work() >= before + budget_ / 8; },
        .patience = 2};
    best_nearness_ =
        std::max(best_nearness_, climb.from({std::move(start), nearness(&claim)}, drawer).score);
    work_on_climbs_ += evaluator_.work() - before;
  }

  Evaluator& evaluator_;
  Tally& tally_;
  long budget_;
  long start_;
  std::uint64_t seed_;
  Judge judge_;
  Confirmer confirmer_;
  FreshCases cases_;
  std::optional<Finding> finding_;
  long screened_ = 0;
  long work_on_climbs_ = 0;
  long work_on_lowering_ = 0;
  long work_on_long_runs_ = 0;
  double best_nearness_ = 0;
};

}  // namespace

Searched search_by_sampling(Evaluator& evaluator, std::uint64_t seed, long budget, Tally& tally) {
  return SampledSearch(evaluator, seed, budget, tally).run();
}

}  // namespace sgdcheck
