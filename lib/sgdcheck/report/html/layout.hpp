// Places the boxes and arrows of a directed graph, with Graphviz's dot.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "sgdcheck/report/picture/chart.hpp"

namespace sgdcheck {

struct Arrow {
  std::size_t from;
  std::size_t to;

  friend auto operator<=>(const Arrow&, const Arrow&) = default;
};

// In pixels, with y downwards.
struct Layout {
  Spot size;
  std::vector<Spot> centres;
  std::map<Arrow, std::vector<Spot>> curves;  // the control points of cubic Bezier pieces
};

// Graphviz sees only sizes and numbers, so it needs no font and cannot misread a name.
Layout lay_out(std::span<const Spot> box_sizes, std::span<const Arrow> arrows);

}  // namespace sgdcheck
