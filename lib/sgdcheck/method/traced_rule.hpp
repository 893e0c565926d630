// A rule that was written in another language, as the list of its operations.
#pragma once

#include <string>
#include <vector>

#include "sgdcheck/method/method.hpp"

namespace sgdcheck {

// Its value is one number, or one for each entry of the tensor.
struct TracedOperation {
  // NumPy's name for it. Or an input: "x", "g", "t" from 1, "constant", "number" or "state".
  std::string name;
  std::vector<int> operands{};  // the places of earlier operations
  double constant = 0;
  std::string key{};  // of a number in the tuning, or of a part of the state, which starts at 0
};

struct TracedRule {
  std::vector<TracedOperation> operations;
  int result;  // the new x
  std::vector<std::pair<std::string, int>> new_state;
};

// Only a gate can run it. Throws std::invalid_argument if an operation is not known.
Method method_of(TracedRule rule);

}  // namespace sgdcheck
