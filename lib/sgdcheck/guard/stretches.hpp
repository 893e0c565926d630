// Reads the line markers in a preprocessor's output.
#pragma once

#include <string_view>
#include <vector>

namespace sgdcheck {

// The text from one marker to the next. The views are of the preprocessor's output.
struct Stretch {
  enum class Begins { anywhere, a_header, after_a_header };

  std::string_view file;  // in quotes, and escaped
  int line = 0;
  Begins begins = Begins::anywhere;
  bool is_system = false;
  std::string_view text{};
};

std::vector<Stretch> stretches_of(std::string_view preprocessed);

// Those from the author's own files, as opposed to sgdcheck's, Eigen's and the system's.
std::vector<Stretch> authors_stretches(std::string_view preprocessed);

}  // namespace sgdcheck
