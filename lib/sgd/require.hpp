// Checks of parameters. A refusal gives the name, the value and the rule.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "sgd/scalar.hpp"

namespace sgd {

// Both throw std::invalid_argument.
[[noreturn]] void refuse(std::string_view name, double value, std::string_view rule);
[[noreturn]] void refuse_count(std::string_view name, std::int64_t value, std::int64_t least,
                               std::int64_t most);

// What a vector throws if it would be longer than the build allows.
struct TooManyDimensions : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};
[[noreturn]] void refuse_dimension(std::int64_t dimension, std::int64_t most);

inline constexpr int no_limit = std::numeric_limits<int>::max();

inline int require_count(std::string_view name, std::int64_t value, std::int64_t least,
                         std::int64_t most = no_limit) {
  if (value < least || value > most) {
    refuse_count(name, value, least, most);
  }
  return static_cast<int>(value);
}

template <Scalar S>
S require_finite(std::string_view name, const S& value) {
  if (!is_finite(value)) {
    refuse(name, to_double(value), "must be finite");
  }
  return value;
}

template <Scalar S>
S require_positive(std::string_view name, const S& value) {
  if (require_finite(name, value) <= 0) {
    refuse(name, to_double(value), "must be positive");
  }
  return value;
}

template <Scalar S>
S require_nonnegative(std::string_view name, const S& value) {
  if (surely_less(require_finite(name, value), 0)) {
    refuse(name, to_double(value), "must not be negative");
  }
  return value;
}

template <Scalar S>
S require_probability(std::string_view name, const S& value) {
  if (surely_less(require_finite(name, value), 0) || surely_less(S(1), value)) {
    refuse(name, to_double(value), "must lie in [0, 1]");
  }
  return value;
}

}  // namespace sgd
