// What sq, sum, sqrt and the like make of ints. They cannot know which scalar the lemma is running
// in, so the result is a number that converts to either, and is right in both.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "sgdcheck/int_math/quotient.hpp"
#include "sgdcheck/number/interval.hpp"

namespace sgdcheck::int_math {

// A 64-bit integer while that is exact. After that it is a double, with an enclosure beside it
// during an evaluation in intervals.
class Amount {
 public:
  constexpr Amount() = default;

  template <Int T>
  constexpr explicit Amount(const T& value)
      : small_(static_cast<std::int64_t>(int_of(value))), origin_(origin_of(value)) {
    if (!std::in_range<std::int64_t>(int_of(value))) {
      *this = of([](const auto& half, const auto& odd) { return 2 * half + odd; },
                 exactly(int_of(value) / 2, origin_), exactly(int_of(value) % 2, {}));
    }
  }

  static constexpr Amount exactly(std::int64_t value, const Origin& origin) {
    Amount result;
    result.small_ = value;
    result.origin_ = origin;
    return result;
  }

  // The function takes doubles, and intervals too.
  template <class Function, std::same_as<Amount>... Arguments>
  static Amount of(const Function& function, const Arguments&... arguments) {
    Amount result;
    ((result.origin_ = joined(result.origin_, arguments.origin_)), ...);
    result.nearest_ = function(arguments.nearest()...);
    result.form_ = Interval::Precision::is_set() ? Form::enclosed : Form::rounded;
    if (result.form_ == Form::enclosed) {
      result.enclosure_ = function(arguments.enclosure()...);
    }
    return result;
  }

  // `is_inexact` tries the operation on 64 bits, as the compiler's checked operations do.
  template <class Function, class Attempt>
  static constexpr Amount of(const Function& function, Attempt is_inexact, const Amount& a,
                             const Amount& b)
    requires(!std::same_as<Attempt, Amount>)
  {
    std::int64_t result = 0;
    return a.is_small() && b.is_small() && !is_inexact(a.small_, b.small_, &result)
               ? exactly(result, joined(a.origin_, b.origin_))
               : of(function, a, b);
  }

  template <class Relation>
  static constexpr bool compare(Relation relation, const Amount& a, const Amount& b) {
    if (a.is_small() && b.is_small()) {
      return relation(a.small_, b.small_);
    }
    return Interval::Precision::is_set() ? relation(a.enclosure(), b.enclosure())
                                         : relation(a.nearest(), b.nearest());
  }

  [[nodiscard]] constexpr const Origin& origin() const { return origin_; }
  [[nodiscard]] constexpr double nearest() const {
    return is_small() ? static_cast<double>(small_) : nearest_;
  }
  [[nodiscard]] Interval enclosure() const;
  [[nodiscard]] std::string text() const;

  // Towards zero, as C++ rounds a double. Throws if the type cannot hold it.
  template <std::integral I>
  [[nodiscard]] constexpr I truncated() const {
    const std::int64_t whole = is_small() ? small_ : whole_part();
    const auto result = static_cast<I>(whole);
    if (std::is_signed_v<I> && static_cast<std::int64_t>(result) != whole) {
      refuse_as_int();
    }
    return result;
  }

 private:
  enum class Form : std::uint8_t { small, rounded, enclosed };

  [[nodiscard]] constexpr bool is_small() const { return form_ == Form::small; }
  [[nodiscard]] std::int64_t whole_part() const;
  [[noreturn]] void refuse_as_int() const;

  Form form_ = Form::small;
  std::int64_t small_ = 0;
  double nearest_ = 0;
  Interval enclosure_;
  Origin origin_;
};

template <bool is_whole>
class Computed;

// Such as a sum of ints.
using Whole = Computed<true>;
// Such as their mean.
using Fractional = Computed<false>;

template <class T>
concept IsComputed = std::same_as<T, Whole> || std::same_as<T, Fractional>;

template <class T>
concept FromInts = Int<T> || IsComputed<T>;

template <class A, class B>
concept WithComputed = FromInts<A> && FromInts<B> && (IsComputed<A> || IsComputed<B>);

template <FromInts... T>
inline constexpr bool are_whole = (!std::same_as<T, Fractional> && ...);

template <FromInts T>
constexpr decltype(auto) amount_of(const T& value) {
  if constexpr (IsComputed<T>) {
    return value.amount();
  } else {
    return Amount(value);
  }
}

template <bool is_whole>
class Computed {
 public:
  using IsStandIn = void;

  constexpr Computed() = default;
  constexpr explicit Computed(Amount amount) : amount_(std::move(amount)) {}

  // c ? sq(n) : 0 is an int. c ? sqrt(n) : 0 must not be, so conversions both ways rule it out.
  template <FromInts T>
  constexpr explicit(is_whole) Computed(const T& value) : amount_(amount_of(value)) {
    if constexpr (is_whole && !are_whole<T>) {
      amount_ = Amount(static_cast<std::int64_t>(value));
    }
  }

  template <FromInts T>
  constexpr Computed& operator=(const T& value) {
    return *this = Computed(value);
  }

  // A variable that is whole stays so, and remembers if that cost it a remainder.
  template <FromInts T>
    requires(is_whole && are_whole<T>)
  constexpr Computed& operator/=(const T& divisor) {
    using Wide = Quotient<std::int64_t, void>;
    return *this = Wide(static_cast<std::int64_t>(*this), origin()) /
                   Wide(static_cast<std::int64_t>(divisor), origin_of(divisor));
  }

  [[nodiscard]] constexpr const Amount& amount() const { return amount_; }
  [[nodiscard]] constexpr const Origin& origin() const { return amount_.origin(); }

  template <std::integral I>
  constexpr operator I() const {
    if constexpr (std::same_as<I, bool>) {
      return *this != 0;
    } else {
      return amount_.truncated<I>();
    }
  }

  // The subscript of a built-in array looks at no template.
  constexpr operator std::ptrdiff_t() const
    requires is_whole
  {
    return amount_.truncated<std::ptrdiff_t>();
  }

  // Only a double is implicit, so that a call such as std::ceil(sqrt(n)) has one best overload.
  template <std::same_as<double> F>
  constexpr operator F() const {
    require_uncut(origin());
    return amount_.nearest();
  }

  template <std::floating_point F>
    requires(!std::same_as<F, double>)
  constexpr explicit operator F() const {
    return static_cast<F>(static_cast<double>(*this));
  }

  template <RealClass S>
  operator S() const {
    require_uncut(origin());
    if constexpr (std::convertible_to<Interval, S>) {
      return amount_.enclosure();
    } else {
      return amount_.nearest();
    }
  }

  constexpr Computed& operator++() { return *this += 1; }
  constexpr Computed& operator--() { return *this -= 1; }
  constexpr Computed operator++(int) { return std::exchange(*this, *this + 1); }
  constexpr Computed operator--(int) { return std::exchange(*this, *this - 1); }
  constexpr Computed operator+() const { return *this; }
  constexpr Computed operator-() const { return 0 - *this; }

  template <class Stream>
    requires requires { typename Stream::char_type; }
  friend Stream& operator<<(Stream& stream, const Computed& value) {
    stream << value.amount_.text();
    return stream;
  }

 private:
  Amount amount_;
};

#define SGDCHECK_ARITHMETIC(op, function, overflows)                                               \
  template <class A, class B>                                                                      \
    requires WithComputed<A, B>                                                                    \
  constexpr Computed<are_whole<A, B>> operator op(const A & a, const B & b) {                      \
    const auto attempt = [](auto x, auto y, auto* result) { return overflows(x, y, result); };     \
    return Computed<are_whole<A, B>>(Amount::of(function(), attempt, amount_of(a), amount_of(b))); \
  }

// Whole numbers may be compared with T / 2 rounded down. A mean or a root may not.
#define SGDCHECK_COMPARISON(op, relation)                           \
  template <class A, class B>                                       \
    requires WithComputed<A, B>                                     \
  constexpr bool operator op(const A& a, const B& b) {              \
    if constexpr (!are_whole<A, B>) {                               \
      require_uncut(joined(origin_of(a), origin_of(b)));            \
    }                                                               \
    return Amount::compare(relation(), amount_of(a), amount_of(b)); \
  }

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator
#define SGDCHECK_ON_BITS(op)                                                    \
  template <class A, class B>                                                   \
    requires WithComputed<A, B> && are_whole<A, B>                              \
  constexpr Whole operator op(const A& a, const B& b) {                         \
    return Whole(static_cast<std::int64_t>(a) op static_cast<std::int64_t>(b)); \
  }
// NOLINTEND(bugprone-macro-parentheses)

SGDCHECK_ARITHMETIC(+, std::plus<>, __builtin_add_overflow)
SGDCHECK_ARITHMETIC(-, std::minus<>, __builtin_sub_overflow)
SGDCHECK_ARITHMETIC(*, std::multiplies<>, __builtin_mul_overflow)
SGDCHECK_COMPARISON(==, std::equal_to<>)
SGDCHECK_COMPARISON(!=, std::not_equal_to<>)
SGDCHECK_COMPARISON(<, std::less<>)
SGDCHECK_COMPARISON(<=, std::less_equal<>)
SGDCHECK_COMPARISON(>, std::greater<>)
SGDCHECK_COMPARISON(>=, std::greater_equal<>)
SGDCHECK_ON_BITS(%)
SGDCHECK_ON_BITS(&)
SGDCHECK_ON_BITS(|)
SGDCHECK_ON_BITS(^)
SGDCHECK_ON_BITS(<<)
SGDCHECK_ON_BITS(>>)

#undef SGDCHECK_ARITHMETIC
#undef SGDCHECK_COMPARISON
#undef SGDCHECK_ON_BITS

template <class A, class B>
  requires WithComputed<A, B>
constexpr Fractional operator/(const A& a, const B& b) {
  const auto attempt = [](std::int64_t x, std::int64_t y, std::int64_t* result) {
    *result = y > 0 ? x / y : 0;
    return y <= 0 || x % y != 0;
  };
  return Fractional(Amount::of(std::divides<>(), attempt, amount_of(a), amount_of(b)));
}

template <class A, class B>
  requires WithComputed<A, B> && are_whole<A, B>
constexpr A& operator%=(A& a, const B& b) {
  return a = a % b;
}

// For given.note.
template <class T>
  requires IsStandIn<T>
std::string show(const T& value) {
  return amount_of(value).text();
}

// The type in which terms of type T are added up.
template <class T>
using Widened = std::conditional_t<Int<T>, Whole, T>;

}  // namespace sgdcheck::int_math
