// Makes a RapidCheck generator of anything that `given` can draw.
#pragma once

#include <rapidcheck.h>

#include <any>

#include "sgdcheck/given/given.hpp"

namespace sgdcheck::gen {

// One text for both scalars: doubles make the value, and intervals word it.
struct Recipe {
  // The choices that it makes first and must not change, such as an oracle's objective.
  Record fixed;
  std::function<std::any(Given<double>&)> in_doubles;
  std::function<void(Given<Interval>&)> in_intervals;
};

struct Made {
  std::any value;
  Record record;
  std::shared_ptr<const Recipe> recipe;

  // In the words of a counterexample.
  [[nodiscard]] std::string text() const;
};

// It shrinks as a counterexample does: structure first, and then numbers towards 0, 1 and short
// fractions.
rc::Gen<Made> made_by(Recipe recipe);

}  // namespace sgdcheck::gen
