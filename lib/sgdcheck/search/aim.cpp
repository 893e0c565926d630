#include "sgdcheck/search/aim.hpp"

#include <algorithm>
#include <cmath>

namespace sgdcheck {
namespace {

constexpr double share_by_k = 0.75;
// A bound of just 1 on a sure event must not end a climb, as a tie does.
constexpr double least_looseness = 1e-6;

}  // namespace

bool is_event_under_loose_bound(const Observation& claim) {
  return claim.standing == Standing::vacuous && std::isfinite(claim.left + claim.right) &&
         claim.margin > -1;
}

double Aim::score(const Outcome& outcome, Sharpness& sharpness) const {
  if (measure == Measure::implied_k) {
    return sharpness.implied(outcome, claim).value_or(no_score) - tighten;
  }
  // A tie is usually trivial, and there is nothing to climb on beyond it.
  const Observation* seen = same_claim(outcome, claim);
  if (seen == nullptr || is_tie(*seen)) {
    return no_score;
  }
  if (measure == Measure::event_first && is_event_under_loose_bound(*seen)) {
    return std::min(seen->margin, -least_looseness);
  }
  if (measure != Measure::ratio) {
    return score_of_margin(seen);
  }
  const double large = bounds_from_above(seen->relation) ? seen->right : seen->left;
  return large > 0 && std::isfinite(seen->left + seen->right) ? tighten * seen->gap / large
                                                              : no_score;
}

Aim choose_aim(Evaluator& evaluator, const Outcome& model, const Conditions& conditions,
               Drawer& drawer) {
  const Observation& claim = model.claims[drawer.below(model.claims.size())];
  if (std::ranges::none_of(model.record, &Choice::is_sharp_direction)) {
    return {claim, Aim::Measure::margin};
  }
  Sharpness sharpness(evaluator, conditions);
  const Outcome oriented =
      evaluator.in_doubles(conditions, sharpness.oriented(model.record, claim));
  const Aim by_k{claim, Aim::Measure::implied_k, conditions.tighten.value()};
  const Aim by_ratio{claim, Aim::Measure::ratio, conditions.tighten.value()};
  const double k = by_k.score(oriented, sharpness);
  if (std::abs(k - by_ratio.score(oriented, sharpness)) < 1e-9 && k > 1e-6 - 1 &&
      std::abs(k) > 1e-6) {
    return by_ratio;
  }
  return drawer.chance(share_by_k) ? by_k : Aim{claim, Aim::Measure::margin};
}

}  // namespace sgdcheck
