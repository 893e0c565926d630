#include "sgdcheck/search/exact_search.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/search/aim.hpp"
#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/continuation.hpp"
#include "sgdcheck/search/free_start.hpp"
#include "sgdcheck/search/fresh_cases.hpp"
#include "sgdcheck/search/from_outside.hpp"
#include "sgdcheck/search/jump.hpp"
#include "sgdcheck/search/large_cases.hpp"
#include "sgdcheck/search/ratios.hpp"
#include "sgdcheck/search/sampled_means.hpp"
#include "sgdcheck/search/sharpness.hpp"
#include "sgdcheck/search/solve.hpp"
#include "sgdcheck/search/trivial_tie.hpp"

namespace sgdcheck {
namespace {

// Free answers count as ahead of the climbs once they have closed a tenth of what those left.
constexpr double lead_of_answers = 0.9;
constexpr long more_work_when_ahead = 4;
// A ratio this near 1 hides no error worth the name.
constexpr double ratio_close_enough = 0.999;
// A climb that ends within this factor of the closest case's margin may pass it with a solver's
// help.
constexpr double margin_worth_polishing = 1.3;
constexpr double share_polished = 0.3;
// The others keep the true maximum, in case its relaxation misleads.
constexpr double share_with_relaxed_maxima = 0.9;
constexpr long rounds_on_closest_case = 40;
constexpr std::size_t starts_when_not_choosy = 3;

// A climb starts from the best of one round.
constexpr int draws_per_round = 32;
// A plainly false lemma falls to these, before any dearer search begins.
constexpr int opening_draws = 128;
// No one climb or solve may take more of the budget than this allows.
constexpr long least_climbs = 12;
constexpr long least_solves = 3;
constexpr double share_event_first = 0.6;
constexpr double clearance_of_assumptions = 1e-6;
constexpr long first_slice = 20'000;
// The ways to spend work, and the shares of it that they get.
enum Activity : std::size_t { drawing, climbing, polishing, answering };
constexpr std::array<long, 4> shares{2, 3, 1, 4};

class ExactSearch {
 public:
  ExactSearch(Evaluator& evaluator, std::uint64_t seed, Budgets budgets, Tally& tally,
              AtViolation at_violation)
      : evaluator_(evaluator),
        tally_(tally),
        at_violation_(at_violation),
        budget_(budgets.search),
        closest_case_budget_(budgets.closest_case),
        long_runs_budget_(budgets.long_runs),
        continuation_budget_(budgets.continuation),
        end_(evaluator.work() + budget_),
        seed_(seed),
        judge_(evaluator, sgd::split_seed(seed, 0)),
        sharpness_(evaluator, evaluator.conditions()),
        cases_(sgd::split_seed(seed, 1),
               [this](ChoiceSource& source) { return evaluator_.in_doubles({}, &source); }) {}

  Searched run() && {
    explore();
    if (!tally_.met_sharp_term() && ties_.were_met()) {
      end_ = evaluator_.work() + closest_case_budget_;
      explore();
    } else if (!tally_.met_sharp_term() && at_violation_ == AtViolation::widen) {
      improve_closest_case();
    }
    try_from_outside();
    try_large_cases();
    judge_.close();
    if (const auto& closest = ratios_.closest()) {
      closest_.ratio = closest->ratio;
      closest_.record = closest_.k ? closest_.record : closest->record;
      if (!closest_.k && !judge_.finding()) {
        closest_.trivial_tie = ties_.behind(closest->record, closest->claim);
      }
    }
    return {judge_.finding(), judge_.doubt(), closest_};
  }

 private:
  void explore() {
    while (!is_over()) {
      Drawer drawer(sgd::split_seed(seed_, round_++), largest_size / 2);
      const Activity activity = next_activity();
      const long before = evaluator_.work();
      if (activity == drawing) {
        draw_batch();
        if (batch_.empty() || batch_.front().record.empty()) {
          break;
        }
      } else if (activity == climbing) {
        climb_from(std::exchange(batch_, {}), drawer);
      } else if (activity == polishing) {
        polish(drawer);
      } else {
        solve_for_answers(drawer);
      }
      spent_[activity] += evaluator_.work() - before;
    }
  }

  // A few dear cases must not use up the budget, and leave the lemma inconclusive by chance.
  [[nodiscard]] bool is_over() const {
    return judge_.finding() ||
           evaluator_.work() >= end_ + (drawn_ < opening_draws ? 8 * budget_ : 0);
  }

  // Free answers get more while they are plainly ahead of the climbs.
  [[nodiscard]] long share(Activity activity) const {
    const bool is_ahead =
        activity == answering && starts_.best_score() > lead_of_answers * best_climb_;
    return shares[activity] * (is_ahead ? more_work_when_ahead : 1);
  }

  // Whichever is furthest behind its share, among those that have something to work on.
  [[nodiscard]] Activity next_activity() const {
    Activity next = drawing;
    for (const Activity other : {climbing, polishing, answering}) {
      const bool is_ready = drawn_ >= opening_draws && (other != polishing || best_unpolished_) &&
                            (other != answering || starts_.has_more());
      if (is_ready && spent_[other] * share(next) < spent_[next] * share(other)) {
        next = other;
      }
    }
    return next == climbing && batch_.empty() ? drawing : next;
  }

  // False if the outcome is a rounding artefact.
  bool consider(const Outcome& outcome) {
    if (outcome.sampled_paths > 0) {
      if (outcome.ending == Ending::finished && means_.tests_every_claim(outcome)) {
        tally_.add(outcome);
      }
      judge_.accept(judge_.finding() ? std::nullopt : means_.follow_up(outcome));
      return true;
    }
    tally_.add(outcome);
    has_failed_assume_ |= outcome.fails_assumption && !outcome.unmet.empty();
    for (const Observation& claim : outcome.claims) {
      if (outcome.ending == Ending::finished && claim.standing <= Standing::tied) {
        ratios_.consider(outcome, claim);
      }
    }
    return judge_.consider(outcome);
  }

  void draw_batch() {
    batch_.clear();
    while (batch_.size() < draws_per_round && !is_over() &&
           (batch_.empty() || !batch_.back().record.empty())) {
      consider(batch_.emplace_back(cases_.next()));
      ++drawn_;
    }
  }

  // Early climbs are short, so that no other kind of search waits long for its turn.
  [[nodiscard]] long slice() const {
    return std::min(budget_ / least_climbs, first_slice + (evaluator_.work() - end_ + budget_) / 4);
  }

  // A real case, which the judge considers.
  Scored attempt(const Record& record, ChoiceSource* source, const Aim& aim) {
    Scored tried{evaluator_.in_doubles(record, source)};
    tried.score = consider(tried.outcome) ? aim.score(tried.outcome, sharpness_) : no_score;
    return tried;
  }

  void climb_from(std::vector<Outcome> batch, Drawer& drawer) {
    std::erase_if(batch, [](const Outcome& outcome) { return worst_claim(outcome) == nullptr; });
    if (batch.empty()) {
      return;
    }
    Aim aim =
        choose_aim(evaluator_, batch[drawer.below(batch.size())], evaluator_.conditions(), drawer);
    const auto has_event = [&](const Outcome& outcome) {
      const Observation* claim = same_claim(outcome, aim.claim);
      return claim != nullptr && is_event_under_loose_bound(*claim);
    };
    if (std::ranges::any_of(batch, has_event) && drawer.chance(share_event_first)) {
      aim.measure = Aim::Measure::event_first;
      std::erase_if(batch, std::not_fn(has_event));
    }
    const std::vector<std::string> frozen = ties_.some_causes(drawer);
    // The best of many starts is often the nearest to a trivial equality, so some climbs take any.
    batch.resize(std::min<std::size_t>(
        batch.size(), frozen.empty() && drawer.coin() ? draws_per_round : starts_when_not_choosy));
    Scored start;
    for (Outcome& outcome : batch) {
      const bool is_artefact = worst_claim(outcome)->standing == Standing::violated;
      if (const double value = aim.score(outcome, sharpness_);
          value > start.score && !is_artefact) {
        start = {std::move(outcome), value};
      }
    }
    if (start.score == no_score) {
      return;
    }
    const long end = evaluator_.work() + slice();
    const Climb climb{.score = [&](const Record& record,
                                   ChoiceSource* source) { return attempt(record, source, aim); },
                      .is_over =
                          [&](const Scored& best) {
                            return is_over() || evaluator_.work() >= end || best.score > -1e-9;
                          },
                      .is_free = Restriction(drawer, frozen)};
    Scored top = climb.from(
        attempt(sharpness_.oriented(start.outcome.record, aim.claim), nullptr, aim), drawer);
    note_sharpness(top, aim);
    if (aim.measure == Aim::Measure::margin && !judge_.finding()) {
      ties_.examine(top.outcome, aim.claim);
    }
    climb_ends_.push_back(top.outcome.record);
    best_climb_ = std::max(best_climb_, top.score);
    if (top.score < -1e-9 && (!best_unpolished_ || top.score > best_unpolished_->first.score)) {
      best_unpolished_ = {std::move(top), aim};
    }
  }

  void try_from_outside() {
    const long end = evaluator_.work() + closest_case_budget_;
    for (std::uint64_t round = 0;
         has_failed_assume_ && !judge_.finding() && evaluator_.work() < end; ++round) {
      if (const auto record = approach_from_outside(evaluator_, sgd::split_seed(~seed_ + 1, round),
                                                    end - evaluator_.work())) {
        consider(evaluator_.in_doubles(*record));
      }
    }
  }

  void try_large_cases() {
    if (judge_.finding()) {
      return;
    }
    const Coverage& seen = tally_.coverage();
    // Noise makes long runs dearer, and their errors harder to meet.
    const long on_long_runs =
        seen.has_noise() ? long_runs_budget_ : (long_runs_budget_ + budget_) / 2;
    const long budget =
        seen.has_long_runs() || !seen.why_left_out().empty() ? on_long_runs : budget_ / 3;
    end_ = evaluator_.work() + continuation_budget_;
    Continuation{.evaluator = evaluator_,
                 .solve =
                     [&](const Record& start, const auto& is_free, const Observation& claim,
                         Drawer& drawer) {
                       return solve(Relaxation::assumptions, start, is_free,
                                    {claim, Aim::Measure::margin}, drawer,
                                    continuation_budget_ / least_solves);
                     },
                 .is_over = [&] { return judge_.finding() || evaluator_.work() >= end_; },
                 .seed = sgd::split_seed(~seed_, 3)}
        .run();
    end_ = evaluator_.work() + budget;
    search_large_cases({.evaluator = evaluator_,
                        .consider = [&](const Outcome& outcome) { return consider(outcome); },
                        .is_over = [&] { return judge_.finding() || evaluator_.work() >= end_; },
                        .means = means_,
                        .climb_ends = climb_ends_,
                        .seed = sgd::split_seed(~seed_, 1),
                        .budget = budget});
  }

  // With no marked term, the closest ratio is all that tells how large an error could hide. A
  // longer horizon, say, often pays only once the numbers have followed, so each round forces one
  // such change and then climbs with the structure fixed.
  void improve_closest_case() {
    end_ = evaluator_.work() + closest_case_budget_;
    Drawer drawer(~seed_, largest_size / 2);
    while (!is_over() && ratios_.closest_so_far()) {
      Ratios::Case start = *ratios_.closest_so_far();
      if (start.ratio >= ratio_close_enough || !change_structure(start.record, drawer)) {
        return;
      }
      const Aim aim{start.claim, Aim::Measure::margin};
      const auto is_number = [](const Choice& choice) { return !choice.domain.is_discrete(); };
      const long end = evaluator_.work() + budget_ / rounds_on_closest_case;
      const Climb climb{
          .score = [&](const Record& record,
                       ChoiceSource* source) { return attempt(record, source, aim); },
          .is_over = [&](const Scored&) { return is_over() || evaluator_.work() >= end; },
          .is_free = is_number,
          .patience = 4};
      const Scored top = climb.from(attempt(start.record, &drawer, aim), drawer);
      if (top.score > margin_worth_polishing * start.claim.margin &&
          drawer.chance(share_polished)) {
        solve(Relaxation::assumptions, top.outcome.record, is_number, aim, drawer, slice());
      }
    }
  }

  // A climb stalls on a ridge, or against an assumption, where the solver does not.
  void polish(Drawer& drawer) {
    const auto [top, aim] = *std::exchange(best_unpolished_, std::nullopt);
    solve(Relaxation::assumptions, top.outcome.record,
          Restriction(drawer, ties_.some_causes(drawer)), aim, drawer, slice());
  }

  void solve_for_answers(Drawer& drawer) {
    if (const std::optional<FreeStart> start = starts_.next(drawer)) {
      const auto is_free = [&](const Choice& choice) {
        return std::ranges::find(start->fixed, choice.name) == start->fixed.end();
      };
      starts_.report(
          solve(Relaxation::answers, start->record, is_free,
                choose_aim(evaluator_, start->outcome, starts_.conditions(), drawer), drawer,
                std::min(budget_ / least_solves, 10 * first_slice + 2 * spent_[answering])));
    }
  }

  // The solver's own points count for nothing. Each is made explicit and tried as a real case.
  Scored solve(Relaxation relaxation, const Record& start,
               const std::function<bool(const Choice&)>& is_free, const Aim& aim, Drawer& drawer,
               long budget) {
    const long end = evaluator_.work() + budget;
    Conditions conditions = evaluator_.conditions();
    conditions.relaxation = relaxation;
    conditions.extremes =
        drawer.chance(share_with_relaxed_maxima) ? Extremes::relaxed : Extremes::exact;
    Sharpness sharpness(evaluator_, conditions);
    Scored best;
    Outcome relaxed_best;
    const Solve solver{
        .score =
            [&](const Record& record) {
              Scored tried{evaluator_.in_doubles(conditions, record)};
              tried.score = aim.score(tried.outcome, sharpness);
              return tried;
            },
        .on_move =
            [&](const Scored& reached) {
              if (Scored tried = attempt(made_explicit(reached.outcome), nullptr, aim);
                  tried.score > best.score) {
                best = std::move(tried);
                relaxed_best = reached.outcome;
              }
            },
        .charge = [&](long work) { evaluator_.charge(work); },
        .is_over =
            [&] {
              const bool goes_on = judge_.finding() && at_violation_ == AtViolation::widen;
              return evaluator_.work() >= end || (!goes_on && (is_over() || best.score > -1e-7));
            },
        .rival = starts_.best_score(),
        .clearance = relaxation == Relaxation::assumptions ? clearance_of_assumptions : 0};
    solver.from(sharpness.oriented(start, aim.claim), is_free);
    judge_.prefer_if_wider(best.outcome);
    note_sharpness(best, aim);
    return {std::move(relaxed_best), best.score};
  }

  void note_sharpness(const Scored& top, const Aim& aim) {
    if (judge_.finding() || top.score == no_score) {
      return;
    }
    const std::optional<double> k = sharpness_.implied(top.outcome, aim.claim);
    if (k && *k > closest_.k.value_or(0) + 1e-7) {
      if (const std::optional<double> confirmed =
              sharpness_.confirmed(top.outcome.record, aim.claim);
          confirmed > closest_.k) {
        closest_.k = confirmed;
        closest_.record = top.outcome.record;
      }
    }
  }

  Evaluator& evaluator_;
  Tally& tally_;
  AtViolation at_violation_;
  long budget_;
  long closest_case_budget_;
  long long_runs_budget_;
  long continuation_budget_;
  long end_;
  std::uint64_t seed_;
  Judge judge_;
  Sharpness sharpness_;
  FreshCases cases_;
  Closeness closest_;
  Ratios ratios_{evaluator_};
  SampledMeans means_{evaluator_, sgd::split_seed(~seed_, 2)};
  std::array<long, 4> spent_{};
  long drawn_ = 0;
  bool has_failed_assume_ = false;
  std::uint64_t round_ = 2;
  TrivialTies ties_{evaluator_};
  double best_climb_ = no_score;
  FreeStarts starts_{evaluator_};
  std::vector<Outcome> batch_;
  std::vector<Record> climb_ends_;                         // where each climb ended
  std::optional<std::pair<Scored, Aim>> best_unpolished_;  // the best climb since the last polish
};

}  // namespace

Searched search_exactly(Evaluator& evaluator, std::uint64_t seed, Budgets budgets, Tally& tally,
                        AtViolation at_violation) {
  return ExactSearch(evaluator, seed, budgets, tally, at_violation).run();
}

}  // namespace sgdcheck
