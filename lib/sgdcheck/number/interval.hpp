// The scalar that decides verdicts: an exact fraction while one fits, then an MPFI enclosure.
// Fractions settle the ties that enclosures cannot, such as 1/3 + 1/3 >= 2/3.
#pragma once

#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "sgd/scalar.hpp"
#include "sgdcheck/number/fraction.hpp"

namespace sgdcheck {

// Thrown by a comparison that the enclosures cannot settle. It is no std::exception, and it is
// also remembered, so that a lemma's own catch cannot turn it into a guess.
struct Undecided {
  [[noreturn]] static void raise();
  static bool was_raised();
  static void forget();
};

// Never defined: its name is the compiler's message for a literal such as 1.0 / 3.
void this_double_is_inexact__write_a_fraction_like_Real_1_over_3();  // NOLINT(*-reserved-identifier)

class Interval {
 public:
  // Sets the bits of the enclosures made on this thread while it lives.
  class Precision {
   public:
    explicit Precision(int bits);
    Precision(const Precision&) = delete;
    Precision& operator=(const Precision&) = delete;
    ~Precision();

    // Whether one lives, as it does during an evaluation in intervals.
    static bool is_set();

   private:
    int previous_;
  };

  static constexpr int default_bits = 333;

  // How many enclosures this thread has computed, which measures the cost of an evaluation.
  static long operations();

  constexpr Interval() = default;

  template <std::integral I>
  constexpr Interval(I value) : exact_{static_cast<std::int64_t>(value), 1} {
    if constexpr (std::is_unsigned_v<I> && sizeof(I) == sizeof(std::int64_t)) {
      if (exact_.numerator < 0) {
        *this = Interval(value / 2) * 2 + value % 2;
      }
    }
  }

  // A literal means the decimal that was typed. Any other double is refused at compile time,
  // because its rounding error would count as part of the claim.
  template <std::floating_point F>
  consteval Interval(F literal) {
    const std::optional<Fraction> decimal = short_decimal(static_cast<double>(literal));
    if (!decimal) {
      this_double_is_inexact__write_a_fraction_like_Real_1_over_3();
    }
    const std::int64_t common = std::gcd(decimal->numerator, decimal->denominator);
    exact_ = {decimal->numerator / common, decimal->denominator / common};
  }

  constexpr Interval(const Interval& other) : exact_(other.exact_), enclosure_(other.enclosure_) {
    if (enclosure_ != nullptr) {
      retain(enclosure_);
    }
  }
  constexpr Interval(Interval&& other) noexcept
      : exact_(other.exact_), enclosure_(std::exchange(other.enclosure_, nullptr)) {}
  constexpr Interval& operator=(Interval other) noexcept {
    exact_ = other.exact_;
    std::swap(enclosure_, other.enclosure_);
    return *this;
  }
  constexpr ~Interval() {
    if (enclosure_ != nullptr) {
      release(enclosure_);
    }
  }

  static Interval from_double(double value);
  static Interval hull(const Interval& a, const Interval& b);
  static Interval pi();
  // Some real number, of which nothing is known. Until the evaluation ends, results that depend on
  // it may be unbounded too.
  static Interval anything();

  [[nodiscard]] double midpoint() const;
  // A double that the value does not exceed.
  [[nodiscard]] double upper_end() const;
  [[nodiscard]] double lower_end() const { return -(-*this).upper_end(); }
  // Whether it encloses a real number with no bound on one side or both.
  [[nodiscard]] bool is_unbounded() const;
  [[nodiscard]] bool is_finite() const { return exact_.denominator != 0; }
  [[nodiscard]] bool is_nan() const { return exact_.denominator == 0 && exact_.numerator == 0; }
  [[nodiscard]] bool is_exactly(int whole) const {
    return enclosure_ == nullptr && exact_.denominator == 1 && exact_.numerator == whole;
  }
  [[nodiscard]] bool surely_less(const Interval& other) const;
  // A whole number, decimal or fraction if that is exact and short; otherwise rounded.
  [[nodiscard]] std::string text(int digits = 6) const;

  Interval& operator+=(const Interval& other) { return *this = *this + other; }
  Interval& operator-=(const Interval& other) { return *this = *this - other; }
  Interval& operator*=(const Interval& other) { return *this = *this * other; }
  Interval& operator/=(const Interval& other) { return *this = *this / other; }

  friend Interval operator+(const Interval& a, const Interval& b);
  friend Interval operator-(const Interval& a, const Interval& b);
  friend Interval operator*(const Interval& a, const Interval& b);
  friend Interval operator/(const Interval& a, const Interval& b);
  friend Interval operator-(const Interval& a);

  // These raise Undecided rather than guess, and throw std::domain_error on a NaN.
  friend bool operator<(const Interval& a, const Interval& b);
  friend bool operator==(const Interval& a, const Interval& b);
  friend bool operator>(const Interval& a, const Interval& b) { return b < a; }
  friend bool operator<=(const Interval& a, const Interval& b) { return !(b < a); }
  friend bool operator>=(const Interval& a, const Interval& b) { return !(a < b); }

  friend Interval min(const Interval& a, const Interval& b);
  friend Interval max(const Interval& a, const Interval& b);
  friend Interval abs(const Interval& a);
  friend Interval sq(const Interval& a);
  friend Interval sqrt(const Interval& a);
  friend Interval pow(const Interval& base, const Interval& exponent);
  friend Interval exp(const Interval& a);
  friend Interval expm1(const Interval& a);
  friend Interval log(const Interval& a);
  friend Interval log1p(const Interval& a);
  friend Interval sin(const Interval& a);
  friend Interval cos(const Interval& a);
  friend Interval tanh(const Interval& a);

 private:
  friend struct IntervalInternals;
  struct Enclosure;

  // Counted by hand: a shared_ptr member would rule out the consteval constructor.
  static void retain(Enclosure* enclosure);
  static void release(Enclosure* enclosure);

  Fraction exact_;  // the value, in lowest terms, unless there is an enclosure
  Enclosure* enclosure_ = nullptr;
};

// Intervals find these by argument; doubles need them named.
using sgd::abs;
using sgd::clamp;
using sgd::cos;
using sgd::exp;
using sgd::expm1;
using sgd::log;
using sgd::log1p;
using sgd::max;
using sgd::min;
using sgd::pow;
using sgd::sign;
using sgd::sin;
using sgd::sq;
using sgd::sqrt;
using sgd::tanh;

inline double upper_end(double value) { return value; }
inline double upper_end(const Interval& value) { return value.upper_end(); }

// The two scalars that every lemma is compiled for.
template <class S>
concept LemmaScalar = std::same_as<S, double> || std::same_as<S, Interval>;

}  // namespace sgdcheck

template <>
struct sgd::ScalarTraits<sgdcheck::Interval> {
  using Interval = sgdcheck::Interval;

  static Interval from_double(double value) { return Interval::from_double(value); }
  static double to_double(const Interval& value) { return value.midpoint(); }
  static bool surely_less(const Interval& a, const Interval& b) { return a.surely_less(b); }
  static bool is_finite(const Interval& value) { return value.is_finite(); }
  static Interval somewhere_between(const Interval& a, const Interval& b) {
    return Interval::hull(a, b);
  }
  static Interval infinity() { return from_double(std::numeric_limits<double>::infinity()); }
  static Interval pi() { return Interval::pi(); }
};
