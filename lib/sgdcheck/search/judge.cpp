#include "sgdcheck/search/judge.hpp"

#include <algorithm>
#include <cfenv>
#include <cmath>

#include "sgdcheck/search/jump.hpp"

namespace sgdcheck {
namespace {

// Far enough to leave a tie, and near enough to keep a violation.
constexpr double relative_nudge = 1e-4;
constexpr double absolute_nudge = 1e-6;

// These run in intervals with every checker, whatever the doubles say, so that a wrong declared
// constant shows even where it breaks no claim.
constexpr int opening_cases = 12;
// Long cases use this up before the last of them. A counterexample is checked whatever it costs.
constexpr long work_on_opening_cases = 4'000'000;
// Each kind of faint suspicion may take one part in this many of the work.
constexpr long parts_of_work = 25;
constexpr long work_always_affordable = 100'000;
constexpr int neighbours_to_try = 4;
constexpr int undecided_regions_to_doubt = 3;

class Rounding {
 public:
  explicit Rounding(int direction) { std::fesetround(direction); }
  Rounding(const Rounding&) = delete;
  Rounding& operator=(const Rounding&) = delete;
  ~Rounding() { std::fesetround(FE_TONEAREST); }
};

}  // namespace

std::optional<Finding> finding_in(Outcome in_intervals) {
  const Observation* worst = worst_claim(in_intervals);
  if (in_intervals.ending == Ending::threw) {
    return Finding{Finding::Kind::exception, std::move(in_intervals)};
  }
  if (in_intervals.ending == Ending::finished && !in_intervals.account.broken_hypothesis.empty()) {
    return Finding{Finding::Kind::broken_hypothesis, std::move(in_intervals)};
  }
  if (worst == nullptr || worst->standing < Standing::not_a_number) {
    return std::nullopt;
  }
  const bool violated = worst->standing == Standing::violated;
  return Finding{violated ? Finding::Kind::violation : Finding::Kind::not_a_number,
                 std::move(in_intervals)};
}

bool Judge::consider(const Outcome& outcome) {
  const Observation* worst = worst_claim(outcome);
  const Standing standing = worst == nullptr ? Standing::vacuous : worst->standing;
  if (finding_) {
    return true;
  }
  if (std::ssize(opening_) < opening_cases && outcome.ending == Ending::finished) {
    opening_.push_back(outcome.record);
  }
  if (outcome.ending == Ending::threw || standing == Standing::not_a_number) {
    if (evaluator_.conditions().errors == Errors::report) {
      certify(outcome.record);
    } else if (!has_skipped_error_) {
      certify_if_affordable(outcome, spent_on_nans_);
    }
  } else if (standing == Standing::violated && worst->kind != ClaimKind::sampled) {
    if (survives_rounding(evaluator_, outcome, *worst)) {
      certify_violation(outcome, *worst);
    } else {
      certify_if_affordable(outcome, spent_on_rounding_);
    }
  } else if (outcome.made_nan) {
    certify_if_affordable(outcome, spent_on_nans_);
  } else if (worst != nullptr && is_tie(*worst)) {
    certify_if_affordable(outcome, spent_on_ties_);
  }
  return finding_ || standing != Standing::violated;
}

void Judge::prefer_if_wider(const Outcome& outcome) {
  const auto is_wider = [&](const Observation* claim) {
    return claim != nullptr && claim->margin > 1.01 * finding_->claim().margin;
  };
  if (finding_ && finding_->kind == Finding::Kind::violation && is_wider(worst_claim(outcome))) {
    std::optional<Finding> other =
        finding_in(evaluator_.in_intervals(evaluator_.conditions(), outcome.record));
    if (other && other->kind == Finding::Kind::violation && is_wider(&other->claim())) {
      finding_ = std::move(other);
    }
  }
}

void Judge::close() {
  const long end = evaluator_.work() + work_on_opening_cases;
  bool has_decided = false;
  for (const Record& record : opening_) {
    if (finding_ || (has_decided && evaluator_.work() > end)) {
      break;
    }
    has_decided |= certify(record, Checkers::always) != Ruling::undecided;
    is_all_undecided_ = !has_decided;
  }
}

std::string Judge::doubt() const {
  if (has_skipped_error_) {
    return "some cases end in an error";
  }
  if (undecided_regions_ >= undecided_regions_to_doubt) {
    return "doubles suggest a violation, but intervals cannot decide a comparison on the way to it";
  }
  if (is_all_undecided_) {
    return "intervals cannot decide a comparison that every case makes, so no case could refute it";
  }
  return {};
}

Judge::Ruling Judge::certify(const Record& record, Checkers checkers) {
  Outcome outcome = evaluator_.in_intervals(evaluator_.conditions(), record, checkers);
  const bool undecided = outcome.ending == Ending::undecided;
  const bool blurred = std::ranges::any_of(outcome.claims, &Observation::blurred);
  finding_ = finding_in(std::move(outcome));
  if (finding_ && finding_->kind != Finding::Kind::violation &&
      evaluator_.conditions().errors == Errors::skip) {
    finding_.reset();
    has_skipped_error_ = true;
  }
  if (finding_ || undecided) {
    return finding_ ? Ruling::found : Ruling::undecided;
  }
  return blurred ? Ruling::blurred : Ruling::cleared;
}

bool survives_rounding(Evaluator& evaluator, const Outcome& outcome, const Observation& claim) {
  return std::ranges::all_of(std::array{FE_UPWARD, FE_DOWNWARD}, [&](int direction) {
    const Rounding rounding(direction);
    const Outcome again = evaluator.in_doubles(outcome.record);
    const Observation* same = same_claim(again, claim);
    return same != nullptr && std::abs(same->gap - claim.gap) <= claim.gap / 4;
  });
}

// A violation that intervals cannot decide usually sits on a tie, and its neighbours do not.
void Judge::certify_violation(const Outcome& outcome, const Observation& claim) {
  const long before = evaluator_.work();
  if (certify(outcome.record) < Ruling::blurred) {
    return;
  }
  bool is_surrounded = true;
  for (int tried = 0; tried < neighbours_to_try && !finding_; ++tried) {
    Record nudged = outcome.record;
    for (Choice& choice : nudged) {
      if (!choice.domain.is_discrete()) {
        set_within_domain(
            choice, choice.value.value() * drawer_.between(1 - relative_nudge, 1 + relative_nudge) +
                        drawer_.between(-absolute_nudge, absolute_nudge));
      }
    }
    const Outcome neighbour = evaluator_.in_doubles(nudged);
    const Observation* same = same_claim(neighbour, claim);
    if (same == nullptr || same->standing != Standing::violated ||
        !survives_rounding(evaluator_, neighbour, *same) ||
        certify(neighbour.record) < Ruling::blurred) {
      is_surrounded = false;
    }
  }
  // Refunded, or the first such region could use up the budget and so end the search in "held".
  if (is_surrounded && ++undecided_regions_ < undecided_regions_to_doubt) {
    evaluator_.charge(before - evaluator_.work());
  }
}

void Judge::certify_if_affordable(const Outcome& outcome, long& spent) {
  const long before = evaluator_.work();
  const long share = before / parts_of_work;
  if (spent <= share &&
      outcome.work * Evaluator::interval_cost <= std::max(share, work_always_affordable)) {
    certify(outcome.record);
    spent += evaluator_.work() - before;
  }
}

}  // namespace sgdcheck
