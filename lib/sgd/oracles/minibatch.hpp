// Gradients of sampled components of a finite sum.
#pragma once

#include "sgd/objective.hpp"
#include "sgd/oracle.hpp"

namespace sgd {

template <AnyDice D>
auto sample_index(int count, D& dice) {
  return dice.index(count);
}

enum class Replacement { with, without };

// Replaces `total` by add(total, i) for each index of a uniform batch.
template <Scalar T, class Total, AnyDice D, class Add>
Total over_batch(int count, int size, Replacement replacement, D& dice, Total total,
                 const Add& add) {
  require_count("batch size", size, 1, replacement == Replacement::with ? no_limit : count);
  if (replacement == Replacement::with || size == 1) {
    for (int drawn = 0; drawn < size; ++drawn) {
      total = add(total, sample_index(count, dice));
    }
    return total;
  }
  // Selection sampling: one pass over the indices, with no memory of those taken. It throws for
  // every index, so that all paths keep in step.
  T wanted = size;
  for (int i = 0; i < count; ++i) {
    const auto is_taken = dice.coin(wanted / (count - i));
    total = changed_if(is_taken, total, [&](const Total& so_far) { return add(so_far, i); });
    wanted -= select(is_taken, 1, 0);
  }
  return total;
}

// The mean gradient over a fresh uniform batch. By default the batch is one index.
template <Scalar S>
class MinibatchOracle final : public ClosedDraw<S, Oracle, MinibatchOracle<S>> {
 public:
  explicit MinibatchOracle(ObjectivePtr<S> f, int size = 1,
                           Replacement replacement = Replacement::with)
      : f_(std::move(f)), size_(size), replacement_(replacement) {
    const int count = require_present("f", f_).components();
    require_count("batch size", size, 1, replacement == Replacement::with ? no_limit : count);
  }

  template <Scalar T, AnyDice D>
  Vector<T> draw_at(const Vector<T>& x, D& dice) const {
    const auto add = [&](const Vector<T>& total, const auto& i) {
      return total + f_->component_gradient(i, x);
    };
    return over_batch<T>(f_->components(), size_, replacement_, dice, Vector<T>::zero(x.size()),
                         add) /
           size_;
  }

  [[nodiscard]] std::optional<S> bound() const override { return f_->constants().G; }

  // A component's distance from a mean that includes it.
  [[nodiscard]] std::optional<S> noise_bound() const override {
    const std::optional<S>& G = f_->constants().G;
    const int count = f_->components();
    return G ? std::optional<S>(2 * *G * (count - 1) / count) : std::nullopt;
  }

 private:
  ObjectivePtr<S> f_;
  int size_;
  Replacement replacement_;
};

}  // namespace sgd
