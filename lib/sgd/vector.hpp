// A point of R^d, stored by Eigen.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <functional>
#include <initializer_list>

#include "sgd/require.hpp"

// Floating-point vectors live on the stack, which caps their size. -1 moves them to the heap.
#ifndef SGD_MAX_DIMENSION
#define SGD_MAX_DIMENSION 64
#endif

namespace sgd {

inline constexpr int max_dimension = SGD_MAX_DIMENSION < 0 ? no_limit : SGD_MAX_DIMENSION;

// Operators return values, where Eigen's return expressions that dangle in `auto` and in lambdas.
// They also check dimensions in release builds. The members that are defined below the class can be
// compiled once for a scalar, with `extern template`.
template <Scalar S>
class Vector {
 public:
  using Storage = Eigen::Matrix<S, Eigen::Dynamic, 1, Eigen::DontAlign,
                                std::floating_point<S> ? SGD_MAX_DIMENSION : Eigen::Dynamic, 1>;

  Vector();
  Vector(const Vector& other);
  Vector(Vector&& other) noexcept;
  Vector& operator=(const Vector& other);
  Vector& operator=(Vector&& other) noexcept;
  ~Vector();

  Vector(std::initializer_list<S> entries);

  template <class Expression>
  explicit Vector(const Eigen::MatrixBase<Expression>& expression)
      : Vector(generated(static_cast<int>(expression.size()),
                         [&](int i) -> S { return expression[i]; })) {}

  // The same point in every run.
  template <class Plain>
    requires std::same_as<Plain, typename ScalarTraits<S>::Single>
  Vector(const Vector<Plain>& point) : entries_(point.size()) {
    std::copy(point.begin(), point.end(), entries_.data());
  }

  // (entry(0), ..., entry(dimension - 1)).
  template <std::invocable<int> Entry>
  static Vector generated(int dimension, const Entry& entry) {
    Vector result(Unset{dimension});
    S* const entries = result.entries_.data();
    for (int i = 0; i < dimension; ++i) {
      entries[i] = entry(i);
    }
    return result;
  }

  static Vector constant(int dimension, const S& value);
  static Vector zero(int dimension) { return constant(dimension, 0); }
  static Vector axis(int dimension, int index);

  [[nodiscard]] int size() const { return static_cast<int>(entries_.rows()); }
  [[nodiscard]] const Storage& eigen() const { return entries_; }
  [[nodiscard]] const S* begin() const { return entries_.data(); }
  [[nodiscard]] const S* end() const { return begin() + size(); }
  const S& operator[](int i) const {
    return begin()[require_count("coordinate", i, 0, size() - 1)];
  }
  S& operator[](int i) { return entries_.data()[require_count("coordinate", i, 0, size() - 1)]; }

  Vector& operator+=(const Vector& other);
  Vector& operator-=(const Vector& other);

  friend Vector operator+(const Vector& a, const Vector& b) { return a.plus(b); }
  friend Vector operator-(const Vector& a, const Vector& b) { return a.minus(b); }
  friend Vector operator-(const Vector& a) { return a.negated(); }
  friend Vector operator*(const S& factor, const Vector& a) { return a.times(factor); }
  friend Vector operator*(const Vector& a, const S& factor) { return a.times(factor); }
  friend Vector operator/(const Vector& a, const S& divisor) { return a.over(divisor); }

  friend S dot(const Vector& a, const Vector& b) { return a.inner_product(b); }
  // The squared norm.
  friend S sq(const Vector& a) { return a.sum_of_squares(); }
  friend S norm(const Vector& a) { return a.size() == 1 ? abs(a[0]) : sqrt(sq(a)); }

  // a / |a|, and zero at zero.
  friend Vector unit(const Vector& a) {
    return a.size() == 1 ? Vector{sign(a[0])} : a / nonzero(norm(a));
  }

 private:
  struct Unset {
    int dimension;
  };

  explicit Vector(Unset unset);

  // The entries of an operand, which must be as many as these.
  [[nodiscard]] const S* like(const Vector& other) const {
    require_count("dimension of the right operand", other.size(), size(), size());
    return other.begin();
  }

  [[nodiscard]] Vector plus(const Vector& other) const;
  [[nodiscard]] Vector minus(const Vector& other) const;
  [[nodiscard]] Vector negated() const;
  [[nodiscard]] Vector times(const S& factor) const;
  [[nodiscard]] Vector over(const S& divisor) const;
  [[nodiscard]] S inner_product(const Vector& other) const;
  [[nodiscard]] S sum_of_squares() const;

  Storage entries_;
};

template <Scalar S>
Vector<S>::Vector() = default;
template <Scalar S>
Vector<S>::Vector(const Vector&) = default;
template <Scalar S>
Vector<S>::Vector(Vector&&) noexcept = default;
template <Scalar S>
Vector<S>& Vector<S>::operator=(const Vector&) = default;
template <Scalar S>
Vector<S>& Vector<S>::operator=(Vector&&) noexcept = default;
template <Scalar S>
Vector<S>::~Vector() = default;

template <Scalar S>
Vector<S>::Vector(Unset unset) {
  constexpr int most = requires { ScalarTraits<S>::has_long_vectors; } ? no_limit : max_dimension;
  if (unset.dimension > most) {
    refuse_dimension(unset.dimension, most);
  }
  entries_.resize(require_count("dimension", unset.dimension, 1, most));
}

template <Scalar S>
Vector<S>::Vector(std::initializer_list<S> entries)
    : Vector(Unset{static_cast<int>(entries.size())}) {
  std::copy(entries.begin(), entries.end(), entries_.data());
}

template <Scalar S>
Vector<S> Vector<S>::constant(int dimension, const S& value) {
  return generated(dimension, [&](int /*i*/) { return value; });
}

template <Scalar S>
Vector<S> Vector<S>::axis(int dimension, int index) {
  Vector result = zero(dimension);
  result[index] = 1;
  return result;
}

template <Scalar S>
Vector<S>& Vector<S>::operator+=(const Vector& other) {
  std::transform(begin(), end(), like(other), entries_.data(), std::plus());
  return *this;
}

template <Scalar S>
Vector<S>& Vector<S>::operator-=(const Vector& other) {
  std::transform(begin(), end(), like(other), entries_.data(), std::minus());
  return *this;
}

template <Scalar S>
Vector<S> Vector<S>::plus(const Vector& other) const {
  return generated(size(), [a = begin(), b = like(other)](int i) { return a[i] + b[i]; });
}

template <Scalar S>
Vector<S> Vector<S>::minus(const Vector& other) const {
  return generated(size(), [a = begin(), b = like(other)](int i) { return a[i] - b[i]; });
}

template <Scalar S>
Vector<S> Vector<S>::negated() const {
  return generated(size(), [a = begin()](int i) { return -a[i]; });
}

template <Scalar S>
Vector<S> Vector<S>::times(const S& factor) const {
  return generated(size(), [&, a = begin()](int i) { return factor * a[i]; });
}

template <Scalar S>
Vector<S> Vector<S>::over(const S& divisor) const {
  return generated(size(), [&, a = begin()](int i) { return a[i] / divisor; });
}

// Summed in order: Eigen's order depends on the scalar and on the instruction set.
template <Scalar S>
S Vector<S>::inner_product(const Vector& other) const {
  const S* const b = like(other);
  S total = 0;
  for (int i = 0; i < size(); ++i) {
    total += begin()[i] * b[i];
  }
  return total;
}

// Squaring each entry keeps an interval result non-negative.
template <Scalar S>
S Vector<S>::sum_of_squares() const {
  S total = 0;
  for (const S& entry : *this) {
    total += sq(entry);
  }
  return total;
}

template <Scalar S>
Vector<S> require_finite(std::string_view name, const Vector<S>& vector) {
  require_count("dimension", vector.size(), 1, max_dimension);
  for (const S& entry : vector) {
    require_finite(name, entry);
  }
  return vector;
}

}  // namespace sgd
