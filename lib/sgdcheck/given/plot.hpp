// What a lemma passes to Given::plot.
#pragma once

#include "sgdcheck/paths/sampler.hpp"

namespace sgdcheck {

// What a bound is a bound on: the mean at time n, or the least mean up to time n.
enum class BoundOn { mean, least_mean };

using OverTime = std::function<double(int n)>;

struct Plot {
  std::string_view name;
  int horizon;
  std::function<PathQuery(const std::vector<int>& times)> at_times;
  BoundOn bounded;
  OverTime bound;  // may be empty
};

// The last argument of Given::plot: a function of n, and what it bounds.
template <class Bound>
struct PlotBound {
  BoundOn bounded;
  Bound at;
};

template <std::invocable<int> Bound>
PlotBound<Bound> mean_at_most(Bound bound) {
  return {BoundOn::mean, std::move(bound)};
}

template <std::invocable<int> Bound>
PlotBound<Bound> least_mean_at_most(Bound bound) {
  return {BoundOn::least_mean, std::move(bound)};
}

}  // namespace sgdcheck
