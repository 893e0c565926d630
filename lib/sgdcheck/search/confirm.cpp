#include "sgdcheck/search/confirm.hpp"

#include <algorithm>

#include "sgdcheck/expect/confidence.hpp"
#include "sgdcheck/search/shrink.hpp"

namespace sgdcheck {
namespace {

// This only sizes the test, so it need not be strict.
constexpr double level_for_sizing = 0.05;

// For one lemma. Even 100,000 lemmas stay within the million tests that a run may make.
constexpr int most_tests = 8;
constexpr int most_nans_examined = 8;
constexpr long most_steps_in_intervals = 4'000'000;
constexpr int most_paths = 200'000;

int paths_within(long steps, int horizon) {
  return static_cast<int>(std::min<long>(steps / std::max(horizon, 1), most_paths));
}

// Whether what the doubles saw was rounding: in intervals the case fails an assumption, or the
// event keeps within its bound even with every undecided path counted against it.
bool is_cleared(const Outcome& in_intervals, const Observation& claim) {
  const Observation* seen = same_claim(in_intervals, claim);
  return in_intervals.ending == Ending::discarded ||
         (seen != nullptr &&
          seen->sample.hits + seen->sample.undecided <= seen->sample.bound * seen->sample.paths);
}

// Enough to reject the bound even if the event is somewhat rarer than it looked.
std::optional<int> paths_to_confirm(const Sample& sample) {
  const std::optional<int> paths =
      paths_to_reject(lower_limit(sample.hits, sample.paths, level_for_sizing), sample.bound,
                      paths_within(most_steps_in_intervals, sample.horizon));
  return sample.bound < 0 ? 1 : paths;
}

}  // namespace

Conditions Confirmer::on_fresh_paths(const Observation& claim, int paths) {
  Conditions conditions = evaluator_.conditions();
  conditions.sampling = {.mode = Sampling::Mode::one_claim,
                         .seed = sgd::split_seed(seed_, streams_used_++),
                         .claim = claim.sample.number,
                         .paths = paths};
  return conditions;
}

// The claim in doubles, on ever more paths until they reject it or it is clear that they will not.
std::optional<Observation> Confirmer::estimate(const Record& record, const Observation& claim) {
  const int most =
      std::max(paths_within(most_steps_in_intervals, claim.sample.horizon), claim.sample.paths);
  for (int paths = std::min(2 * claim.sample.paths, most);; paths = std::min(4 * paths, most)) {
    const Outcome outcome = evaluator_.in_doubles(on_fresh_paths(claim, paths), record);
    const Observation* again = same_claim(outcome, claim);
    if (again == nullptr || again->margin <= 0) {
      return std::nullopt;
    }
    if (again->standing == Standing::violated) {
      return *again;
    }
    if (paths == most) {
      return std::nullopt;
    }
  }
}

Outcome Confirmer::shrink(const Outcome& outcome, const Observation& estimated) {
  const long end = evaluator_.work() + budget_;
  const Conditions conditions = on_fresh_paths(estimated, estimated.sample.paths);
  const Shrinking shrinking{
      .retry = [&](const Record& record) -> std::optional<Outcome> {
        Outcome tried = evaluator_.in_doubles(conditions, record);
        const Observation* claim = same_claim(tried, estimated);
        const bool fails = claim != nullptr && claim->standing == Standing::violated;
        return fails && claim->margin >= estimated.margin / 2 ? std::optional(std::move(tried))
                                                              : std::nullopt;
      },
      .repair = nullptr,
      .is_out_of_budget = [&] { return evaluator_.work() >= end; }};
  return shrinking.from(outcome);
}

std::optional<Finding> Confirmer::confirm(const Outcome& outcome, const Observation& claim) {
  const std::optional<Observation> estimated =
      tests_made_ < most_tests ? estimate(outcome.record, claim) : std::nullopt;
  if (!estimated) {
    return std::nullopt;
  }
  const Outcome shrunk = shrink(outcome, *estimated);
  // Round numbers make ties, and at a tie doubles and intervals may part ways.
  for (const Record* record : {&shrunk.record, &outcome.record}) {
    const std::optional<Observation> seen =
        record == &outcome.record ? estimated : estimate(*record, *estimated);
    const std::optional<int> paths = seen ? paths_to_confirm(seen->sample) : std::nullopt;
    if (paths && tests_made_++ < most_tests) {
      // More precision reruns the same paths and can only decide more of them, so this is one test.
      const Outcome tested = evaluator_.in_intervals(on_fresh_paths(claim, *paths), *record);
      if (auto finding = finding_in(tested)) {
        return finding;
      }
      if (record == &outcome.record && is_cleared(tested, claim)) {
        return std::nullopt;
      }
    }
  }
  doubt_ = "paths in doubles reject the CLAIM on line " + std::to_string(claim.site.line) +
           ", but paths in intervals could not confirm that";
  return std::nullopt;
}

std::optional<Finding> Confirmer::examine_nan(const Conditions& screening, const Outcome& outcome,
                                              const Observation& claim) {
  if (!claim.sample.path_with_nan || nans_examined_++ >= most_nans_examined) {
    return std::nullopt;
  }
  Conditions one_path = screening;
  one_path.sampling.mode = Sampling::Mode::one_claim;
  one_path.sampling.claim = claim.sample.number;
  one_path.sampling.first_path = *claim.sample.path_with_nan;
  one_path.sampling.paths = 1;
  return finding_in(evaluator_.in_intervals(one_path, outcome.record));
}

}  // namespace sgdcheck
