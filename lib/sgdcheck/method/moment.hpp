// The running means that most adaptive methods keep.
#pragma once

#include "sgd/coordinates.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck {

// A vector of a method's memory, which is filled with `start` at the first step.
template <sgd::Scalar S>
sgd::Vector<S>& begun(sgd::Vector<S>& memory, const sgd::Vector<S>& like,
                      const std::type_identity_t<S>& start = 0) {
  if (memory.size() == 0) {
    memory = sgd::Vector<S>::constant(like.size(), start);
  }
  return memory;
}

// m <- beta m + (1 - beta) term, from 0.
template <sgd::Scalar S>
class Moment {
 public:
  explicit Moment(const S& beta) : beta_(beta) {}

  const sgd::Vector<S>& add(const sgd::Vector<S>& term) {
    power_ *= beta_;
    return mean_ = beta_ * begun(mean_, term) + (1 - beta_) * term;
  }
  sgd::Vector<S> add_and_correct(const sgd::Vector<S>& term) {
    add(term);
    return mean_ / correction();
  }

  [[nodiscard]] const S& beta() const { return beta_; }
  // beta^t after t terms.
  [[nodiscard]] const S& power() const { return power_; }
  [[nodiscard]] S correction() const { return 1 - power_; }

 private:
  S beta_;
  S power_ = 1;
  sgd::Vector<S> mean_;
};

}  // namespace sgdcheck
