// The numbers that the library computes with: floating point, or any type with ScalarTraits.
#pragma once

#include <cmath>
#include <concepts>
#include <limits>
#include <numbers>
#include <type_traits>

namespace sgd {

// What arithmetic operators cannot express. An interval type specialises this.
template <class S>
struct ScalarTraits;

template <std::floating_point S>
struct ScalarTraits<S> {
  static S from_double(double value) { return static_cast<S>(value); }
  static double to_double(S value) { return static_cast<double>(value); }
  static bool surely_less(S a, S b) { return a < b; }
  static bool is_finite(S value) { return std::isfinite(value); }
  static S somewhere_between(S a, S b) { return (a + b) / 2; }
  static S infinity() { return std::numeric_limits<S>::infinity(); }
  static S pi() { return std::numbers::pi_v<S>; }
};

template <class S>
concept Scalar = requires(const S& a) {
  ScalarTraits<S>{};
  { a + a* a - a / a } -> std::convertible_to<S>;
  a < a;
};

// A scalar that stands for many runs at once, such as one number for each SIMD lane. Its traits
// name the type of a Single run, and it brings its own select, among, changed_if and whole_part.
template <class T>
concept Wide = requires { typename ScalarTraits<T>::Single; };

template <class I>
concept Index = std::same_as<I, int> || Wide<I>;

template <class T>
concept BuiltIn = std::is_arithmetic_v<T>;

using std::abs;
using std::cos;
using std::exp;
using std::expm1;
using std::log;
using std::log1p;
using std::pow;
using std::sin;
using std::sqrt;
using std::tanh;

template <BuiltIn T>
constexpr T sq(T value) {
  return value * value;
}

// Unlike std::min and std::max, these two keep a NaN on either side.
template <BuiltIn A, BuiltIn B>
std::common_type_t<A, B> min(A a, B b) {
  return (a < b || std::isnan(a)) ? a : b;
}

template <BuiltIn A, BuiltIn B>
std::common_type_t<A, B> max(A a, B b) {
  return (a > b || std::isnan(a)) ? a : b;
}

// Formulas choose with select and never with `if`, so that one text can serve many paths at once.
template <class T>
T select(bool condition, const T& then, const std::type_identity_t<T>& otherwise) {
  return condition ? then : otherwise;
}

// entry(index), for an index below `count`.
template <std::invocable<int> Entry>
decltype(auto) among(int index, int /*count*/, const Entry& entry) {
  return entry(index);
}

// change(value) where the condition holds.
template <class T, std::invocable<const T&> Change>
T changed_if(bool condition, const T& value, const Change& change) {
  return condition ? T(change(value)) : value;
}

inline int whole_part(double value) { return static_cast<int>(value); }

template <Scalar S>
S clamp(const S& value, const std::type_identity_t<S>& low, const std::type_identity_t<S>& high) {
  return min(max(value, low), high);
}

template <Scalar S>
S sign(const S& value) {
  return select(value > 0, S(1), select(value < 0, S(-1), S(0)));
}

// A divisor for quotients whose numerator vanishes with it: 0/0 reads as 0.
template <Scalar S>
S nonzero(const S& magnitude) {
  return select(magnitude > 0, magnitude, S(1));
}

template <Scalar S>
double to_double(const S& value) {
  return ScalarTraits<S>::to_double(value);
}

// Like a < b, but false where an interval type cannot tell.
template <Scalar S>
bool surely_less(const S& a, const std::type_identity_t<S>& b) {
  return ScalarTraits<S>::surely_less(a, b);
}

template <Scalar S>
bool is_finite(const S& value) {
  return ScalarTraits<S>::is_finite(value);
}

template <class S>
struct Range {
  S low;
  S high;
};

}  // namespace sgd
