// Puts a subject through its planned checks.
#pragma once

#include <span>

#include "sgdcheck/gate/plans/shrink.hpp"

namespace sgdcheck {

struct Examination {
  PlannedCheck planned;
  // Plans that failed before. One that fails again is reported as it is.
  std::vector<Plan> kept{};

  std::optional<FailingPlan> failure{};
  std::optional<std::size_t> failing_kept{};
  long tested = 0;
  int most_steps = 0;
  int most_entries = 0;
  int most_tensors = 0;
  // The plans that it refused or threw on, and its last words.
  long unfinished = 0;
  std::string complaint{};
};

// Empty if the subject can run the plan for this check.
std::string misfit_of(const Plan& plan, const Description& subject, const PlannedCheck& planned);

// The plans depend only on the seed and their number, so a check has one verdict in any company.
// Checks that are examined together share their runs.
void examine(const Subject& subject, std::span<Examination> examinations, std::uint64_t seed,
             int short_plans);

}  // namespace sgdcheck
