#include "sgdcheck/search/ratios.hpp"

#include <cmath>

namespace sgdcheck {
namespace {

// Confirming may add one part in this many to the work.
constexpr long parts_of_work = 25;
constexpr long parts_of_work_when_asked = 4;
// A dearer case would take seconds in intervals.
constexpr long most_work_to_confirm = 100'000;

bool beats(const std::optional<double>& ratio, const std::optional<Ratios::Case>& other) {
  return ratio && (!other || *ratio > other->ratio);
}

}  // namespace

std::optional<double> ratio_of_sides(const Observation& claim) {
  if (claim.relation == Relation::equal || claim.standing == Standing::vacuous ||
      !(claim.left > 0 && claim.right > 0) || !std::isfinite(claim.left + claim.right)) {
    return std::nullopt;
  }
  return bounds_from_above(claim.relation) ? claim.left / claim.right : claim.right / claim.left;
}

bool has_known_sides(const Observation& claim) {
  constexpr double rounding_of_doubles = 1e-14;
  return claim.standing != Standing::tied ||
         (!claim.blurred &&
          std::abs(claim.left - claim.right) <= rounding_of_doubles * std::abs(claim.left));
}

void Ratios::consider(const Outcome& outcome, const Observation& claim) {
  const std::optional<double> ratio = ratio_of_sides(claim);
  // Below this size the sides have lost their digits to underflow.
  constexpr double least_side = 1e-280;
  if (claim.left > least_side && outcome.work <= most_work_to_confirm && beats(ratio, confirmed_) &&
      beats(ratio, candidate_)) {
    candidate_ = {outcome.record, claim, *ratio};
  }
  if (evaluator_.work() * parts_of_work <= searching_.work()) {
    confirm();
  }
}

const std::optional<Ratios::Case>& Ratios::closest_so_far() {
  return evaluator_.work() * parts_of_work_when_asked <= searching_.work() ? closest() : confirmed_;
}

const std::optional<Ratios::Case>& Ratios::closest() {
  confirm();
  return confirmed_;
}

void Ratios::confirm() {
  if (const std::optional<Case> candidate = std::exchange(candidate_, std::nullopt)) {
    const Outcome outcome = evaluator_.in_intervals(evaluator_.conditions(), candidate->record);
    const Observation* claim = same_claim(outcome, candidate->claim);
    if (claim != nullptr && claim->standing <= Standing::tied && has_known_sides(*claim) &&
        beats(ratio_of_sides(*claim), confirmed_)) {
      confirmed_ = {outcome.record, *claim, std::min(*ratio_of_sides(*claim), 1.0)};
    }
  }
}

}  // namespace sgdcheck
