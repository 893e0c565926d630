// The search among long runs, high dimensions and large indices.
#pragma once

#include <functional>
#include <span>

#include "sgdcheck/search/sampled_means.hpp"

namespace sgdcheck {

struct LargeCaseSearch {
  Evaluator& evaluator;
  // Is told of every case. Returns false if it looks violated and is not.
  std::function<bool(const Outcome&)> consider;
  std::function<bool()> is_over;
  SampledMeans& means;
  std::span<const Record> climb_ends;  // good small cases
  std::uint64_t seed;
  long budget;
};

void search_large_cases(const LargeCaseSearch& search);

}  // namespace sgdcheck
