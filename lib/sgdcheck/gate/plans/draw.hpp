// The plans that a gate tries. A step costs a framework much the same at any width, so there are
// few plans, and the entries of each meet many kinds of gradient.
#pragma once

#include <cstdint>

#include "sgdcheck/gate/plans/subject.hpp"

namespace sgdcheck {

inline constexpr int longest_short_plan = 12;

// So many short plans, and then some of 300 to 4,200 steps. Each has layouts and a stop for the
// checks to use.
std::vector<Plan> draw_plans(const Description& subject, std::uint64_t seed, int short_plans);

// With its tuning numbers drawn again.
Plan retuned(const Description& subject, Plan plan, std::uint64_t seed);

}  // namespace sgdcheck
