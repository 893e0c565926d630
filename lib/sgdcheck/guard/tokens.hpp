// Splits C++ into tokens.
#pragma once

#include <span>

#include "sgdcheck/guard/stretches.hpp"

namespace sgdcheck {

struct Token {
  std::string_view text{};
  std::string_view file{};  // as in a Stretch
  int line = 0;
  int partner = -1;  // for a bracket, the index of the one that matches it
};

// Comments and directives are left out.
std::vector<Token> tokens_of(std::span<const Stretch> stretches);

}  // namespace sgdcheck
