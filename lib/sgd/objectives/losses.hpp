// The losses of RidgeSum, and a name for the objective that each one makes.
#pragma once

#include <vector>

#include "sgd/objectives/profiles.hpp"
#include "sgd/objectives/ridge_sum.hpp"

namespace sgd {

// ln(1 + exp(+-z)): every row appears with both labels, so the data are not separable.
template <Scalar S>
struct LogisticLoss {
  static constexpr int sides = 2;

  [[nodiscard]] LossConstants<S> constants(int /*rows*/) const {
    return {.shape = Shape::convex, .steepest = S(1), .curvature = S(1) / 4, .minimum = log(S(2))};
  }
  template <Scalar T, Index I>
  [[nodiscard]] T value(const T& z, TermAt<I> term) const {
    return max(term.side * z, 0) + log1p(exp(-abs(z)));
  }
  template <Scalar T, Index I>
  [[nodiscard]] T slope(const T& z, TermAt<I> term) const {
    return (term.side + tanh(z / 2)) / 2;
  }
  [[nodiscard]] S rise(const S& t) const { return log_cosh(t / 2); }
  [[nodiscard]] Range<S> bend(const S& low, const S& high) const {
    const auto at = [](const S& z) { return (1 - sq(tanh(z / 2))) / 4; };
    return {min(at(low), at(high)), at(clamp(S(0), low, high))};
  }
};

// The residuals e_i that a regression keeps at its minimiser.
template <Scalar S>
class Residuals {
 public:
  explicit Residuals(std::vector<S> e) : e_(std::move(e)) {
    for (const S& residual : e_) {
      largest_ = max(largest_, require_nonnegative("residual", residual));
    }
  }

  template <Scalar T, Index I>
  [[nodiscard]] T shifted(const T& z, TermAt<I> term) const {
    return z + term.side * among(term.row, std::ssize(e_), [&](int k) { return e_[k]; });
  }
  [[nodiscard]] const S& largest() const { return largest_; }
  [[nodiscard]] S mean_loss(int rows) const {
    require_count("number of residuals", std::ssize(e_), rows, rows);
    S total = 0;
    for (const S& residual : e_) {
      total += sq(residual);
    }
    return total / (2 * rows);
  }

 private:
  std::vector<S> e_;
  S largest_ = 0;
};

// (z +- e_i)^2 / 2.
template <Scalar S>
class SquaredLoss {
 public:
  static constexpr int sides = 2;

  explicit SquaredLoss(std::vector<S> residuals) : e_(std::move(residuals)) {}

  [[nodiscard]] LossConstants<S> constants(int rows) const {
    return {.shape = Shape::convex,
            .steepest = std::nullopt,
            .curvature = 1,
            .least_curvature = 1,
            .minimum = e_.mean_loss(rows)};
  }
  template <Scalar T, Index I>
  [[nodiscard]] T value(const T& z, TermAt<I> term) const {
    return sq(e_.shifted(z, term)) / 2;
  }
  template <Scalar T, Index I>
  [[nodiscard]] T slope(const T& z, TermAt<I> term) const {
    return e_.shifted(z, term);
  }
  [[nodiscard]] S rise(const S& t) const { return sq(t) / 2; }
  [[nodiscard]] Range<S> bend(const S& /*low*/, const S& /*high*/) const { return {1, 1}; }

 private:
  Residuals<S> e_;
};

// huber(delta, z +- e_i), with every e_i below delta.
template <Scalar S>
class HuberLoss {
 public:
  static constexpr int sides = 2;

  HuberLoss(const S& delta, std::vector<S> residuals)
      : delta_(require_positive("delta", delta)), e_(std::move(residuals)) {
    if (e_.largest() >= delta_) {
      refuse("residual", to_double(e_.largest()), "must be below delta");
    }
  }

  [[nodiscard]] LossConstants<S> constants(int rows) const {
    return {
        .shape = Shape::convex, .steepest = delta_, .curvature = 1, .minimum = e_.mean_loss(rows)};
  }
  template <Scalar T, Index I>
  [[nodiscard]] T value(const T& z, TermAt<I> term) const {
    return huber(delta_, e_.shifted(z, term));
  }
  template <Scalar T, Index I>
  [[nodiscard]] T slope(const T& z, TermAt<I> term) const {
    return clamp(e_.shifted(z, term), -delta_, delta_);
  }
  [[nodiscard]] S rise(const S& t) const { return huber(delta_ - e_.largest(), t); }

 private:
  S delta_;
  Residuals<S> e_;
};

// huber(delta, z) as the mean of two components that disagree as much as the bound delta on their
// slopes allows. Each is convex, with up to twice the curvature of the mean.
template <Scalar S>
class SplitHuberLoss {
 public:
  static constexpr int sides = 2;

  explicit SplitHuberLoss(const S& delta) : delta_(require_positive("delta", delta)) {}

  [[nodiscard]] LossConstants<S> constants(int /*rows*/) const {
    return {.shape = Shape::convex, .steepest = delta_, .curvature = 1};
  }
  template <Scalar T, Index I>
  [[nodiscard]] T value(const T& z, TermAt<I> term) const {
    const T inner = clamp(z, -delta_, delta_);
    return huber(delta_, z) + term.side * inner * (delta_ - abs(inner) / 2);
  }
  template <Scalar T, Index I>
  [[nodiscard]] T slope(const T& z, TermAt<I> term) const {
    const T inner = clamp(z, -delta_, delta_);
    return inner + term.side * (delta_ - abs(inner));
  }
  [[nodiscard]] S rise(const S& t) const { return huber(delta_, t); }

 private:
  S delta_;
};

// 1 - cos z.
template <Scalar S>
struct CosineLoss {
  static constexpr int sides = 1;

  [[nodiscard]] LossConstants<S> constants(int /*rows*/) const {
    return {.shape = Shape::nonconvex, .steepest = S(1), .curvature = 1};
  }
  template <Scalar T, Index I>
  [[nodiscard]] T value(const T& z, TermAt<I> /*term*/) const {
    return 2 * sq(sin(z / 2));
  }
  template <Scalar T, Index I>
  [[nodiscard]] T slope(const T& z, TermAt<I> /*term*/) const {
    return sin(z);
  }
  [[nodiscard]] S past_nearest_zero(const S& z) const {
    const S turn = 2 * ScalarTraits<S>::pi();
    const S rest = z - turn * ScalarTraits<S>::from_double(std::round(to_double(z / turn)));
    if (abs(rest) > turn) {
      throw NotKnownExactly("the angle is too large to find the nearest minimiser");
    }
    return 2 * abs(rest) > turn ? rest - sign(rest) * turn : rest;
  }
  [[nodiscard]] Range<S> bend(const S& low, const S& high) const {
    // The segment holds a crest when its midpoint is within half its length of one.
    const S middle = cos((low + high) / 2);
    const S reach = cos(min((high - low) / 2, ScalarTraits<S>::pi()));
    return {select(-middle >= reach, S(-1), min(cos(low), cos(high))),
            select(middle >= reach, S(1), max(cos(low), cos(high)))};
  }
};

// ln(1 + z^2).
template <Scalar S>
struct CauchyLoss {
  static constexpr int sides = 1;

  [[nodiscard]] LossConstants<S> constants(int /*rows*/) const {
    return {.shape = Shape::nonconvex, .steepest = S(1), .curvature = 2};
  }
  template <Scalar T, Index I>
  [[nodiscard]] T value(const T& z, TermAt<I> /*term*/) const {
    return log1p(sq(z));
  }
  template <Scalar T, Index I>
  [[nodiscard]] T slope(const T& z, TermAt<I> /*term*/) const {
    return 2 * z / (1 + sq(z));
  }
  [[nodiscard]] Range<S> bend(const S& low, const S& high) const {
    // In u = z^2 the second derivative falls until u = 3 and rises after it.
    const auto at = [](const S& u) { return 2 * (1 - u) / sq(1 + u); };
    const S nearest = sq(clamp(S(0), low, high));
    const S farthest = max(sq(low), sq(high));
    return {at(clamp(S(3), nearest, farthest)), max(at(nearest), at(farthest))};
  }
};

template <Scalar S>
using Logistic = RidgeSum<S, LogisticLoss<S>>;
template <Scalar S>
using LeastSquares = RidgeSum<S, SquaredLoss<S>>;
template <Scalar S>
using HuberRegression = RidgeSum<S, HuberLoss<S>>;
template <Scalar S>
using SplitHuber = RidgeSum<S, SplitHuberLoss<S>>;
template <Scalar S>
using CosineSum = RidgeSum<S, CosineLoss<S>>;
template <Scalar S>
using CauchyRegression = RidgeSum<S, CauchyLoss<S>>;

}  // namespace sgd
