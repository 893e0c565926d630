// Correct code that only a variant, or a composed schedule, describes.
#include <cmath>
#include <numbers>
#include <numeric>

#include "sgdcheck/gate.hpp"

using sgdcheck::Method;
using Job = sgdcheck::Job<float>;
using Point = std::vector<float>;

namespace {

float cosine(const Job& job, int t) {
  const float angle =
      std::numbers::pi_v<float> * static_cast<float>(t) / static_cast<float>(job.period);
  return job.final_rate + (job.rate - job.final_rate) * (1 + std::cos(angle)) / 2;
}

// `size` has the step and its gradient, and `see` the number of steps taken and the new point.
Point descend(const Job& job, const auto& size, const auto& see) {
  Point x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    const Point g = job.gradient(x);
    const float rate = size(t, g);
    for (std::size_t j = 0; j < x.size(); ++j) {
      x[j] -= rate * g[j];
    }
    see(t + 1, x);
  }
  return x;
}

Point descend(const Job& job, const auto& size) {
  return descend(job, size, [](int, const Point&) {});
}

}  // namespace

GATE("correct.warmup-then-cosine", float, Method::warmup.then(Method::cosine)) {
  return descend(job, [&](int t, const Point&) {
    return t < job.warmup ? job.rate * static_cast<float>(t + 1) / static_cast<float>(job.warmup)
                          : cosine(job, t - job.warmup);
  });
}

GATE("correct.cosine-then-flat", float, Method::cosine_then_flat) {
  return descend(job, [&](int t, const Point&) { return cosine(job, std::min(t, job.period)); });
}

GATE("correct.padded-clipping", float, Method::padded_clipping) {
  return descend(job, [&](int, const Point& g) {
    const float length = std::sqrt(std::inner_product(g.begin(), g.end(), g.begin(), 0.0F));
    return job.rate * std::min(1.0F, job.clip / (length + 1e-6F));
  });
}

GATE("correct.every-second-iterate", float, Method::periodic_averaging.with("every", 2)) {
  Point mean(job.x0.size());
  const Point last = descend(
      job, [&](int, const Point&) { return job.rate; },
      [&](int steps, const Point& x) {
        for (std::size_t j = 0; j < x.size() && steps % 2 == 0; ++j) {
          mean[j] += (x[j] - mean[j]) * 2 / static_cast<float>(steps);
        }
      });
  return job.steps < 2 ? last : mean;
}

GATE("correct.unnamed", float, Method::unnamed) {
  return descend(
      job, [&](int t, const Point&) { return job.rate / std::log(2.0F + static_cast<float>(t)); });
}

GATE("faulty.cosine-counts-the-warmup", float, Method::warmup.then(Method::cosine)) {
  return descend(job, [&](int t, const Point&) {
    return t < job.warmup ? job.rate * static_cast<float>(t + 1) / static_cast<float>(job.warmup)
                          : cosine(job, t);
  });
}

GATE("faulty.drifts-late", float, Method::gradient_descent) {
  return descend(job, [&](int t, const Point&) { return t < 1'500 ? job.rate : job.rate / 2; });
}
