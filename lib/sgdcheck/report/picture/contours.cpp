#include "sgdcheck/report/picture/contours.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sgdcheck {
namespace {

constexpr int cells = 48;
constexpr int most_levels = 9;

struct Node {
  Spot at;
  double value;
};

// Quantiles, spaced so that the rings of a round bowl are evenly apart however steep it is.
std::vector<double> levels_of(const std::vector<Node>& grid) {
  std::vector<double> values;
  for (const Node& node : grid) {
    if (std::isfinite(node.value)) {
      values.push_back(node.value);
    }
  }
  std::ranges::sort(values);
  std::vector<double> levels;
  for (int i = 1; i <= most_levels && !values.empty(); ++i) {
    const double share = std::pow(i / (most_levels + 0.5), 2);
    // Just above, so that rounding does not speckle a plateau.
    levels.push_back(values[static_cast<std::size_t>(share * values.size())] +
                     1e-9 * (values.back() - values.front()));
  }
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  return levels;
}

// Going round a cell crosses a level an even number of times.
void add_crossings(const std::array<Node, 4>& corners, double level, std::vector<Spot>& ends) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Node& a = corners[i];
    const Node& b = corners[(i + 1) % corners.size()];
    if ((a.value > level) != (b.value > level)) {
      const double t = (level - a.value) / (b.value - a.value);
      ends.push_back({std::lerp(a.at.x, b.at.x, t), std::lerp(a.at.y, b.at.y, t)});
    }
  }
}

}  // namespace

std::vector<Spot> contours(const std::function<double(const Spot&)>& f, const Spot& low,
                           const Spot& high) {
  constexpr int side = cells + 1;
  std::vector<Node> grid;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Spot at{std::lerp(low.x, high.x, 1.0 * column / cells),
                    std::lerp(low.y, high.y, 1.0 * row / cells)};
      grid.push_back({at, f(at)});
    }
  }
  std::vector<Spot> ends;
  for (const double level : levels_of(grid)) {
    for (int cell = 0; cell < cells * cells; ++cell) {
      const int first = cell / cells * side + cell % cells;
      const std::array corners{grid[first], grid[first + 1], grid[first + side + 1],
                               grid[first + side]};
      if (std::ranges::all_of(corners, [](const Node& at) { return std::isfinite(at.value); })) {
        add_crossings(corners, level, ends);
      }
    }
  }
  return ends;
}

}  // namespace sgdcheck
