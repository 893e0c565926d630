#pragma once

#include "sgd/objective.hpp"
#include "sgdcheck/number/interval.hpp"

namespace sgdcheck {

// f - <normal, x - x*>.
template <LemmaScalar S>
class Tilted final : public sgd::Objective<S> {
 public:
  using Vector = sgd::Vector<S>;

  Tilted(const sgd::ObjectivePtr<S>& f, const Vector& normal)
      : sgd::Objective<S>(f->dimension(), f->components(), derive(f->constants(), normal)),
        f_(f),
        normal_(normal) {}

  [[nodiscard]] S component_value(int i, const Vector& x) const override {
    return f_->component_value(i, x) - dot(normal_, x - *f_->constants().minimiser);
  }
  [[nodiscard]] Vector component_gradient(int i, const Vector& x) const override {
    return f_->component_gradient(i, x) - normal_;
  }
  // Which points are least depends on the set, which the objective does not know.
  [[nodiscard]] Vector nearest_minimiser(const Vector& /*x*/) const override {
    if (!sgd::surely_less(S(0), this->constants().mu)) {
      throw std::invalid_argument(
          "a tilted objective has a known set of minimisers only if it is strongly_convex");
    }
    return *this->constants().minimiser;
  }
  [[nodiscard]] std::optional<sgd::Range<S>> curvature(const Vector& x,
                                                       const Vector& s) const override {
    return f_->curvature(x, s);
  }
  [[nodiscard]] std::optional<Vector> prox(const Vector& x, const S& gamma) const override {
    return f_->prox(x + gamma * normal_, gamma);
  }
  [[nodiscard]] std::optional<Vector> component_prox(int i, const Vector& x,
                                                     const S& gamma) const override {
    return f_->component_prox(i, x + gamma * normal_, gamma);
  }
  [[nodiscard]] std::optional<Vector> component_minimiser(int /*i*/) const override {
    return std::nullopt;
  }

 private:
  static sgd::Constants<S> derive(sgd::Constants<S> constants, const Vector& normal) {
    if (constants.G) {
      *constants.G += norm(normal);
    }
    return constants;
  }

  sgd::ObjectivePtr<S> f_;
  Vector normal_;
};

}  // namespace sgdcheck
