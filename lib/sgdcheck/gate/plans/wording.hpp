// A failing plan for a reader.
#pragma once

#include "sgdcheck/gate/plans/checks.hpp"

namespace sgdcheck {

// The run that went wrong, and last what it gave and what was due.
std::vector<std::string> facts_of(const Description& subject, const Check& check,
                                  const Fault& fault);

}  // namespace sgdcheck
