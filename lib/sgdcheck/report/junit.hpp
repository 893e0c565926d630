// A run as JUnit XML, which CI services display.
#pragma once

#include <string>

#include "sgdcheck/check/report.hpp"

namespace sgdcheck {

// A suite for each proof and a test for each lemma. Some test fails whenever the run does.
std::string junit_report(const Report& report);

}  // namespace sgdcheck
