// A source of stochastic gradients g.
#pragma once

#include <memory>
#include <optional>

#include "sgd/dice.hpp"
#include "sgd/vector.hpp"

namespace sgd {

// A random vector whose law may depend on x.
template <Scalar S>
class RandomField {
 public:
  virtual ~RandomField() = default;

  virtual Vector<S> draw(const Vector<S>& x, Dice<S>& dice) const = 0;

  // The same for many runs at once. Whoever defines the wide scalar defines this call.
  template <Wide T, AnyDice D>
  Vector<T> draw(const Vector<T>& x, D& dice) const {
    return wide_draw(*this, x, dice);
  }
};

// An Oracle or Noise whose formula, F::draw_at(x, dice), is a template that serves any scalar.
template <Scalar S, template <Scalar> class Kind, class F>
class ClosedDraw : public Kind<S> {
 public:
  Vector<S> draw(const Vector<S>& x, Dice<S>& dice) const final {
    return static_cast<const F&>(*this).draw_at(x, dice);
  }
  template <Wide T, AnyDice D>
  Vector<T> draw(const Vector<T>& x, D& dice) const {
    return static_cast<const F&>(*this).draw_at(x, dice);
  }
};

template <Scalar S>
class Oracle : public RandomField<S> {
 public:
  // B, a bound on |g| at every point, if there is one.
  [[nodiscard]] virtual std::optional<S> bound() const = 0;
  // A bound on |g - grad f(x)| at every point, if one is known.
  [[nodiscard]] virtual std::optional<S> noise_bound() const = 0;
};

template <Scalar S>
using OraclePtr = std::shared_ptr<const Oracle<S>>;

}  // namespace sgd
