// Code of a user's that takes the steps of a lemma in place of the library's method. It runs with
// one step size, on the whole space, and knows no penalty but the lasso's.
#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck {

template <LemmaScalar S>
struct OutsideRun {
  Methods about;  // the optimiser's other methods are tuned to change nothing
  Tuning<S> tuning;
  sgd::Vector<S> x0;
};

// From the next gradient and the point that the library's method has reached with it, the point
// that claims are to be about.
template <LemmaScalar S>
using OutsideSteps =
    std::function<sgd::Vector<S>(const sgd::Vector<S>& g, const sgd::Vector<S>& exact)>;

class OutsideOptimiser {
 public:
  virtual ~OutsideOptimiser() = default;

  [[nodiscard]] virtual const Methods& methods() const = 0;
  [[nodiscard]] virtual OutsideSteps<double> start(const OutsideRun<double>& run) const = 0;
  [[nodiscard]] virtual OutsideSteps<Interval> start(const OutsideRun<Interval>& run) const = 0;
};

// Who takes the steps of a lemma's iterates and paths.
struct Stepping {
  const Methods* about = nullptr;  // plain steps if null
  const OutsideOptimiser* optimiser = nullptr;
};

}  // namespace sgdcheck
