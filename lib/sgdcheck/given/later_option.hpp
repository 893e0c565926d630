// A choice between two constructions, which case files from before the second do not have.
#pragma once

#include <array>

#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

// True for the second.
inline bool choose_later_option(Name name, const std::array<std::string_view, 2>& labels) {
  Domain domain = Domain::option(2);
  domain.may_be_absent = true;
  return Trial::current().choose(name, domain, labels).label != labels[0];
}

}  // namespace sgdcheck
