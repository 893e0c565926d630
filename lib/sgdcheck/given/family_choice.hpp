// Which families can serve a class of functions, and how.
#pragma once

#include "sgdcheck/given/family.hpp"

namespace sgdcheck {

struct FamilyFit {
  // Null for bare answers, which only a sufficient condition holds together.
  const Family* family = nullptr;
  // The hypotheses that are wanted, or in place of one that it lacks, another that implies it.
  ObjectiveHypotheses asked{};
  bool may_be_regularised = false;
  bool must_be_regularised = false;
};

enum class Regulariser { optional, fixed };

// Ends the case if no family serves.
FamilyFit choose_family(const ObjectiveRequest& request, Regulariser regulariser);

}  // namespace sgdcheck
