#pragma once

#include <stdexcept>

namespace sgdcheck {

// The user's mistake, as opposed to a lemma's verdict.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sgdcheck
