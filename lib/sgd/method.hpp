// Stochastic gradient descent, and the ways to turn a run into one answer.
#pragma once

#include <vector>

#include "sgd/oracle.hpp"
#include "sgd/schedule.hpp"

namespace sgd {

template <Scalar S>
Vector<S> step(const Vector<S>& x, const std::type_identity_t<S>& size, const Vector<S>& gradient) {
  return x - size * gradient;
}

// How a method moves from x, given a step size and a gradient. It may keep state, as momentum does.
template <class R, class S>
concept Rule = requires(R rule, const Vector<S>& vector, const S& size) {
  { rule(vector, size, vector) } -> std::same_as<Vector<S>>;
};

// The library's one loop. It takes `count` steps from x and returns the last iterate.
template <Scalar S, Rule<S> R, std::invocable<const Vector<S>&> Gradient, StepSizes<S> Steps>
Vector<S> optimise(R rule, Gradient gradient, const Steps& steps, Vector<S> x, int count) {
  require_count("number of steps", count, 0);
  for (int n = 0; n < count; ++n) {
    x = rule(x, steps(n), gradient(x));
  }
  return x;
}

// Plain SGD. observe(n, x_n) precedes step n.
template <Scalar S, StepSizes<S> Steps, std::invocable<int, const Vector<S>&> Observer>
Vector<S> run(const Oracle<S>& oracle, const Steps& steps, const Vector<S>& x, int count,
              Dice<S>& dice, Observer&& observe) {
  int n = 0;
  const auto gradient = [&](const Vector<S>& at) {
    observe(n++, at);
    return oracle.draw(at, dice);
  };
  const auto plain = [](const Vector<S>& at, const S& size, const Vector<S>& g) {
    return step(at, size, g);
  };
  return optimise(plain, gradient, steps, x, count);
}

template <Scalar S, StepSizes<S> Steps>
Vector<S> run(const Oracle<S>& oracle, const Steps& steps, const Vector<S>& x, int count,
              Dice<S>& dice) {
  return run(oracle, steps, x, count, dice, [](int /*n*/, const Vector<S>& /*x*/) {});
}

// The weighted mean of the iterates added so far.
template <Scalar S>
class Average {
 public:
  void add(const Vector<S>& x, const S& weight) {
    const Vector<S> term = require_nonnegative("weight", weight) * x;
    total_ = total_.size() == 0 ? term : total_ + term;
    weight_ += weight;
  }

  [[nodiscard]] Vector<S> value() const {
    return total_ / require_positive("total weight", weight_);
  }

 private:
  Vector<S> total_;
  S weight_ = 0;
};

// A time tau < count with probability proportional to its step size. A run stopped at tau ends at
// the random iterate, the answer that nonconvex rates speak of.
template <Scalar S, StepSizes<S> Steps>
int random_time(const Steps& steps, int count, Dice<S>& dice) {
  std::vector<S> weights;
  weights.reserve(require_count("number of steps", count, 1));
  for (int n = 0; n < count; ++n) {
    weights.push_back(steps(n));
  }
  return dice.pick(weights);
}

}  // namespace sgd
