// A run of a gated optimiser, in a lemma's own numbers.
#pragma once

#include "sgd/vector.hpp"
#include "sgdcheck/gate/job.hpp"
#include "sgdcheck/number/interval.hpp"

namespace sgdcheck {

// The answers do not depend on the point asked about. Any run on any objective is such a script,
// and an error in one step cannot grow through the gradients of the next.
template <LemmaScalar S>
struct Script : Workload {
  Tuning<S> tuning;
  sgd::Vector<S> x0;
  std::vector<sgd::Vector<S>> gradients{};  // by step, and then by component
};

}  // namespace sgdcheck
