#include "sgdcheck/int_math/computed.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace sgdcheck::int_math {

Interval Amount::enclosure() const {
  if (form_ == Form::rounded) {
    throw std::logic_error(fmt::format(
        "the number {} was computed outside a lemma, so it is rounded; compute it inside", text()));
  }
  return is_small() ? Interval(small_) : enclosure_;
}

std::string Amount::text() const {
  return is_small() ? std::to_string(small_) : fmt::format("{:g}", nearest_);
}

std::int64_t Amount::whole_part() const {
  if (!(std::abs(nearest_) < 0x1p63)) {
    refuse_as_int();
  }
  return static_cast<std::int64_t>(nearest_);
}

void Amount::refuse_as_int() const {
  throw std::overflow_error(
      fmt::format("{} is stored in an int, which overflows; store it in a Real", text()));
}

}  // namespace sgdcheck::int_math
