// The widths at which a case of an invariant runs its optimiser.
#pragma once

#include <string_view>

namespace sgdcheck {

// A case file that lacks this choice means its own width alone.
inline constexpr std::string_view widths_name = "widths";

struct Widths {
  int first;
  int last;
};

// The case's own width, or a range of 16 such as 128 to 143. Such a range has every length of tail
// for blocks of up to 16, and its last width has the longest.
Widths choose_widths(int own);

}  // namespace sgdcheck
