// Convex functions of all of z_i = <a_i, x - c> at once: a norm, and two smoothed norms.
#pragma once

#include "sgd/objective.hpp"
#include "sgd/objectives/profiles.hpp"
#include "sgd/objectives/rows.hpp"

namespace sgd {

// f = max |z_i|. Among tied rows the first gives the gradient.
template <Scalar S>
class MaxAffine final : public ClosedForm<S, MaxAffine<S>> {
 public:
  MaxAffine(const Rows<S>& a, const Vector<S>& centre)
      : ClosedForm<S, MaxAffine>(a.dimension(), 1,
                                 {.shape = Shape::convex, .G = a.longest(), .minimiser = centre}),
        a_(a),
        centre_(a.require_point("centre", centre)) {}

  template <Index I, Scalar T>
  [[nodiscard]] T value_at(const I& /*i*/, const Vector<T>& x) const {
    const Vector<T> y = x - centre_;
    T top = 0;
    for (int i = 0; i < a_.count(); ++i) {
      top = max(top, abs(dot(a_[i], y)));
    }
    return top;
  }

  template <Index I, Scalar T>
  [[nodiscard]] Vector<T> gradient_at(const I& /*i*/, const Vector<T>& x) const {
    const Vector<T> y = x - centre_;
    Vector<T> slope = Vector<T>::zero(x.size());
    T top = 0;
    for (int i = 0; i < a_.count(); ++i) {
      const T z = dot(a_[i], y);
      slope = select(abs(z) > top, sign(z) * a_[i], slope);
      top = max(top, abs(z));
    }
    return slope;
  }

  template <Scalar T>
  [[nodiscard]] Vector<T> nearest_to(const Vector<T>& x) const {
    return a_.nearest_alike(centre_, x);
  }
  [[nodiscard]] S growth(const S& rho) const override { return sqrt(a_.least_eigenvalue()) * rho; }

 private:
  Rows<S> a_;
  Vector<S> centre_;
};

// f = sqrt(delta^2 + sum z_i^2) - delta.
template <Scalar S>
class PseudoHuber final : public ClosedForm<S, PseudoHuber<S>> {
 public:
  PseudoHuber(const Rows<S>& a, const Vector<S>& centre, const S& delta)
      : ClosedForm<S, PseudoHuber>(
            a.dimension(), 1,
            {.shape = Shape::convex,
             .G = sqrt(a.count() * a.top_eigenvalue()),
             .L = a.count() * a.top_eigenvalue() / require_positive("delta", delta),
             .minimiser = centre}),
        a_(a),
        centre_(a.require_point("centre", centre)),
        delta_(delta) {}

  template <Index I, Scalar T>
  [[nodiscard]] T value_at(const I& /*i*/, const Vector<T>& x) const {
    const Vector<T> y = x - centre_;
    T squares = 0;
    for (int i = 0; i < a_.count(); ++i) {
      squares += sq(dot(a_[i], y));
    }
    return pseudo_huber(delta_, squares);
  }

  template <Index I, Scalar T>
  [[nodiscard]] Vector<T> gradient_at(const I& /*i*/, const Vector<T>& x) const {
    const Vector<T> y = x - centre_;
    Vector<T> slope = Vector<T>::zero(x.size());
    T squares = 0;
    for (int i = 0; i < a_.count(); ++i) {
      const T z = dot(a_[i], y);
      slope += z * a_[i];
      squares += sq(z);
    }
    return 1 / sqrt(sq(delta_) + squares) * slope;
  }

  template <Scalar T>
  [[nodiscard]] Vector<T> nearest_to(const Vector<T>& x) const {
    return a_.nearest_alike(centre_, x);
  }
  [[nodiscard]] S growth(const S& rho) const override {
    return pseudo_huber(delta_, a_.count() * a_.least_eigenvalue() * sq(rho));
  }

 private:
  Rows<S> a_;
  Vector<S> centre_;
  S delta_;
};

// f = delta ln(mean cosh(z_i / delta)).
template <Scalar S>
class LogSumExp final : public ClosedForm<S, LogSumExp<S>> {
 public:
  LogSumExp(const Rows<S>& a, const Vector<S>& centre, const S& delta)
      : ClosedForm<S, LogSumExp>(a.dimension(), 1,
                                 {.shape = Shape::convex,
                                  .G = a.longest(),
                                  .L = sq(a.longest()) / require_positive("delta", delta),
                                  .minimiser = centre}),
        a_(a),
        centre_(a.require_point("centre", centre)),
        delta_(delta) {}

  template <Index I, Scalar T>
  [[nodiscard]] T value_at(const I& /*i*/, const Vector<T>& x) const {
    const Vector<T> y = (x - centre_) / delta_;
    const T top = largest(y);
    T total = 0;
    for (int i = 0; i < a_.count(); ++i) {
      const T t = dot(a_[i], y);
      total += expm1(t - top) + expm1(-t - top);
    }
    return delta_ * (top + log1p(total / (2 * a_.count())));
  }

  template <Index I, Scalar T>
  [[nodiscard]] Vector<T> gradient_at(const I& /*i*/, const Vector<T>& x) const {
    const Vector<T> y = (x - centre_) / delta_;
    const T top = largest(y);
    Vector<T> slope = Vector<T>::zero(x.size());
    T total = 0;
    for (int i = 0; i < a_.count(); ++i) {
      const T t = dot(a_[i], y);
      const T weight = exp(t - top) + exp(-t - top);
      slope += weight * tanh(t) * a_[i];
      total += weight;
    }
    return slope / total;
  }

  template <Scalar T>
  [[nodiscard]] Vector<T> nearest_to(const Vector<T>& x) const {
    return a_.nearest_alike(centre_, x);
  }
  [[nodiscard]] S growth(const S& rho) const override {
    return delta_ * log_cosh(sqrt(a_.least_eigenvalue()) * rho / delta_);
  }

 private:
  // Factored out of the exponentials so that none overflows.
  template <Scalar T>
  [[nodiscard]] T largest(const Vector<T>& y) const {
    T top = 0;
    for (int i = 0; i < a_.count(); ++i) {
      top = max(top, abs(dot(a_[i], y)));
    }
    return top;
  }

  Rows<S> a_;
  Vector<S> centre_;
  S delta_;
};

}  // namespace sgd
