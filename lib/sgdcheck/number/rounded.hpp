// A number with a bound on how far from it a computation in T may land. Run through a method, it
// gives the allowance within which code that cannot be rerun in intervals counts as exact.
#pragma once

#include <limits>

#include "sgd/scalar.hpp"

namespace sgdcheck {

template <std::floating_point T>
class Rounded {
 public:
  // Each operation may err by 64 roundings, which leaves room for the same formula in another
  // order.
  static constexpr double per_operation = 32 * std::numeric_limits<T>::epsilon();

  Rounded() = default;
  template <std::integral I>
  Rounded(I whole) : value_(whole) {}
  // A literal is rounded to T like any other number.
  Rounded(double literal) : Rounded(result(literal)) {}

  // The result of an operation whose operands already put it off by `inherited`.
  static Rounded result(double value, double inherited = 0) {
    // Outside this range a product of two such numbers could underflow or overflow.
    static const double least = std::sqrt(std::numeric_limits<T>::min());
    const double error = inherited + per_operation * std::abs(value) + least;
    return std::abs(value) + error <= largest() ? Rounded(value, error) : unknown();
  }
  static Rounded unknown() { return {1, HUGE_VAL}; }
  static double largest() { return std::sqrt(std::numeric_limits<T>::max()); }

  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] double error() const { return error_; }

  Rounded& operator+=(const Rounded& other) { return *this = *this + other; }
  Rounded& operator-=(const Rounded& other) { return *this = *this - other; }
  Rounded& operator*=(const Rounded& other) { return *this = *this * other; }
  Rounded& operator/=(const Rounded& other) { return *this = *this / other; }

  friend Rounded operator-(const Rounded& a) { return {-a.value_, a.error_}; }
  friend Rounded operator+(const Rounded& a, const Rounded& b) {
    return result(a.value_ + b.value_, a.error_ + b.error_);
  }
  friend Rounded operator-(const Rounded& a, const Rounded& b) { return a + -b; }
  friend Rounded operator*(const Rounded& a, const Rounded& b) {
    return std::isinf(a.error_ + b.error_)
               ? unknown()
               : result(a.value_ * b.value_,
                        a.error_ * (std::abs(b.value_) + b.error_) + b.error_ * std::abs(a.value_));
  }
  friend Rounded operator/(const Rounded& a, const Rounded& b) {
    const double least = std::abs(b.value_) - b.error_;
    if (least <= 0) {
      return unknown();
    }
    const double quotient = a.value_ / b.value_;
    return result(quotient, (a.error_ + std::abs(quotient) * b.error_) / least);
  }

  // Only checks of parameters compare. A formula chooses with min and max, which are continuous.
  friend auto operator<=>(const Rounded& a, const Rounded& b) { return a.value_ <=> b.value_; }

  friend Rounded max(const Rounded& a, const Rounded& b) {
    const double top = std::max(a.value_, b.value_);
    return {top, std::max(a.error_ - (top - a.value_), b.error_ - (top - b.value_))};
  }
  friend Rounded min(const Rounded& a, const Rounded& b) { return -max(-a, -b); }
  friend Rounded abs(const Rounded& a) { return {std::abs(a.value_), a.error_}; }
  // Where rounding could flip it, it may be anything from -1 to 1.
  friend Rounded sign(const Rounded& a) {
    return std::abs(a.value_) > a.error_ ? Rounded(a.value_ > 0 ? 1 : -1) : Rounded(0, 1);
  }
  friend Rounded sq(const Rounded& a) { return a * a; }
  friend Rounded cos(const Rounded& a) { return result(std::cos(a.value_), a.error_); }
  friend Rounded sqrt(const Rounded& a) {
    const double root = std::sqrt(a.value_);
    return result(root, a.error_ < a.value_ ? a.error_ / root : std::sqrt(a.error_));
  }
  friend Rounded pow(const Rounded& base, const Rounded& exponent) {
    if (base.value_ <= base.error_) {
      return unknown();
    }
    const double log_error = base.error_ / (base.value_ - base.error_);
    const Rounded logarithm = exponent * result(std::log(base.value_), log_error);
    const double power = std::pow(base.value_, exponent.value_);
    return logarithm.error_ < 1 ? result(power, power * std::expm1(logarithm.error_)) : unknown();
  }

 private:
  Rounded(double value, double error) : value_(value), error_(error) {}

  double value_ = 0;
  double error_ = 0;
};

}  // namespace sgdcheck

template <std::floating_point T>
struct sgd::ScalarTraits<sgdcheck::Rounded<T>> {
  using Rounded = sgdcheck::Rounded<T>;

  static double to_double(const Rounded& number) { return number.value(); }
  static bool surely_less(const Rounded& a, const Rounded& b) { return a < b; }
  static bool is_finite(const Rounded& number) { return std::isfinite(number.value()); }
  static Rounded pi() { return Rounded::result(std::numbers::pi); }
};
