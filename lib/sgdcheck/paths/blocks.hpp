// Runs a phased program on blocks of paths, across threads, in memory that does not depend on the
// horizon.
#pragma once

#include "sgdcheck/paths/phases.hpp"
#include "sgdcheck/paths/readings.hpp"

namespace sgdcheck::simd {

// Of one block that runs to the end, in the units of Trial::charge.
double work_per_block(const PhasedProgram& phased);

// A block on which some lane left the finite numbers is left as not drawn.
Readings draw_on_lanes(const PhasedProgram& phased, const PathRange& paths);

}  // namespace sgdcheck::simd
