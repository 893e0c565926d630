// Symmetries that most lemmas have. The caller checks that the case still shows the same.
#pragma once

#include "sgdcheck/trial/outcome.hpp"

namespace sgdcheck {

// The case turned so that its k-th vector lies in the first k coordinates. Half the numbers become
// zero.
Record aligned_with_axes(const Outcome& outcome);

// The case scaled by a power of ten, so that its largest coordinate has one digit before the point.
// Numbers that cannot be negative, such as depths, are taken to scale as squares.
Record rescaled(Record record);

}  // namespace sgdcheck
