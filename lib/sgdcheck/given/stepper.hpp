// The method that a lemma is about: the library's, or under a gate the gated optimiser.
#pragma once

#include <memory>

#include "sgd/methods/reshuffling.hpp"
#include "sgdcheck/gate/script.hpp"
#include "sgdcheck/given/proximal.hpp"
#include "sgdcheck/lemma/lemma.hpp"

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

  Stepper(const Lemma& lemma, const Pace<S>& pace, const Proximal<S>& proximal, const Vector& x0);

  // The next iterate. A gated optimiser owns its loop, so it is run again on all gradients so far.
  Vector advance(const Vector& g);

 private:
  struct Setup {
    const Lemma& lemma;
    Pace<S> pace;
    Proximal<S> proximal;
  };

  std::shared_ptr<const Setup> setup_;
  Reference<S> exact_;
  std::optional<Script<S>> script_;
  int n_ = 0;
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
