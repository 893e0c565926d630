// The functions of numbers, for arguments that are ints or were computed from ints.
#pragma once

#include <algorithm>
#include <cmath>

#include "sgdcheck/int_math/computed.hpp"

namespace sgdcheck::int_math {

// It implies BuiltIn, so an overload that takes it beats the library's.
template <class T>
concept BuiltInInt = sgd::BuiltIn<T> && std::integral<T>;

template <class A, class B>
concept WithStandIn = FromInts<A> && FromInts<B> && (IsStandIn<A> || IsStandIn<B>);

// One of the two, in a type that holds either. It depends on both, so it takes both origins.
template <class A, class B>
  requires WithStandIn<A, B>
constexpr auto either(bool takes_first, const A& a, const B& b) {
  if constexpr (WithQuotient<A, B>) {
    using I = CommonInt<A, B>;
    return QuotientOf<A, B>(takes_first ? static_cast<I>(int_of(a)) : static_cast<I>(int_of(b)),
                            joined(origin_of(a), origin_of(b)));
  } else {
    using Result = Computed<are_whole<A, B>>;
    return (takes_first ? Result(a) : Result(b)) +
           Whole(Amount::exactly(0, joined(origin_of(a), origin_of(b))));
  }
}

template <class A, class B>
  requires WithStandIn<A, B>
constexpr auto min(const A& a, const B& b) {
  if constexpr (are_whole<A, B>) {
    return either(a < b, a, b);
  } else {
    return Fractional(Amount::of(
        [](const auto& x, const auto& y) {
          using sgd::min;
          return min(x, y);
        },
        amount_of(a), amount_of(b)));
  }
}

template <class A, class B>
  requires WithStandIn<A, B>
constexpr auto max(const A& a, const B& b) {
  if constexpr (are_whole<A, B>) {
    return either(a > b, a, b);
  } else {
    return -int_math::min(-Fractional(a), -Fractional(b));
  }
}

template <FromInts T, FromInts Low, FromInts High>
  requires IsStandIn<T> || IsStandIn<Low> || IsStandIn<High>
constexpr auto clamp(const T& value, const Low& low, const High& high) {
  using sgd::max;
  return int_math::min(max(value, low), high);
}

template <IsStandIn T>
constexpr auto abs(const T& value) {
  return int_math::max(value, -value);
}

template <IsStandIn T>
constexpr Computed<are_whole<T>> sq(const T& value) {
  return Computed<are_whole<T>>(value) * value;
}

template <IsStandIn T>
constexpr Whole sign(const T& value) {
  return Whole(Amount::exactly((value > 0) - (value < 0), value.origin()));
}

template <class A, class B>
  requires WithStandIn<A, B> && (!std::same_as<A, B>)
constexpr auto select(bool condition, const A& then, const B& otherwise) {
  return either(condition, then, otherwise);
}

// The library's would make an int of the second number.
template <FromInts A, sgd::Scalar S>
S select(bool condition, const A& then, const S& otherwise) {
  return condition ? static_cast<S>(then) : otherwise;
}

// Rounding down is what the division did. Rounding up comes too late.
template <IsStandIn T>
  requires are_whole<T>
double floor(const T& value) {
  return amount_of(value).nearest();
}

template <IsStandIn T>
  requires are_whole<T>
double ceil(const T& value) {
  return value;
}

template <std::same_as<Whole> T>
double log2(const T& value) {
  return std::log2(static_cast<double>(value));
}

template <std::same_as<Whole> T>
std::string to_string(const T& value) {
  return show(value);
}

#define SGDCHECK_OF_TWO(name)                                         \
  template <IsStandIn A, Floating B>                                  \
  double name(const A& a, const B& b) {                               \
    return sgd::name(static_cast<double>(a), static_cast<double>(b)); \
  }                                                                   \
  template <Floating A, IsStandIn B>                                  \
  double name(const A& a, const B& b) {                               \
    return sgd::name(static_cast<double>(a), static_cast<double>(b)); \
  }

SGDCHECK_OF_TWO(min)
SGDCHECK_OF_TWO(max)
SGDCHECK_OF_TWO(pow)

#undef SGDCHECK_OF_TWO

template <class A, class B>
  requires WithStandIn<A, B>
constexpr Fractional pow(const A& base, const B& exponent) {
  const auto attempt = [](std::int64_t factor, std::int64_t count, std::int64_t* power) {
    constexpr int bits = 64;
    bool fails = count < 0 || count >= bits;
    for (*power = 1; !fails && count > 0; --count) {
      fails = __builtin_mul_overflow(*power, factor, power);
    }
    return fails;
  };
  return Fractional(Amount::of(
      [](const auto& x, const auto& y) {
        using std::pow;
        return pow(x, y);
      },
      attempt, amount_of(base), amount_of(exponent)));
}

}  // namespace sgdcheck::int_math

namespace sgdcheck {

using int_math::select;

template <int_math::BuiltInInt T>
constexpr int_math::Whole sq(T value) {
  return int_math::Whole(value) * value;
}

template <int_math::BuiltInInt A, int_math::BuiltInInt B>
constexpr int_math::Fractional pow(A base, B exponent) {
  return int_math::pow(int_math::Whole(base), exponent);
}

// The common type of these two is unsigned, and cannot hold a negative one.
template <int_math::BuiltInInt A, int_math::BuiltInInt B>
  requires(std::is_signed_v<A> != std::is_signed_v<B>) &&
          std::is_unsigned_v<std::common_type_t<A, B>>
constexpr int_math::Whole min(A a, B b) {
  return int_math::min(int_math::Whole(a), b);
}

template <int_math::BuiltInInt A, int_math::BuiltInInt B>
  requires(std::is_signed_v<A> != std::is_signed_v<B>) &&
          std::is_unsigned_v<std::common_type_t<A, B>>
constexpr int_math::Whole max(A a, B b) {
  return int_math::max(int_math::Whole(a), b);
}

template <std::unsigned_integral T>
constexpr T abs(T value) {
  return value;
}

template <int_math::BuiltInInt T>
constexpr int sign(T value) {
  return value > 0 ? 1 : -static_cast<int>(value != 0);
}

template <int_math::BuiltInInt T, int_math::BuiltInInt Low, int_math::BuiltInInt High>
constexpr auto clamp(T value, Low low, High high) {
  return min(max(value, low), high);
}

// For a stand-in, which finds it by argument, and for a plain int.
#define SGDCHECK_OF_ONE(name)                      \
  namespace int_math {                             \
  template <IsStandIn T>                           \
  Fractional name(const T& value) {                \
    return Fractional(Amount::of(                  \
        [](const auto& x) {                        \
          using std::name;                         \
          return name(x);                          \
        },                                         \
        amount_of(value)));                        \
  }                                                \
  }                                                \
  template <int_math::BuiltInInt T>                \
  int_math::Fractional name(T value) {             \
    return int_math::name(int_math::Whole(value)); \
  }

SGDCHECK_OF_ONE(sqrt)
SGDCHECK_OF_ONE(exp)
SGDCHECK_OF_ONE(expm1)
SGDCHECK_OF_ONE(log)
SGDCHECK_OF_ONE(log1p)
SGDCHECK_OF_ONE(sin)
SGDCHECK_OF_ONE(cos)
SGDCHECK_OF_ONE(tanh)

#undef SGDCHECK_OF_ONE

}  // namespace sgdcheck

// std::min(sq(n), k) deduces one type from both sides, so a stand-in needs overloads of its own
// there. None of them can match a call that has no stand-in.
namespace std {

using sgdcheck::int_math::abs;
using sgdcheck::int_math::ceil;
using sgdcheck::int_math::clamp;
using sgdcheck::int_math::exp;
using sgdcheck::int_math::floor;
using sgdcheck::int_math::log;
using sgdcheck::int_math::log2;
using sgdcheck::int_math::max;
using sgdcheck::int_math::min;
using sgdcheck::int_math::pow;
using sgdcheck::int_math::sqrt;
using sgdcheck::int_math::to_string;

}  // namespace std
