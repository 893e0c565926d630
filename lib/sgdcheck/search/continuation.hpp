// Long runs in a class that an author builds from ASSUMEs. No drawn case of any length meets them,
// so a short run is solved, made a little longer, and solved again.
#pragma once

#include <functional>

#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

struct Continuation {
  Evaluator& evaluator;
  // The best case that meets the assumptions, from a start that need not.
  std::function<Scored(const Record&, const std::function<bool(const Choice&)>& is_free,
                       const Observation& claim, Drawer&)>
      solve;
  std::function<bool()> is_over;
  std::uint64_t seed;

  // Returns at once unless a longer run brings more assumptions.
  void run() const;
};

}  // namespace sgdcheck
