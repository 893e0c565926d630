// Level curves of a function of two variables, by marching squares.
#pragma once

#include <functional>

#include "sgdcheck/report/picture/chart.hpp"

namespace sgdcheck {

// The ends of the segments, in pairs, within the rectangle from `low` to `high`.
std::vector<Spot> contours(const std::function<double(const Spot&)>& f, const Spot& low,
                           const Spot& high);

}  // namespace sgdcheck
