// Local search over a record: line searches along coordinates and other directions, and jumps.
#pragma once

#include <functional>
#include <limits>

#include "sgdcheck/search/drawer.hpp"
#include "sgdcheck/trial/outcome.hpp"

namespace sgdcheck {

inline constexpr double no_score = -std::numeric_limits<double>::infinity();

struct Scored {
  Outcome outcome;
  double score = no_score;
};

struct Climb {
  // Evaluates a record, taking from the source any choice that a change of structure brings in.
  std::function<Scored(const Record&, ChoiceSource*)> score;
  // Asked before every evaluation, with the best case so far.
  std::function<bool(const Scored&)> is_over;
  std::function<bool(const Choice&)> is_free = [](const Choice&) { return true; };
  // Evaluations without real progress, for each free choice, after which the climb gives up.
  // Progress is measured against the distance from a score of zero.
  int patience = 8;

  [[nodiscard]] Scored from(Scored start, Drawer& drawer) const;
};

// Rises with the margin of a claim, and still has a slope where the margin is stuck at -1 because
// the sides differ in sign.
double score_of_margin(const Observation* claim);

}  // namespace sgdcheck
