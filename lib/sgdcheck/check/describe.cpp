#include "sgdcheck/check/describe.hpp"

#include "sgdcheck/expect/confidence.hpp"
#include "sgdcheck/search/ratios.hpp"

namespace sgdcheck {
namespace {

Evidence evidence_of(const Observation& claim) {
  const Sample& sample = claim.sample;
  const double limit =
      sample.hits == 0 ? 0 : lower_limit(sample.hits, sample.paths, refuting_level);
  // A lower bound was tested as an upper bound on the complement.
  const bool direct = bounds_from_above(claim.relation);
  return {.hits = direct ? sample.hits : sample.paths - sample.hits,
          .paths = sample.paths,
          .horizon = sample.horizon,
          .confidence_limit = direct ? limit : 1 - limit,
          .level = refuting_level};
}

Case case_of(const Finding& finding) {
  const Outcome& outcome = finding.outcome;
  Case shown{outcome.dimension, outcome.account.facts, named_values(outcome.record), std::nullopt};
  if (finding.kind == Finding::Kind::violation || finding.kind == Finding::Kind::not_a_number) {
    const Observation& claim = finding.claim();
    const auto& [left, right] = outcome.account.sides.at(&claim - outcome.claims.data());
    const bool has_paths = claim.sample.paths > 0;
    shown.claim = {.text = std::string(claim.site.text),
                   .file = std::string(claim.site.file),
                   .line = claim.site.line,
                   .kind = claim.kind,
                   .left = left,
                   .relation = symbol_of(claim.relation),
                   .right = right,
                   .margin = claim.margin,
                   .ratio = ratio_of_sides(claim),
                   .evidence = has_paths ? std::optional(evidence_of(claim)) : std::nullopt};
    if (outcome.sampled_paths > 0) {
      shown.claim->evidence = {.paths = outcome.sampled_paths,
                               .horizon = outcome.sampled_horizon,
                               .level = refuting_level};
    }
  }
  return shown;
}

std::string reason_for(const Finding& finding) {
  switch (finding.kind) {
    case Finding::Kind::broken_hypothesis:
      return "a case breaks its own hypothesis " + finding.outcome.account.broken_hypothesis;
    case Finding::Kind::not_a_number:
      return "a side of a claim is NaN in exact arithmetic too";
    case Finding::Kind::exception:
      return finding.outcome.message;
    default:
      return {};
  }
}

}  // namespace

std::string symbol_of(Relation relation) {
  switch (relation) {
    case Relation::at_most:
      return "<=";
    case Relation::at_least:
      return ">=";
    case Relation::below:
      return "<";
    case Relation::above:
      return ">";
    default:
      return "==";
  }
}

void describe(const Refined& refined, Result& result) {
  result.verdict =
      refined.simplest.kind == Finding::Kind::violation ? Verdict::refuted : Verdict::error;
  result.reason = reason_for(refined.simplest);
  result.example = case_of(refined.simplest);
  if (refined.worst) {
    result.worst = case_of(*refined.worst);
  }
}

}  // namespace sgdcheck
