// Compares two runs that should agree but for rounding, with no knowledge of their formula.
#pragma once

#include <functional>

#include "sgdcheck/gate/plans/runs.hpp"

namespace sgdcheck {

struct Pairing {
  Plan found;
  Plan due;
  // Where the second run has what the first has at this place, or nothing to leave it out.
  std::function<std::optional<Place>(const Place&)> counterpart = [](const Place& place) {
    return place;
  };
  // Both runs do the same arithmetic on their tensors, so only their scalars may round apart.
  bool is_repeat = false;
};

// They must depend on a plan's form alone, and not on its numbers.
using Pairings = std::function<std::vector<Pairing>(const Plan&)>;

Judgement compare(PlanRuns& runs, const Plan& plan, const Pairings& pairings_of);

}  // namespace sgdcheck
