#pragma once

#include "sgd/objective.hpp"

namespace sgd {

// An objective with mu |x - c|^2 / 2 added to every component. No global G survives.
template <Scalar S>
class Regularised final : public ClosedForm<S, Regularised<S>> {
 public:
  // Weight decay, |x|^2 / (2C). The minimiser moves to f's proximal point of the origin. If f has
  // no formula for that, there is no minimiser to declare, and f* is only a lower bound.
  static Regularised towards_origin(const ObjectivePtr<S>& f, const S& C) {
    const Vector<S> origin = Vector<S>::zero(require_present("f", f).dimension());
    Constants<S> constants = derive(f->constants(), 1 / require_positive("C", C));
    constants.minimiser = f->prox(origin, C);
    constants.has_one_minimiser = constants.shape == Shape::convex;
    if (const std::optional<Vector<S>>& least = constants.minimiser) {
      constants.minimum = f->value(*least) + sq(*least) / (2 * C);
    }
    return {f, 1 / C, origin, constants};
  }

  // Centred on f's own minimiser, which stays one.
  static Regularised towards_minimiser(const ObjectivePtr<S>& f, const S& mu) {
    const std::optional<Vector<S>>& centre = require_present("f", f).constants().minimiser;
    if (!centre) {
      throw std::invalid_argument("f declares no minimiser to regularise towards");
    }
    Constants<S> constants = derive(f->constants(), require_positive("mu", mu));
    constants.minimiser = centre;
    constants.has_one_minimiser = true;
    return {f, mu, *centre, constants};
  }

  template <Index I, Scalar T>
  [[nodiscard]] T value_at(const I& i, const Vector<T>& x) const {
    return f_->component_value(i, x) + mu_ * sq(x - centre_) / 2;
  }
  template <Index I, Scalar T>
  [[nodiscard]] Vector<T> gradient_at(const I& i, const Vector<T>& x) const {
    return f_->component_gradient(i, x) + mu_ * (x - centre_);
  }
  [[nodiscard]] std::optional<Range<S>> curvature(const Vector<S>& x,
                                                  const Vector<S>& s) const override {
    const auto range = f_->curvature(x, s);
    const S added = mu_ * sq(s);
    return range ? std::optional(Range<S>{range->low + added, range->high + added}) : range;
  }

  [[nodiscard]] std::optional<Vector<S>> prox(const Vector<S>& x, const S& gamma) const override {
    const S shrink = 1 + gamma * mu_;
    return f_->prox(centre_ + (x - centre_) / shrink, gamma / shrink);
  }

  [[nodiscard]] std::optional<Vector<S>> component_prox(int i, const Vector<S>& x,
                                                        const S& gamma) const override {
    const S shrink = 1 + gamma * mu_;
    return f_->component_prox(i, centre_ + (x - centre_) / shrink, gamma / shrink);
  }
  [[nodiscard]] std::optional<Vector<S>> component_minimiser(int i) const override {
    return f_->component_prox(i, centre_, 1 / mu_);
  }

 private:
  Regularised(const ObjectivePtr<S>& f, const S& mu, const Vector<S>& centre,
              const Constants<S>& constants)
      : ClosedForm<S, Regularised>(f->dimension(), f->components(), constants),
        f_(f),
        mu_(mu),
        centre_(centre) {}

  static Constants<S> derive(const Constants<S>& f, const S& mu) {
    return {.shape = f.shape,
            .L = f.L ? std::optional<S>(*f.L + mu) : std::nullopt,
            .mu = f.shape == Shape::convex ? f.mu + mu : S(0),
            .minimum = f.minimum,
            .of_mean = f.of_mean
                           ? std::optional(Range<S>{f.of_mean->low + mu, f.of_mean->high + mu})
                           : std::nullopt,
            .has_exact_curvature = f.has_exact_curvature};
  }

  ObjectivePtr<S> f_;
  S mu_;
  Vector<S> centre_;
};

}  // namespace sgd
