// The rows a_i of a data matrix A, with the constants of A that the families are built from.
#pragma once

#include <utility>
#include <vector>

#include "sgd/vector.hpp"

namespace sgd {

// Eigen allocates an aligned matrix differently under -mavx, so a caller built with that flag could
// not free one from this library.
using PlainMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::DontAlign>;

// Approximate eigenvectors of a symmetric matrix, as columns.
PlainMatrix eigenvectors(const PlainMatrix& symmetric);

template <Scalar S>
class Rows {
 public:
  explicit Rows(std::vector<Vector<S>> rows) : rows_(std::move(rows)) {
    require_count("number of rows", std::ssize(rows_), 1);
    for (const Vector<S>& row : rows_) {
      require_count("length of a row", row.size(), dimension(), dimension());
      longest_ = max(longest_, norm(require_finite("entry of a row", row)));
    }
    require_positive("norm of the longest row", longest_);
    spectrum_ = count() < dimension() ? spectrum_of_few_rows() : bound_spectrum();
  }

  Rows(std::initializer_list<Vector<S>> rows) : Rows(std::vector<Vector<S>>(rows)) {}

  [[nodiscard]] int count() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int dimension() const { return rows_.front().size(); }
  const Vector<S>& operator[](int i) const {
    return rows_[require_count("row", i, 0, count() - 1)];
  }
  template <Wide I>
  Vector<I> operator[](const I& i) const {
    return among(i, count(), [&](int k) { return rows_[k]; });
  }

  [[nodiscard]] const S& longest() const { return longest_; }
  // Bounds on the extreme eigenvalues of A'A / count: true ones in interval arithmetic.
  [[nodiscard]] const S& top_eigenvalue() const { return spectrum_.high; }
  [[nodiscard]] const S& least_eigenvalue() const { return spectrum_.low; }

  [[nodiscard]] Vector<S> require_point(std::string_view name, const Vector<S>& point) const {
    require_count("dimension", point.size(), dimension(), dimension());
    return require_finite(name, point);
  }

  // The point nearest to x that differs from `centre` by a vector at right angles to every row.
  template <Scalar T>
  [[nodiscard]] Vector<T> nearest_alike(const Vector<S>& centre, const Vector<T>& x) const {
    if (is_beyond_rounding(least_eigenvalue(), top_eigenvalue()) || begins_with_triangle()) {
      return centre;
    }
    std::vector<Vector<S>> basis;
    Vector<T> nearest = x;
    for (const Vector<S>& row : rows_) {
      Vector<S> rest = row;
      for (const Vector<S>& earlier : basis) {
        rest -= dot(rest, earlier) / sq(earlier) * earlier;
      }
      if (std::ssize(basis) < dimension() &&
          (std::floating_point<S> ? is_beyond_rounding(norm(rest), norm(row)) : sq(rest) > 0)) {
        const Vector<T>& along = rest;
        nearest -= dot(x - centre, along) / sq(rest) * along;
        basis.push_back(rest);
      }
    }
    return std::ssize(basis) == dimension() ? Vector<T>(centre) : nearest;
  }

 private:
  // A lower triangle with a positive diagonal has full rank, however ill-conditioned it is.
  [[nodiscard]] bool begins_with_triangle() const {
    const auto is_zero = [](const S& entry) { return to_double(entry) == 0; };
    for (int i = 0; i < dimension(); ++i) {
      if (i == count() || !surely_less(S(0), rows_[i][i]) ||
          !std::all_of(rows_[i].begin() + i + 1, rows_[i].end(), is_zero)) {
        return false;
      }
    }
    return true;
  }

  // In floating point, dependent rows leave a small remainder in place of zero.
  static bool is_beyond_rounding(const S& remainder, const S& size) {
    if constexpr (std::floating_point<S>) {
      return remainder > 1024 * std::numeric_limits<S>::epsilon() * size;
    } else {
      return surely_less(S(0), remainder);
    }
  }

  // Gershgorin's discs for the matrix with entries entry(j, k).
  template <std::invocable<int, int> Entry>
  [[nodiscard]] Range<S> discs(const Entry& entry) const {
    Range<S> all{entry(0, 0), entry(0, 0)};
    for (int j = 0; j < dimension(); ++j) {
      S radius = 0;
      for (int k = 0; k < dimension(); ++k) {
        radius += j == k ? S(0) : abs(entry(j, k));
      }
      const S centre = entry(j, j);
      all = {min(all.low, centre - radius), max(all.high, centre + radius)};
    }
    return all;
  }

  // AA' is the smaller matrix, and A'A has its eigenvalues and zeros.
  [[nodiscard]] Range<S> spectrum_of_few_rows() const {
    if (count() == 1) {
      return {0, sq(rows_[0])};
    }
    std::vector<Vector<S>> columns(dimension(), Vector<S>::zero(count()));
    for (int entry = 0; entry < count() * dimension(); ++entry) {
      columns[entry / count()][entry % count()] = rows_[entry % count()][entry / count()];
    }
    return {0, Rows(std::move(columns)).top_eigenvalue() * dimension() / count()};
  }

  // Any basis V gives valid bounds, as quotients of the discs of V'A'AV and V'V. Eigenvectors
  // computed in doubles make them tight, and their rounding cannot make them wrong.
  [[nodiscard]] Range<S> bound_spectrum() const {
    const std::vector<Vector<S>> basis = eigenbasis();
    std::vector<S> projections;
    projections.reserve(rows_.size() * basis.size());
    for (const Vector<S>& row : rows_) {
      for (const Vector<S>& direction : basis) {
        projections.push_back(dot(row, direction));
      }
    }
    const Range<S> stretched = discs([&](int j, int k) {
      S total = 0;
      for (std::size_t start = 0; start < projections.size(); start += basis.size()) {
        total += projections[start + j] * projections[start + k];
      }
      return total / count();
    });
    const Range<S> plain = discs([&](int j, int k) { return dot(basis[j], basis[k]); });
    return {max(stretched.low, 0) / plain.high, stretched.high / plain.low};
  }

  [[nodiscard]] std::vector<Vector<S>> eigenbasis() const {
    const int d = dimension();
    if (d == 1) {
      return {Vector<S>{1}};
    }
    PlainMatrix gram = PlainMatrix::Zero(d, d);
    for (const Vector<S>& row : rows_) {
      for (int entry = 0; entry < d * d; ++entry) {
        gram(entry) += to_double(row[entry / d]) * to_double(row[entry % d]);
      }
    }
    const PlainMatrix columns = eigenvectors(gram);
    std::vector<Vector<S>> basis(d, Vector<S>::zero(d));
    for (int entry = 0; entry < d * d; ++entry) {
      basis[entry / d][entry % d] = ScalarTraits<S>::from_double(columns(entry));
    }
    return basis;
  }

  std::vector<Vector<S>> rows_;
  S longest_ = 0;
  Range<S> spectrum_{0, 0};
};

}  // namespace sgd
