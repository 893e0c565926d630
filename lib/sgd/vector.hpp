// A point of R^d, stored and computed by Eigen.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <initializer_list>

#include "sgd/require.hpp"

// Floating-point vectors live on the stack, which caps their size. -1 moves them to the heap.
#ifndef SGD_MAX_DIMENSION
#define SGD_MAX_DIMENSION 64
#endif

namespace sgd {

inline constexpr int max_dimension = SGD_MAX_DIMENSION < 0 ? no_limit : SGD_MAX_DIMENSION;

// Operators return values, where Eigen's return expressions that dangle in `auto` and in lambdas.
// They also check dimensions in release builds.
template <Scalar S>
class Vector {
 public:
  using Storage = Eigen::Matrix<S, Eigen::Dynamic, 1, Eigen::DontAlign,
                                std::floating_point<S> ? SGD_MAX_DIMENSION : Eigen::Dynamic, 1>;

  Vector() = default;

  Vector(std::initializer_list<S> entries) : entries_(checked(std::ssize(entries))) {
    std::copy(entries.begin(), entries.end(), entries_.data());
  }

  template <class Expression>
  explicit Vector(const Eigen::MatrixBase<Expression>& expression)
      : entries_(checked(expression.size())) {
    for (int i = 0; i < size(); ++i) {
      entries_[i] = expression[i];
    }
  }

  // The same point in every run.
  template <class Plain>
    requires std::same_as<Plain, typename ScalarTraits<S>::Single>
  Vector(const Vector<Plain>& point) : entries_(point.size()) {
    std::copy(point.begin(), point.end(), entries_.data());
  }

  static Vector constant(int dimension, const S& value) {
    return Vector(Storage::Constant(checked(dimension), value));
  }

  static Vector zero(int dimension) { return constant(dimension, 0); }

  static Vector axis(int dimension, int index) {
    Vector result = zero(dimension);
    result[index] = 1;
    return result;
  }

  [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] const Storage& eigen() const { return entries_; }
  [[nodiscard]] const S* begin() const { return entries_.data(); }
  [[nodiscard]] const S* end() const { return entries_.data() + size(); }
  const S& operator[](int i) const {
    return entries_[require_count("coordinate", i, 0, size() - 1)];
  }
  S& operator[](int i) { return entries_[require_count("coordinate", i, 0, size() - 1)]; }

  Vector& operator+=(const Vector& other) { return *this = *this + other; }
  Vector& operator-=(const Vector& other) { return *this = *this - other; }

  friend Vector operator+(const Vector& a, const Vector& b) {
    return Vector(a.entries_ + a.like(b));
  }
  friend Vector operator-(const Vector& a, const Vector& b) {
    return Vector(a.entries_ - a.like(b));
  }
  friend Vector operator-(const Vector& a) { return Vector(-a.entries_); }
  friend Vector operator*(const S& factor, const Vector& a) { return Vector(factor * a.entries_); }
  friend Vector operator*(const Vector& a, const S& factor) { return factor * a; }
  friend Vector operator/(const Vector& a, const S& divisor) {
    return Vector(a.entries_ / divisor);
  }

  // Summed in order: Eigen's order depends on the scalar and on the instruction set.
  friend S dot(const Vector& a, const Vector& b) {
    const Storage& other = a.like(b);
    S total = 0;
    for (int i = 0; i < a.size(); ++i) {
      total += a.entries_[i] * other[i];
    }
    return total;
  }

  // The squared norm. Squaring each entry keeps an interval result non-negative.
  friend S sq(const Vector& a) {
    S total = 0;
    for (const S& entry : a) {
      total += sq(entry);
    }
    return total;
  }

  friend S norm(const Vector& a) { return a.size() == 1 ? abs(a[0]) : sqrt(sq(a)); }

  // a / |a|, and zero at zero.
  friend Vector unit(const Vector& a) {
    return a.size() == 1 ? Vector{sign(a[0])} : a / nonzero(norm(a));
  }

 private:
  static Eigen::Index checked(Eigen::Index dimension) {
    if (dimension > max_dimension) {
      refuse_dimension(dimension, max_dimension);
    }
    return require_count("dimension", dimension, 1, max_dimension);
  }

  [[nodiscard]] const Storage& like(const Vector& other) const {
    require_count("dimension of the right operand", other.size(), size(), size());
    return other.entries_;
  }

  Storage entries_;
};

template <Scalar S>
Vector<S> require_finite(std::string_view name, const Vector<S>& vector) {
  require_count("dimension", vector.size(), 1, max_dimension);
  for (const S& entry : vector) {
    require_finite(name, entry);
  }
  return vector;
}

}  // namespace sgd
