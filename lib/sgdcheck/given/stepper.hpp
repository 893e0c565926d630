// The method that a lemma is about: the library's, or an outside optimiser.
#pragma once

#include <memory>

#include "sgd/methods/reshuffling.hpp"
#include "sgdcheck/given/outside_optimiser.hpp"
#include "sgdcheck/given/proximal.hpp"

namespace sgdcheck {

// A step size, a size for each n, or a whole Tuning.
template <LemmaScalar S>
struct Pace {
  Pace(const S& size) : tuning{.rate = size} {}
  Pace(const Tuning<S>& whole) : tuning(whole) {}
  template <sgd::StepSizes<S> Steps>
  Pace(const Steps& steps) : tuning{.rate = steps(0)}, sizes(steps) {}

  Tuning<S> tuning;
  std::function<S(int)> sizes;
};

template <LemmaScalar S>
class Stepper {
 public:
  using Vector = sgd::Vector<S>;

  Stepper(Stepping stepping, const Pace<S>& pace, const Proximal<S>& proximal, const Vector& x0);

  // For step n, before any schedule of the method's.
  [[nodiscard]] S size(int n) const {
    return fixed_->sizes ? fixed_->sizes(n) : fixed_->tuning.rate;
  }
  // The next iterate.
  Vector advance(const Vector& g, const S& size);

 private:
  // Each branch of a tree has a copy of the stepper, and they share what does not change.
  struct Fixed : Pace<S> {
    Proximal<S> proximal;
  };

  std::shared_ptr<const Fixed> fixed_;
  Reference<S> exact_;
  OutsideSteps<S> outside_;
};

// Gradients of the components of f, in epochs of a fresh uniform order. A copy goes on by itself.
template <LemmaScalar S>
class Reshuffled {
 public:
  explicit Reshuffled(const GivenObjective<S>& f) : f_(&f), order_(f.components()) {}

  sgd::Vector<S> operator()(const sgd::Vector<S>& x, sgd::Dice<S>& dice) {
    return f_->component_gradient(order_.next(dice), x);
  }

 private:
  const GivenObjective<S>* f_;
  sgd::Reshuffling order_;
};

}  // namespace sgdcheck
