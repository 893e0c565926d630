#include "bench/families.hpp"

#include <map>

#include "sgd/sgd.hpp"
#include "sgdcheck/paths/lanes/formulas.hpp"

namespace bench {
namespace {

using sgd::share;
using Vector = sgd::Vector<double>;
using Matrix = sgd::Rows<double>;
using Maker = sgd::ObjectivePtr<double> (*)(const Matrix& a, const Vector& c);
using Made = sgd::ObjectivePtr<double>;

std::vector<double> residuals(const Matrix& a) {
  std::vector<double> e(a.count());
  for (int i = 0; i < a.count(); ++i) {
    e[i] = 0.5 / (i + 1);
  }
  return e;
}

const std::map<std::string, Maker> makers{
    {"distance",
     [](const Matrix&, const Vector& c) -> Made {
       return share(sgd::Distance(sgd::Region<double>::ball(c, 0.01)));
     }},
    {"huber-distance",
     [](const Matrix&, const Vector& c) -> Made {
       const auto box = sgd::Region<double>::box(c, Vector::constant(c.size(), 0.01));
       return share(sgd::HuberDistance<double>(box, 1));
     }},
    {"max-affine",
     [](const Matrix& a, const Vector& c) -> Made { return share(sgd::MaxAffine(a, c)); }},
    {"pseudo-huber",
     [](const Matrix& a, const Vector& c) -> Made { return share(sgd::PseudoHuber(a, c, 1.0)); }},
    {"log-sum-exp",
     [](const Matrix& a, const Vector& c) -> Made { return share(sgd::LogSumExp(a, c, 1.0)); }},
    {"least-squares",
     [](const Matrix& a, const Vector& c) -> Made {
       return share(sgd::LeastSquares<double>(a, c, sgd::SquaredLoss(residuals(a))));
     }},
    {"huber-regression",
     [](const Matrix& a, const Vector& c) -> Made {
       return share(sgd::HuberRegression<double>(a, c, {1, residuals(a)}));
     }},
    {"split-huber",
     [](const Matrix& a, const Vector& c) -> Made {
       return share(sgd::SplitHuber<double>(a, c, sgd::SplitHuberLoss(1.0)));
     }},
    {"logistic",
     [](const Matrix& a, const Vector& c) -> Made { return share(sgd::Logistic<double>(a, c)); }},
    {"cosine-sum",
     [](const Matrix& a, const Vector& c) -> Made { return share(sgd::CosineSum<double>(a, c)); }},
    {"cauchy-regression",
     [](const Matrix& a, const Vector& c) -> Made {
       return share(sgd::CauchyRegression<double>(a, c));
     }},
    {"network", [](const Matrix& a, const Vector& c) -> Made {
       return share(sgd::Network<double>::with_fixed_outputs(a, {1}, c));
     }}};

}  // namespace

std::vector<std::string> families() {
  std::vector<std::string> names;
  names.reserve(makers.size());
  for (const auto& [name, maker] : makers) {
    names.push_back(name);
  }
  return names;
}

sgd::ObjectivePtr<double> objective(const std::string& family, int dimension, Rows rows) {
  sgd::RandomDice<double> dice(1);
  const sgd::UniformNoise<double> entries(dimension,
                                          rows == Rows::dense ? 1 / std::sqrt(4.0 * dimension) : 0);
  const Vector centre = entries.draw({}, dice);
  std::vector<Vector> a;
  a.reserve(dimension);
  for (int i = 0; i < dimension; ++i) {
    a.push_back(Vector::axis(dimension, i) + entries.draw({}, dice));
  }
  return makers.at(family)(Matrix(a), centre);
}

}  // namespace bench
