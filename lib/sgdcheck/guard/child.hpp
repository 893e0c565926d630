// Runs a compiler.
#pragma once

#include <string>
#include <vector>

namespace sgdcheck {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

struct Attempt {
  bool succeeded = false;
  std::string messages;  // standard output and standard error together
};

// No shell is involved, so a path is a path whatever it holds. Throws std::system_error if the
// program cannot be started.
Attempt run_child(Words command);

}  // namespace sgdcheck
