// Tests an objective's hypotheses at the points that a case asked it about.
#pragma once

#include "sgdcheck/given/objective.hpp"

namespace sgdcheck {

// Up to here every pair of points is tried in intervals.
inline constexpr std::size_t most_points_in_all_pairs = 16;

// All of f, or one component.
struct ObjectivePart {
  const sgd::Objective<Interval>& f;
  std::optional<int> component;

  [[nodiscard]] Interval value(const sgd::Vector<Interval>& x) const {
    return component ? f.component_value(*component, x) : f.value(x);
  }
  [[nodiscard]] Answer<Interval> answer(const sgd::Vector<Interval>& x) const {
    return {x, value(x), component ? f.component_gradient(*component, x) : f.gradient(x)};
  }
};

// Each component if the hypotheses say finite_sum, and otherwise all of f.
std::vector<ObjectivePart> parts_of(const GivenObjective<Interval>& f,
                                    const ObjectiveHypotheses& hypotheses);

// At the points where intervals can decide them.
std::vector<Answer<Interval>> answers_of(const ObjectivePart& part, const Visits<Interval>& visits);

std::string at_pair(const Answer<Interval>& at_x, const Answer<Interval>& at_y,
                    const std::string& problem);

// Registers a checker for each hypothesis that f kept.
void add_checkers(const GivenObjective<Interval>& f);

}  // namespace sgdcheck
