// Constrained local search by NLopt's SLSQP. Gradients are differences, so a lemma stays a black
// box, and the constraints are the slacks of its relaxed evaluations.
#pragma once

#include <functional>
#include <vector>

#include "sgdcheck/search/climb.hpp"

namespace sgdcheck {

struct Solve {
  // A relaxed evaluation.
  std::function<Scored(const Record&)> score;
  // Considers of each point that the solver moves to.
  std::function<void(const Scored&)> on_move;
  std::function<void(long work)> charge;
  std::function<bool()> is_over;
  // The best score known from elsewhere. A solver that is gaining on it too slowly gives up.
  double rival = no_score;
  // How far inside each constraint to stay, so that rounding does not put the result outside.
  double clearance = 0;

  // Maximises the score over the continuous choices that are free.
  void from(const Record& start, const std::function<bool(const Choice&)>& is_free) const;
};

}  // namespace sgdcheck
