// What a gate asks of each plan. docs/gate.md says the same in words.
#pragma once

#include "sgdcheck/gate/plans/runs.hpp"

namespace sgdcheck {

struct Check {
  std::string_view name;
  std::string_view statement;
  std::string_view source_of_due;  // as in "it has 1, and ... 2"
  // Called only if the plain plan runs to its end.
  Judgement (*judge_finished)(PlanRuns& runs, const Plan& plan);

  [[nodiscard]] Judgement judge(PlanRuns& runs, const Plan& plan) const;
};

// Each variant has its own verdicts.
struct PlannedCheck {
  std::string name;  // as in "layout" or "fused.layout"
  const Check* check;
  std::string variant;
};

// Those that the subject does not leave out.
std::vector<PlannedCheck> planned_checks(const Description& subject);
// Every name that could be left out.
std::vector<std::string> names_of_checks(const Description& subject);

}  // namespace sgdcheck
