// Makes a plan that fails a check as small as it can.
#pragma once

#include "sgdcheck/gate/plans/checks.hpp"

namespace sgdcheck {

struct FailingPlan {
  Plan plan;
  Fault fault;
};

FailingPlan shrunk(const Subject& subject, const Check& check, FailingPlan start);

}  // namespace sgdcheck
