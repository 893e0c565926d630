// Which of two cases is easier to check on paper.
#pragma once

#include <compare>
#include <vector>

#include "sgdcheck/trial/outcome.hpp"

namespace sgdcheck {

// Structure outranks numbers. Every step of shrinking lowers this, so shrinking ends.
struct Complexity {
  int dimension = 0;
  double structure = 0;
  double numbers = 0;

  friend auto operator<=>(const Complexity&, const Complexity&) = default;
};

Complexity complexity_of(const Outcome& outcome);

// Whether a reader could compute with it by hand.
bool is_short(const Number& number);

// Values in the choice's domain that are simpler than its own, the simplest first.
std::vector<Number> simpler_values(const Choice& choice);

}  // namespace sgdcheck
