// Holds a run to the formula of its method.
#pragma once

#include "sgdcheck/gate/plans/runs.hpp"

namespace sgdcheck {

// Each step starts from the point that the optimiser reached, so the allowance for rounding grows
// only slowly with the run.
Judgement follows_formula(PlanRuns& runs, const Plan& plan);

}  // namespace sgdcheck
