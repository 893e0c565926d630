// A chart as inline SVG, with its caption and legend.
#pragma once

#include <string>

#include "sgdcheck/report/picture/chart.hpp"

namespace sgdcheck {

std::string figure_html(const Chart& chart);

}  // namespace sgdcheck
