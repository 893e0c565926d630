// Where the method goes on a task, and how far from there rounding may take an optimiser.
#pragma once

#include "sgd/methods/accumulation.hpp"
#include "sgdcheck/gate/tiling.hpp"
#include "sgdcheck/number/rounded.hpp"

namespace sgdcheck {

struct Estimate {
  double value;
  double error;  // infinite if the numbers are too large to tell
};

// These three follow Rounded::arithmetic.
Estimate estimate_of(const Rounded& number);
sgd::Vector<Rounded> rounded(const Coordinates& entries);
Tuning<Rounded> rounded(const Methods& methods, const Tuning<double>& given);

Precision precision_of(const Gate& gate);

// For each step the point where its gradient is taken, and last the answer. Both the task and the
// points hold only the originals of the tiling.
std::vector<std::vector<Estimate>> estimated_path(const Gate& gate, const Task& task,
                                                  const Tiling& tiling,
                                                  const std::vector<int>& asked);

// The mean of what the optimiser asked for at this step. A step that it left out is given the first
// component.
template <sgd::Scalar S>
sgd::Vector<S> step_gradient(Methods methods, const Workload& workload,
                             const std::vector<sgd::Vector<S>>& gradients,
                             const std::vector<int>& asked, int step) {
  const int count = gradients_per_step(methods, workload);
  sgd::Accumulator<S> total;
  for (int k = 0; k < count; ++k) {
    const int draw = step * count + k;
    const int drawn = draw < std::ssize(asked) ? asked[draw] : 0;
    total.add(gradients[step * workload.components + (methods.samples() ? drawn : k)], 1);
  }
  return total.gradient();
}

}  // namespace sgdcheck
