// How near a claim's sides came to each other, which tells how large an error could hide.
#pragma once

#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

// The side that a claim says is smaller over the other, if both are positive.
std::optional<double> ratio_of_sides(const Observation& claim);

// Of a claim in intervals. Enclosures that overlap may be wider than the values that they hold, and
// their midpoints then mean nothing.
bool has_known_sides(const Observation& claim);

// Cancellation inflates a ratio in doubles, so only one that intervals repeat is kept.
class Ratios {
 public:
  // Its work is its own, so that keeping the score does not change the search.
  explicit Ratios(const Evaluator& searching)
      : evaluator_(searching.lemma(), searching.conditions(), Evaluator::Purpose::figure),
        searching_(searching) {}

  struct Case {
    Record record;
    Observation claim;
    double ratio;
  };

  void consider(const Outcome& outcome, const Observation& claim);
  // Confirming a long case is dear, so until the search ends this may lag a little.
  const std::optional<Case>& closest_so_far();
  const std::optional<Case>& closest();

 private:
  void confirm();

  Evaluator evaluator_;
  const Evaluator& searching_;
  std::optional<Case> candidate_;
  std::optional<Case> confirmed_;
};

}  // namespace sgdcheck
