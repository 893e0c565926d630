// A bound for each entry would grow thirtyfold at each iteration. These bound the error of the
// whole matrix in Frobenius's norm, by how steep the map is at its singular values.
#include "sgdcheck/method/orthogonalise.hpp"

#include <Eigen/SVD>

namespace sgdcheck {
namespace {

using Matrix = Eigen::MatrixXd;

// The products of an iteration cancel, so their rounding is that of numbers about this large.
constexpr double size_of_terms = 4;
// The quintic's second derivative stays below this on [0, 1.25], which it maps to itself.
constexpr double most_bend = 45;
constexpr double most_slope = 6;

struct Decomposed {
  Decomposed(const sgd::Vector<Rounded>& entries, int rows) {
    const int columns = entries.size() / rows;
    Matrix matrix(rows, columns);
    for (int k = 0; k < entries.size(); ++k) {
      matrix(k / columns, k % columns) = entries[k].value();
      error = std::hypot(error, entries[k].error());
    }
    svd.compute(matrix, Eigen::ComputeThinU | Eigen::ComputeThinV);
  }

  [[nodiscard]] sgd::Vector<Rounded> with(const Eigen::VectorXd& sigma, double bound) const {
    const Matrix matrix = svd.matrixU() * sigma.asDiagonal() * svd.matrixV().transpose();
    return sgd::Vector<Rounded>::generated(static_cast<int>(matrix.size()), [&](int k) {
      return Rounded::entry(matrix(k / matrix.cols(), k % matrix.cols()), bound);
    });
  }

  Eigen::JacobiSVD<Matrix> svd;
  double error = 0;
};

// How much the quintic magnifies a small change of a matrix with these singular values.
double steepness_at(const Eigen::VectorXd& sigma) {
  constexpr double apart = 1e-6;
  double steepest = 0;
  for (const double a : sigma) {
    for (const double b : sigma) {
      for (const double other : {b + apart / 2, -b - apart, -apart}) {
        steepest = std::max(steepest, std::abs((quintic(a) - quintic(other)) / (a - other)));
      }
    }
  }
  return steepest;
}

}  // namespace

sgd::Vector<Rounded> polar_factor(const sgd::Vector<Rounded>& matrix, int rows) {
  const Decomposed parts(matrix, rows);
  const Eigen::VectorXd& sigma = parts.svd.singularValues();
  if (parts.error == 0 && sigma.isZero(0)) {
    return matrix;
  }
  const double least = sigma.minCoeff() - parts.error;
  // Code may well find it from M M', which squares the condition number.
  const double own = Rounded::arithmetic.of_tensors.per_operation * sgd::sq(sigma.norm() / least);
  return parts.with(Eigen::VectorXd::Ones(sigma.size()),
                    least > 0 ? 2 * parts.error / least + own : HUGE_VAL);
}

sgd::Vector<Rounded> newton_schulz(const sgd::Vector<Rounded>& matrix, int rows, int iterations) {
  const Decomposed parts(matrix, rows);
  Eigen::VectorXd sigma = parts.svd.singularValues();
  double error = parts.error;
  for (int k = 0; k < iterations; ++k) {
    error = error * std::min(steepness_at(sigma) + most_bend * error, most_slope) +
            Rounded::arithmetic.of_tensors.per_operation * size_of_terms * sigma.norm();
    sigma = sigma.unaryExpr(&quintic<double>);
  }
  return parts.with(sigma, error < 1 ? error : HUGE_VAL);
}

}  // namespace sgdcheck
