#include "sgdcheck/expect/confidence.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <cmath>
#include <numeric>

namespace sgdcheck {
namespace {

// Dice work on a grid of 2^-52, so each throw can shift a probability by that much. This covers
// 4e8 throws in a path and the error of the quantile. It only ever makes refuting harder.
constexpr double grid_allowance = 1e-7;

using Binomial = boost::math::binomial_distribution<
    double, boost::math::policies::policy<boost::math::policies::promote_double<false>>>;

double allowed(double bound) { return std::max(bound, 0.0) + grid_allowance; }

}  // namespace

double lower_limit(int hits, int paths, double level) {
  return Binomial::find_lower_bound_on_p(paths, hits, level);
}

bool rejects(int hits, int paths, double bound, double level) {
  return bound < 0 || (hits > 0 && lower_limit(hits, paths, level) > allowed(bound));
}

std::optional<int> paths_to_reject(double frequency, double bound, int most) {
  const double p = allowed(bound);
  if (frequency <= p) {
    return std::nullopt;
  }
  // Chernoff's bound, which the exact test improves on.
  const double divergence =
      frequency * std::log(frequency / p) +
      (frequency < 1 ? (1 - frequency) * std::log((1 - frequency) / (1 - p)) : 0);
  const double paths = std::floor(-std::log(refuting_level) / divergence) + 1;
  return divergence > 0 && paths <= most ? std::optional(static_cast<int>(paths)) : std::nullopt;
}

// For Y >= 0 with mean m and any b > 0, the product of (1 + b Y_i) / (1 + b m) has mean 1, so by
// Markov's inequality it seldom is large. Each power of two may be b, and they share the level.
double lower_limit_of_mean(std::span<const double> draws, double level) {
  constexpr double powers_of_two = 2'100;
  // Only so can the dice's grid shift the mean of a factor by no more than its allowance.
  constexpr double largest_gain = 100;
  constexpr int halvings = 9;
  constexpr int doublings = 5;
  const auto count = static_cast<double>(draws.size());
  const double mean = std::reduce(draws.begin(), draws.end()) / count;
  if (!(mean > 1e-290 && mean < 1e290)) {
    return 0;
  }
  double limit = 0;
  for (int shift = -halvings; shift <= doublings; ++shift) {
    const double b = std::ldexp(1, shift - std::ilogb(mean));
    double log_product = std::log(level / powers_of_two);
    for (const double draw : draws) {
      log_product += std::log1p(std::min(b * draw, largest_gain));
    }
    limit = std::max(limit, (std::expm1(log_product / count) - grid_allowance) / b);
  }
  return limit;
}

}  // namespace sgdcheck
