// Arbitrary adapted processes. A small automaton holds their rules, so a few numbers describe a
// process of any length; its cell is the process's memory.
#pragma once

#include "sgdcheck/expect/tree.hpp"
#include "sgdcheck/given/hypothesis.hpp"

namespace sgdcheck {

// On one path, Y_n, Y_{n+1} and E_n Y_{n+1}.
template <class S>
struct ProcessStep {
  S now;
  S next;
  S mean_of_next;
};

// A hypothesis on a scalar process, with its type erased.
struct ProcessRules : HypothesisRules {
  using Subject = OfProcess;

  Inequality<Interval> (*on_step)(const ProcessStep<Interval>&);

  template <class H>
  static constexpr ProcessRules of() {
    return {HypothesisRules::of<H>(), &H::template on_step<Interval>};
  }
};

using ProcessHypotheses = Hypotheses<ProcessRules>;

template <LemmaScalar S>
Process<S, S, int> draw_scalar_process(Name name, const ProcessHypotheses& stated);

template <LemmaScalar S>
Process<S, sgd::Vector<S>, int> draw_vector_process(Name name, int dimension);

}  // namespace sgdcheck
