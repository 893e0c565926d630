// A number with a bound on how far from it an optimiser's own arithmetic may land. Run through a
// method, it gives the allowance within which code that cannot be rerun in intervals counts as
// exact.
#pragma once

#include <algorithm>
#include <compare>

#include "sgd/scalar.hpp"
#include "sgdcheck/number/format.hpp"

namespace sgdcheck {

// How the optimiser computes.
struct Arithmetic {
  Precision of_tensors;  // for whatever depends on a point or a gradient
  Precision of_scalars;
  // Set by a comparison that rounding could flip. What follows it then tests nothing.
  bool is_in_doubt = false;
};

class Rounded {
 public:
  static Arithmetic arithmetic;

  Rounded() = default;
  template <std::integral I>
  Rounded(I whole) : value_(whole) {}
  // A literal is rounded like any other number.
  Rounded(double literal) : Rounded(scalar(literal)) {}

  // The result of an operation whose operands already put it off by `inherited`.
  static Rounded scalar(double value, double inherited = 0) {
    return result(value, inherited, false);
  }
  static Rounded entry(double value, double inherited = 0) {
    return result(value, inherited, true);
  }
  static Rounded unknown() { return {1, HUGE_VAL, true}; }

  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] double error() const { return error_; }

  Rounded& operator+=(const Rounded& other) { return *this = *this + other; }
  Rounded& operator-=(const Rounded& other) { return *this = *this - other; }
  Rounded& operator*=(const Rounded& other) { return *this = *this * other; }
  Rounded& operator/=(const Rounded& other) { return *this = *this / other; }

  friend Rounded operator-(const Rounded& a) { return {-a.value_, a.error_, a.is_entry_}; }
  friend Rounded operator+(const Rounded& a, const Rounded& b) {
    return result(a.value_ + b.value_, a.error_ + b.error_, a.is_entry_ || b.is_entry_);
  }
  friend Rounded operator-(const Rounded& a, const Rounded& b) { return a + -b; }
  friend Rounded operator*(const Rounded& a, const Rounded& b) {
    return result(a.value_ * b.value_,
                  a.error_ * (std::abs(b.value_) + b.error_) + b.error_ * std::abs(a.value_),
                  a.is_entry_ || b.is_entry_);
  }
  friend Rounded operator/(const Rounded& a, const Rounded& b) {
    const double least = std::abs(b.value_) - b.error_;
    if (least <= 0) {
      return unknown();
    }
    const double quotient = a.value_ / b.value_;
    // Code may multiply by the reciprocal, so even a whole quotient is not exact.
    const double own = std::abs(quotient) * std::numeric_limits<double>::epsilon();
    return result(quotient, own + (a.error_ + std::abs(quotient) * b.error_) / least,
                  a.is_entry_ || b.is_entry_);
  }

  friend std::partial_ordering operator<=>(const Rounded& a, const Rounded& b);
  friend bool operator==(const Rounded& a, const Rounded& b) { return std::is_eq(a <=> b); }

  // Where rounding could flip the choice, these cover both outcomes, and the run goes on.
  friend Rounded if_less(const Rounded& a, const Rounded& b, const Rounded& then,
                         const Rounded& otherwise);
  friend Rounded sign(const Rounded& a);
  friend Rounded max(const Rounded& a, const Rounded& b);
  friend Rounded min(const Rounded& a, const Rounded& b) { return -max(-a, -b); }

  friend Rounded abs(const Rounded& a) { return {std::abs(a.value_), a.error_, a.is_entry_}; }
  friend Rounded sq(const Rounded& a) { return a * a; }
  friend Rounded sqrt(const Rounded& a);
  friend Rounded cos(const Rounded& a);
  friend Rounded tanh(const Rounded& a);
  friend Rounded exp(const Rounded& a);
  friend Rounded log(const Rounded& a);
  friend Rounded pow(const Rounded& base, const Rounded& exponent);

 private:
  Rounded(double value, double error, bool is_entry)
      : value_(value), error_(error), is_entry_(is_entry) {}

  static bool is_count(double value) {
    return std::abs(value) < 0x1p24 && value == static_cast<int>(value);
  }

  // A zero that comes of exact zeros stays exact, and so does a count that comes of counts. A rule
  // may then test for one.
  static Rounded result(double value, double inherited, bool is_entry) {
    if (inherited == 0 && (is_entry ? value == 0 : is_count(value))) {
      return {value, 0, is_entry};
    }
    const Precision& precision = is_entry ? arithmetic.of_tensors : arithmetic.of_scalars;
    const double own = precision.per_operation * (std::abs(value) + inherited) + precision.least;
    const double error = inherited + own;
    return std::abs(value) + error <= precision.largest ? Rounded(value, error, is_entry)
                                                        : unknown();
  }

  double value_ = 0;
  double error_ = 0;
  bool is_entry_ = false;
};

}  // namespace sgdcheck

template <>
struct sgd::ScalarTraits<sgdcheck::Rounded> {
  using Rounded = sgdcheck::Rounded;

  static constexpr bool has_long_vectors = true;

  static double to_double(const Rounded& number) { return number.value(); }
  static bool surely_less(const Rounded& a, const Rounded& b) { return a.value() < b.value(); }
  static bool is_finite(const Rounded& number) { return std::isfinite(number.value()); }
  static Rounded pi() { return std::numbers::pi; }
};
