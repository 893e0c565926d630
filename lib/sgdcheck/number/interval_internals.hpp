// How an Interval is stored. Only the files that implement it include this, and with it MPFI.
#pragma once

#include <mpfi.h>

#include <optional>

#include "sgdcheck/number/interval.hpp"

namespace sgdcheck {

struct Interval::Enclosure {
  explicit Enclosure(int precision) : bits(precision) { mpfi_init2(value, bits); }
  Enclosure(const Enclosure&) = delete;
  Enclosure& operator=(const Enclosure&) = delete;
  ~Enclosure() { mpfi_clear(value); }

  mpfi_t value{};
  int bits;
  int owners = 1;
  // Making one takes three allocations, which cost more than most operations, so they are reused.
  Enclosure* next_unused = nullptr;
  static inline thread_local Enclosure* unused = nullptr;
};

struct IntervalInternals {
  __extension__ using Wide = __int128;

  // The finite fraction that the interval is, if it is one.
  static const Fraction* fraction(const Interval& a) {
    return a.enclosure_ == nullptr && a.is_finite() ? &a.exact_ : nullptr;
  }

  // One computed value equals itself, however wide its enclosure.
  static bool identical(const Interval& a, const Interval& b) {
    return a.enclosure_ != nullptr && a.enclosure_ == b.enclosure_;
  }

  // Nothing if the quotient in lowest terms does not fit.
  static std::optional<Interval> quotient(Wide numerator, Wide denominator);
  static Interval not_finite(double value);
  // Adds to Interval::operations() what one sum of a series costs.
  static void count_series();
  // A finite interval in the form that has endpoints.
  static Interval enclosed(const Interval& a);
  static mpfi_srcptr ends(const Interval& enclosed) { return enclosed.enclosure_->value; }

  template <std::invocable<mpfi_ptr> Fill>
  static Interval compute(const Fill& fill) {
    Interval result = blank();
    fill(result.enclosure_->value);
    return settled(std::move(result));
  }

 private:
  static Interval blank();
  static Interval settled(Interval computed);
};

}  // namespace sgdcheck
