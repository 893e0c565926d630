// The widths at which a case of an invariant runs its optimiser.
#pragma once

namespace sgdcheck {

struct Widths {
  int first;
  int last;
};

// The case's own width, or a range of 16 such as 128 to 143. Such a range has every length of tail
// for blocks of up to 16, and its last width has the longest.
Widths choose_widths(int own, int most);

}  // namespace sgdcheck
