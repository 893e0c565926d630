#include "sgdcheck/gate/tiling.hpp"

#include <algorithm>

#include "sgd/dice.hpp"

namespace sgdcheck {

Tiling::Tiling(const Task& task, int width) : copies_(width) {
  const int originals = static_cast<int>(task.x0.size());
  const std::uint64_t order = sgd::split_seed(width, task.steps);
  for (int j = 0; j < width; ++j) {
    const auto bits = static_cast<std::uint32_t>(sgd::split_seed(order, j));
    copies_[j] = j < originals ? Copy{j, 1}
                               : Copy{static_cast<int>(bits / 2 % originals), 1 - 2.0 * (bits % 2)};
  }
}

int Tiling::count_of(int original) const {
  return static_cast<int>(std::ranges::count(copies_, original, &Copy::original));
}

Task Tiling::widened(const Task& task) const {
  Task wide{task, task.tuning, widened(task.x0)};
  wide.gradients.reserve(task.gradients.size());
  for (const Coordinates& g : task.gradients) {
    wide.gradients.push_back(widened(g));
  }
  return wide;
}

Coordinates Tiling::widened(const Coordinates& originals) const {
  Coordinates wide(copies_.size());
  std::ranges::transform(copies_, wide.begin(),
                         [&](const Copy& copy) { return copy.sign * originals[copy.original]; });
  return wide;
}

}  // namespace sgdcheck
