#include "sgdcheck/search/sharpness.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/search/orient.hpp"
#include "sgdcheck/search/ratios.hpp"

namespace sgdcheck {
namespace {

// A term this small beside the sides is lost in their rounding.
constexpr double least_share = 1e-7;
// The second factor tried, relative to k. It is close, so that a claim with several instances keeps
// the same worst one.
constexpr Number probe{15, 16};

}  // namespace

Sharpness::Sharpness(Evaluator& evaluator, Conditions conditions)
    : evaluator_(evaluator), probing_(std::move(conditions)) {
  probing_.tighten.numerator *= probe.numerator;
  probing_.tighten.denominator *= probe.denominator;
}

std::optional<double> Sharpness::implied(const Outcome& outcome, const Observation& claim) {
  const Observation* at_k = same_claim(outcome, claim);
  if (at_k == nullptr) {
    return std::nullopt;
  }
  return interpolate(outcome.record, at_k,
                     same_claim(evaluator_.in_doubles(probing_, outcome.record), claim));
}

std::optional<double> Sharpness::confirmed(const Record& record, const Observation& claim) {
  Evaluator confirming(evaluator_.lemma(), evaluator_.conditions(), Evaluator::Purpose::figure);
  const Outcome outcome = confirming.in_intervals(confirming.conditions(), record);
  const Observation* at_k = same_claim(outcome, claim);
  std::optional<double> k;
  if (at_k != nullptr && has_known_sides(*at_k)) {
    k = interpolate(record, at_k, same_claim(confirming.in_intervals(probing_, record), claim));
  }
  evaluator_.charge(confirming.work());
  return k;
}

Record Sharpness::oriented(Record record, const Observation& claim) {
  return oriented_by(std::move(record), [&](const Record& tried) {
    const Outcome outcome = evaluator_.in_doubles(probing_, tried);
    const Observation* same = same_claim(outcome, claim);
    return same == nullptr ? -HUGE_VAL : same->gap;
  });
}

std::optional<double> Sharpness::interpolate(const Record& record, const Observation* at_k,
                                             const Observation* at_probe) const {
  if (at_k == nullptr || at_probe == nullptr || !std::isfinite(at_k->left + at_k->right)) {
    return std::nullopt;
  }
  const double slope = (at_probe->gap - at_k->gap) / (1 - probe.value());
  if (!(slope > least_share * (std::abs(at_k->left) + std::abs(at_k->right)))) {
    return std::nullopt;
  }
  const double k = evaluator_.conditions().tighten.value();
  const std::string& only = evaluator_.conditions().only_term;
  const bool inverse = std::ranges::all_of(record, [&](const Choice& choice) {
    return !choice.is_sharp_direction() || (!only.empty() && choice.name.text() != only) ||
           choice.value.numerator == 1;
  });
  // The gap is linear in k for a term multiplied by it, and in 1/k for one divided by it.
  const double share = at_k->gap / slope;
  return inverse && share < 0 ? k / (1 - share / probe.value()) : k * (1 + share);
}

}  // namespace sgdcheck
