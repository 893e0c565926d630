// The floating-point formats that an optimiser may compute in.
#pragma once

#include <limits>

namespace sgdcheck {

enum class Format { float64, float32, bfloat16, float16 };

// The two short ones come from the user's own library, such as Eigen::bfloat16 and Eigen::half.
template <class T>
consteval Format format_of() {
  constexpr int digits = std::numeric_limits<T>::digits;
  static_assert(!std::numeric_limits<T>::is_integer &&
                    (digits == 53 || digits == 24 || digits == 11 || digits == 8),
                "a gate takes double, float, bfloat16 or float16");
  if constexpr (digits > 11) {
    return digits == 53 ? Format::float64 : Format::float32;
  } else {
    return digits == 8 ? Format::bfloat16 : Format::float16;
  }
}

// What a gate allows for rounding in a format.
struct Precision {
  double per_operation;  // a relative error
  double least;          // an absolute one, for underflow
  double largest;        // numbers above this test nothing
};

// A long format may err by 64 roundings, which leaves room for the same formula in another order. A
// short one has room for only 4. Between its least and its largest no product underflows or
// overflows, except in float16, whose range is too narrow for that.
constexpr Precision precision_of(Format format) {
  switch (format) {
    case Format::float64:
      return {0x1p-47, 0x1p-511, 0x1p511};
    case Format::float32:
      return {0x1p-18, 0x1p-63, 0x1p63};
    case Format::bfloat16:
      return {0x1p-6, 0x1p-63, 0x1p63};
    default:
      return {0x1p-9, 0x1p-23, 0x1p14};
  }
}

}  // namespace sgdcheck
