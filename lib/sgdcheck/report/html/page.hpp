// Results as one HTML page that needs no other file and no network.
#pragma once

#include <string>

#include "sgdcheck/check/report.hpp"
#include "sgdcheck/report/picture/chart.hpp"

namespace sgdcheck {

// A result without an illustration is shown without pictures.
std::string html_report(const Report& report, const Illustrations& illustrations);

}  // namespace sgdcheck
