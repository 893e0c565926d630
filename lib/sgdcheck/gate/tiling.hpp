// Fills a wide vector with copies of a short one's coordinates. For a method that treats a copy as
// it does the original, one short reference run then serves any width.
#pragma once

#include "sgdcheck/gate/task.hpp"

namespace sgdcheck {

class Tiling {
 public:
  struct Copy {
    int original;
    double sign;
  };

  // The originals come first. The copies follow in no pattern and with either sign, so that a
  // value that lands in the wrong lane shows. Each width and number of steps has its own order.
  Tiling(const Task& task, int width);

  [[nodiscard]] int width() const { return static_cast<int>(copies_.size()); }
  [[nodiscard]] const Copy& operator[](int coordinate) const { return copies_[coordinate]; }
  // How many coordinates hold this original, itself included.
  [[nodiscard]] int count_of(int original) const;

  [[nodiscard]] Task widened(const Task& task) const;

 private:
  [[nodiscard]] Coordinates widened(const Coordinates& originals) const;

  std::vector<Copy> copies_;
};

}  // namespace sgdcheck
