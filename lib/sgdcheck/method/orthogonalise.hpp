// Maps of a matrix's singular values. The entries of the matrix lie row by row.
#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck {

// What one iteration of Muon makes of a singular value.
template <sgd::Scalar S>
S quintic(const S& sigma) {
  const S square = sigma * sigma;
  return sigma * (34'445 + square * (20'315 * square - 47'750)) / 10'000;
}

// U V', from the singular values that are not zero.
sgd::Vector<Rounded> polar_factor(const sgd::Vector<Rounded>& matrix, int rows);
// The quintic, so many times over. The matrix has a norm of at most 1.
sgd::Vector<Rounded> newton_schulz(const sgd::Vector<Rounded>& matrix, int rows, int iterations);

// A lemma's points are single rows, whose one singular value is their norm.
template <LemmaScalar S>
sgd::Vector<S> polar_factor(const sgd::Vector<S>& row, int /*rows*/) {
  return unit(row);
}

template <LemmaScalar S>
sgd::Vector<S> newton_schulz(const sgd::Vector<S>& row, int /*rows*/, int iterations) {
  S sigma = norm(row);
  for (int k = 0; k < iterations; ++k) {
    sigma = quintic(sigma);
  }
  return sigma * unit(row);
}

}  // namespace sgdcheck
