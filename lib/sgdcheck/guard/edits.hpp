// Finds where an author's code may divide ints, and what to write there so that the division is
// watched. No types are known here: the compiler sorts that out, with int_math/marks.hpp.
#pragma once

#include <string>

#include "sgdcheck/guard/tokens.hpp"

namespace sgdcheck {

struct Replacement {
  std::string_view old_text;  // a view of the preprocessed text; empty for an insertion
  std::string new_text;
};

// The edit at index n writes Edit<n> into the types that it makes.
struct Edit {
  Token place;
  std::vector<Replacement> replacements;
  // For when the compiler rejects those. It changes no type.
  std::vector<Replacement> otherwise{};
};

// Replacements at one spot are to be made in this order.
std::vector<Edit> edits_for(std::span<const Token> tokens);

}  // namespace sgdcheck
