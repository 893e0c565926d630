// Optimisers that ask for the gradients of one step from several threads.
#include <stdexcept>
#include <thread>

#include "tests/gate/optimisers.hpp"

using namespace optimisers;
using sgdcheck::Method;

namespace {

using Point = std::vector<float>;

// Chance decides which thread starts first, and the sum is the same either way.
void descend_in_threads(const Job<float>& job, const std::vector<int>& batch, Point& x) {
  static std::random_device chance;
  const bool is_reversed = chance() % 2 == 0;
  std::vector<Point> gradients(batch.size());
  {
    std::vector<std::jthread> threads;
    threads.reserve(batch.size());
    for (std::size_t started = 0; started < batch.size(); ++started) {
      const std::size_t k = is_reversed ? batch.size() - 1 - started : started;
      const auto ask = [&, k] { gradients[k] = job.gradient(batch[k], x); };
      started + 1 < batch.size() ? void(threads.emplace_back(ask)) : ask();
    }
  }
  Point total(x.size());
  for (const Point& g : gradients) {
    descend(total, -1.0F, g);
  }
  descend(x, job.rate / batch.size(), total);
}

}  // namespace

GATE("threaded.reshuffling", float, Method::reshuffling, Method::minibatch) {
  std::minstd_rand random(job.seed);
  std::vector<int> order(job.components);
  std::iota(order.begin(), order.end(), 0);
  Point x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    const int first = t * job.batch % job.components;
    if (first == 0) {
      std::shuffle(order.begin(), order.end(), random);
    }
    descend_in_threads(job, {order.begin() + first, order.begin() + first + job.batch}, x);
  }
  return x;
}

GATE("threaded.accumulation", float, Method::accumulation) {
  std::vector<int> all(job.components);
  std::iota(all.begin(), all.end(), 0);
  Point x = job.x0;
  for (int t = 0; t < job.steps; ++t) {
    descend_in_threads(job, all, x);
  }
  return x;
}

GATE("threaded.no-such-component", float, Method::sgd) {
  Point x = job.x0;
  descend_in_threads(job, {job.components, -1, job.components}, x);
  return x;
}

GATE("threaded.too-many-steps", float, Method::sgd) {
  Point x = job.x0;
  std::jthread([&] {
    for (int t = 0; t < 500; ++t) {
      descend(x, job.rate, job.gradient(0, x));
    }
  }).join();
  return x;
}

GATE("threaded.throws", float, Method::sgd) {
  const auto fail = [] { throw std::runtime_error("out of memory on the device"); };
  const std::jthread one(fail);
  const std::jthread other(fail);
  return job.x0;
}
