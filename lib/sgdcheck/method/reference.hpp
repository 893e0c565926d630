// Takes steps by the rules of some methods.
#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck {

template <sgd::Scalar S>
class Reference {
 public:
  using Vector = sgd::Vector<S>;
  using Prox = std::function<Vector(const Vector& x, const S& size)>;

  Reference(const Methods& methods, const Tuning<S>& tuning, const Vector& x0, int rows = 1);

  // The size is that before any schedule. A proximal map, if there is one, follows the update.
  void advance(Vector g, const S& size, const Prox& prox = {}, const Vector* weights = nullptr);

  // Keeps the method's memory.
  void move_to(Vector x) { x_ = std::move(x); }

  // Where the next gradient is taken.
  [[nodiscard]] const Vector& point() const { return x_; }
  [[nodiscard]] const Vector& answer() const { return answer_ ? *answer_ : x_; }

 private:
  std::vector<StepRule<S>> rules_;
  std::size_t rules_before_penalty_ = 0;
  bool has_update_;
  int rows_;
  int n_ = 0;
  Vector x_;
  std::optional<Vector> answer_;
};

}  // namespace sgdcheck
