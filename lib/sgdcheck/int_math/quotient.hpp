// What a division of ints gives in an author's code, once guard/edits.hpp has rewritten it. It is
// the int that C++ computes, and it refuses to become a real number if a remainder was dropped.
#pragma once

// This header may be put before an author's own, so it brings as few names as it can.
#include <concepts>
#include <type_traits>

namespace sgdcheck::int_math {

struct Place {
  const char* file = nullptr;
  int line = 0;
};

// The last division behind a value, or the first one that dropped a remainder.
struct Origin {
  Place place{};
  bool is_cut = false;
  long long dividend = 0;
  long long divisor = 1;
};

// These throw. A compiler names the first when a constant expression comes to it.
[[noreturn]] void refuse_cut_quotient(Origin origin);
[[noreturn]] void refuse_overflow(Place place);
[[noreturn]] void refuse_zero_divisor(Place place);

constexpr void require_uncut(const Origin& origin) {
  if (origin.is_cut) {
    refuse_cut_quotient(origin);
  }
}

template <class T>
concept PlainInt = std::integral<T> || (std::is_enum_v<T> && std::convertible_to<T, int>);

// One of this folder's classes, which stand in for ints and remember their Origin.
template <class T>
concept IsStandIn = std::is_class_v<T> && requires { typename T::IsStandIn; };

// A double, or a class that stands for one, such as a probability.
template <class T>
concept Floating = std::floating_point<T> ||
                   (std::is_class_v<T> && !IsStandIn<T> && requires { &T::operator double; });

// A class of real numbers, such as intervals or lanes.
template <class T>
concept RealClass = std::is_class_v<T> && !IsStandIn<T> && std::convertible_to<int, T> &&
                    requires(const T& a) { (a * a - a) / a; };

// Names one rewritten place in the type, so that a compiler's message shows which it objects to.
template <int number>
struct Edit {};

// The ABI tag keeps apart two copies of a function of which only one returns a Quotient.
template <std::integral I, class Tag>
class [[gnu::abi_tag("guarded")]] Quotient;

template <class T>
inline constexpr bool is_quotient = false;
template <class I, class Tag>
inline constexpr bool is_quotient<Quotient<I, Tag>> = true;

template <class T>
concept IsQuotient = is_quotient<T>;

template <class T>
concept Int = PlainInt<T> || IsQuotient<T>;

template <class A, class B>
concept WithQuotient = Int<A> && Int<B> && (IsQuotient<A> || IsQuotient<B>);

template <Int T>
constexpr auto int_of(const T& value) {
  if constexpr (IsQuotient<T>) {
    return value.whole();
  } else {
    return +value;
  }
}

template <class T>
constexpr Origin origin_of(const T& value) {
  if constexpr (IsStandIn<T>) {
    return value.origin();
  } else {
    return {};
  }
}

constexpr Origin joined(const Origin& a, const Origin& b) {
  return a.is_cut || (!b.is_cut && b.place.file == nullptr) ? a : b;
}

template <std::integral I, class Tag>
class Quotient {
 public:
  using IsStandIn = void;
  using EditTag = Tag;

  constexpr Quotient() = default;
  constexpr explicit Quotient(I whole, const Origin& origin = {})
      : whole_(whole), origin_(origin) {}
  template <std::integral Narrower>
    requires std::same_as<std::common_type_t<Narrower, I>, I>
  constexpr Quotient(const Quotient<Narrower, Tag>& other)
      : Quotient(static_cast<I>(other.whole()), other.origin()) {}

  template <Int T>
  constexpr Quotient& operator=(const T& other) {
    whole_ = static_cast<I>(int_of(other));
    origin_ = joined({origin_.place}, origin_of(other));
    return *this;
  }

  [[nodiscard]] constexpr I whole() const { return whole_; }
  [[nodiscard]] constexpr const Origin& origin() const { return origin_; }

  constexpr operator I() const { return whole_; }

  template <class S>
    requires std::floating_point<S> || RealClass<S>
  constexpr operator S() const {
    require_uncut(origin_);
    return static_cast<S>(whole_);
  }

  // What is stepped by one is a counter. The compiler's objection leaves it a plain int.
  void operator++() = delete;
  void operator--() = delete;
  void operator++(int) = delete;
  void operator--(int) = delete;

  constexpr Quotient operator+() const { return *this; }
  constexpr Quotient operator-() const { return 0 - *this; }

 private:
  I whole_ = 0;
  Origin origin_;
};

template <Int A, Int B>
using CommonInt = decltype(int_of(std::declval<A>()) + int_of(std::declval<B>()));

template <class A, class B>
using QuotientOf =
    Quotient<CommonInt<A, B>, typename std::conditional_t<IsQuotient<A>, A, B>::EditTag>;

// `overflows` is one of the compiler's checked operations. Unsigned ints wrap, as C++ says.
template <class A, class B, class Operation>
constexpr QuotientOf<A, B> checked(const A& a, const B& b, Operation overflows) {
  using I = CommonInt<A, B>;
  const Origin origin = joined(origin_of(a), origin_of(b));
  I result = 0;
  if (overflows(static_cast<I>(int_of(a)), static_cast<I>(int_of(b)), &result) &&
      std::is_signed_v<I>) {
    refuse_overflow(origin.place);
  }
  return QuotientOf<A, B>(result, origin);
}

template <class A, class B>
  requires WithQuotient<A, B>
constexpr auto operator+(const A& a, const B& b) {
  return checked(a, b, [](auto x, auto y, auto* z) { return __builtin_add_overflow(x, y, z); });
}

template <class A, class B>
  requires WithQuotient<A, B>
constexpr auto operator-(const A& a, const B& b) {
  return checked(a, b, [](auto x, auto y, auto* z) { return __builtin_sub_overflow(x, y, z); });
}

template <class A, class B>
  requires WithQuotient<A, B>
constexpr auto operator*(const A& a, const B& b) {
  return checked(a, b, [](auto x, auto y, auto* z) { return __builtin_mul_overflow(x, y, z); });
}

template <class Tag, Int A, Int B>
constexpr auto divided(const A& a, const B& b, Place place) {
  using I = CommonInt<A, B>;
  const auto dividend = static_cast<I>(int_of(a));
  const auto divisor = static_cast<I>(int_of(b));
  if (divisor == 0) {
    require_uncut(origin_of(b));
    refuse_zero_divisor(place);
  }
  if (I negated = 0; std::is_signed_v<I> && divisor == static_cast<I>(-1) &&
                     __builtin_sub_overflow(0, dividend, &negated)) {
    refuse_overflow(place);
  }
  const Origin here{place, dividend % divisor != 0, static_cast<long long>(dividend),
                    static_cast<long long>(divisor)};
  return Quotient<I, Tag>(dividend / divisor, joined(joined(origin_of(a), origin_of(b)), here));
}

template <class A, class B>
  requires WithQuotient<A, B>
constexpr auto operator/(const A& a, const B& b) {
  return divided<typename QuotientOf<A, B>::EditTag>(a, b,
                                                     joined(origin_of(a), origin_of(b)).place);
}

// Beside a double, a stand-in becomes one.
template <Floating F>
using FloatOf = std::conditional_t<std::floating_point<F>, F, double>;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator
#define SGDCHECK_BESIDE_FLOATING(op)                                 \
  template <IsStandIn A, Floating B>                                 \
  constexpr auto operator op(const A& a, const B& b) {               \
    return static_cast<FloatOf<B>>(a) op static_cast<FloatOf<B>>(b); \
  }                                                                  \
  template <Floating A, IsStandIn B>                                 \
  constexpr auto operator op(const A& a, const B& b) {               \
    return static_cast<FloatOf<A>>(a) op static_cast<FloatOf<A>>(b); \
  }

#define SGDCHECK_ARITHMETIC(op)                                                       \
  SGDCHECK_BESIDE_FLOATING(op)                                                        \
  template <class A, class B>                                                         \
    requires(IsStandIn<A> && !requires(A& a, const B& b) { a.operator op##=(b); }) || \
            (std::is_arithmetic_v<A> && IsStandIn<B>)                                 \
  constexpr A& operator op##=(A & a, const B & b) {                                   \
    return a = a op b;                                                                \
  }

#define SGDCHECK_COMPARISON(op)                                                                \
  SGDCHECK_BESIDE_FLOATING(op)                                                                 \
  template <class A, class B>                                                                  \
    requires WithQuotient<A, B>                                                                \
  constexpr bool operator op(const A& a, const B& b) {                                         \
    return static_cast<CommonInt<A, B>>(int_of(a)) op static_cast<CommonInt<A, B>>(int_of(b)); \
  }
// NOLINTEND(bugprone-macro-parentheses)

SGDCHECK_ARITHMETIC(+)
SGDCHECK_ARITHMETIC(-)
SGDCHECK_ARITHMETIC(*)
SGDCHECK_ARITHMETIC(/)
SGDCHECK_COMPARISON(==)
SGDCHECK_COMPARISON(!=)
SGDCHECK_COMPARISON(<)
SGDCHECK_COMPARISON(<=)
SGDCHECK_COMPARISON(>)
SGDCHECK_COMPARISON(>=)

#undef SGDCHECK_BESIDE_FLOATING
#undef SGDCHECK_ARITHMETIC
#undef SGDCHECK_COMPARISON

}  // namespace sgdcheck::int_math
