// Sequences of any length. Most are made from a few numbers, since a search cannot stumble on a
// pattern that runs through hundreds of free terms.
#pragma once

#include <string>
#include <vector>

#include "sgdcheck/given/hypothesis.hpp"

namespace sgdcheck {

// A hypothesis on a sequence only narrows the range of its terms.
struct SequenceRules : HypothesisRules {
  using Subject = OfSequence;

  Domain (*terms)();

  template <class H>
  static constexpr SequenceRules of() {
    return {HypothesisRules::of<H>(), &H::terms};
  }
};

template <LemmaScalar S>
struct DrawnSequence {
  std::vector<S> terms;
  std::string wording;  // see worded()
};

// Every term lies in `values`, or between one of its members and zero.
template <LemmaScalar S>
DrawnSequence<S> choose_sequence(Name name, int length, const Domain& values);

}  // namespace sgdcheck
