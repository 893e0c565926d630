// Optimisers that work in blocks with a tail, as SIMD code does. Each fault shows only at some
// widths.
#include "tests/gate/optimisers.hpp"

using namespace optimisers;
using sgdcheck::Method;

namespace {

// The coordinate whose gradient coordinate j reads, or `skipped`.
using Lanes = int (*)(int j, int d);
constexpr int skipped = -1;

template <GateScalar T>
std::vector<T> heavy_ball(const Job<T>& job, Lanes lane_of) {
  std::vector<T> x = job.x0;
  std::vector<T> m(x.size());
  const int d = static_cast<int>(x.size());
  for (int t = 0; t < job.steps; ++t) {
    const std::vector<T> g = job.gradient(x);
    for (int j = 0; j < d; ++j) {
      if (const int lane = lane_of(j, d); lane != skipped) {
        m[j] = job.momentum * m[j] + g[lane] + job.decay * x[j];
        x[j] -= job.rate * m[j];
      }
    }
  }
  return x;
}

// The norm is summed in `lanes` running totals, over the first `counted` coordinates.
template <GateScalar T>
std::vector<T> clipped(const Job<T>& job, std::size_t lanes, std::size_t counted) {
  std::vector<T> x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    const std::vector<T> g = job.gradient(x);
    std::vector<T> totals(lanes);
    for (std::size_t j = 0; j < counted; ++j) {
      totals[j % lanes] += g[j] * g[j];
    }
    const T length = std::sqrt(std::reduce(totals.begin(), totals.end()));
    descend(x, job.rate * (length > job.clip ? job.clip / length : 1), g);
  }
  return x;
}

}  // namespace

#define LANES(id, ...)                                                                 \
  GATE(id, float, Method::momentum, Method::weight_decay) {                            \
    return heavy_ball(job, [](int j, [[maybe_unused]] int d) { return __VA_ARGS__; }); \
  }

LANES("blocked.correct.lanes", j)
LANES("blocked.swapped-lanes", j < d / 8 * 8 && j % 8 >= 6 ? j ^ 1 : j)
LANES("blocked.no-tail", d > 16 && j >= d / 16 * 16 ? skipped : j)
LANES("blocked.from-64", d >= 64 && j == 0 ? skipped : j)
LANES("blocked.from-128", j >= 127 ? skipped : j)
LANES("blocked.whole-blocks", d % 16 == 0 && j >= d - 16 ? skipped : j)
LANES("blocked.whole-blocks-of-64", d % 64 == 0 && j == d - 1 ? skipped : j)
LANES("blocked.longest-tail", d % 8 == 7 && j == d - 1 ? skipped : j)
LANES("blocked.last-block", d >= 96 && j / 32 == d / 32 - 1 ? j - 32 : j)
LANES("blocked.past-256", j >= 256 ? skipped : j)

GATE("blocked.correct.one-total", float, Method::clipping) {
  return clipped(job, 1, job.x0.size());
}
GATE("blocked.correct.eight-totals", double, Method::clipping) {
  return clipped(job, 8, job.x0.size());
}
GATE("blocked.norm-without-tail", float, Method::clipping) {
  const std::size_t d = job.x0.size();
  return clipped(job, 8, d < 8 ? d : d / 8 * 8);
}
GATE("blocked.norm-without-one", float, Method::clipping) {
  const std::size_t d = job.x0.size();
  return clipped(job, 1, d < 200 ? d : d - 1);
}

// Only the wide body forgets the decay, which the other invariants see too.
GATE("blocked.no-decay", float, Method::weight_decay) {
  std::vector<float> x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    const std::vector<float> g = job.gradient(x);
    for (std::size_t j = 0; j < x.size(); ++j) {
      x[j] -= job.rate * (g[j] + (j < x.size() / 32 * 32 ? 0 : job.decay * x[j]));
    }
  }
  return x;
}
