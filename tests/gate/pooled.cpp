// Optimisers whose threads start when they are loaded, before any fork.
#include <condition_variable>
#include <cstdlib>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>

#include "sgdcheck/gate.hpp"

using sgdcheck::Job;
using sgdcheck::Method;

namespace {

class Pool {
 public:
  Pool() {
    std::thread([this] {
      for (std::unique_lock lock(mutex_);; changed_.notify_all()) {
        changed_.wait(lock, [&] { return work_ != nullptr; });
        std::exchange(work_, nullptr)();
      }
    }).detach();
  }

  void run(std::function<void()> work) {
    std::unique_lock lock(mutex_);
    work_ = std::move(work);
    changed_.notify_all();
    changed_.wait(lock, [&] { return work_ == nullptr; });
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> work_;
};

// Never destroyed, since its thread never ends.
Pool& pool = *new Pool;

std::vector<double> descend_in_pool(const Job<double>& job, double rate) {
  std::vector<double> x = job.x0;
  pool.run([&] {
    for (int t = 0; t < job.steps; ++t) {
      const std::vector<double> g = job.gradient(x);
      for (std::size_t j = 0; j < x.size(); ++j) {
        x[j] -= rate * g[j];
      }
    }
  });
  return x;
}

// Without OpenMP this is a plain call.
void in_team(const std::function<void()>& work) {
#ifdef _OPENMP
#pragma omp parallel num_threads(2)
#pragma omp single
#endif
  work();
}

const bool has_team = (in_team([] {}), true);

struct PooledSteps {
  explicit PooledSteps(const sgdcheck::Model<float>& /*model*/) {}

  static void step(sgdcheck::Model<float>& model) {
    pool.run([&] {
      for (auto& tensor : model.tensors) {
        for (int j = 0; j < tensor.x.size(); ++j) {
          tensor.x[j] -= tensor.tuning.rate * tensor.g[j];
        }
      }
    });
  }
};

}  // namespace

GATE_CLASS("pool.class", PooledSteps, float, Method::gradient_descent);

GATE("pool.correct", double, Method::gradient_descent) { return descend_in_pool(job, job.rate); }

GATE("pool.uphill", double, Method::gradient_descent) { return descend_in_pool(job, -job.rate); }

// One meeting of the team shows that it is alive. More would only spin on a busy machine.
GATE("pool.team", double, Method::gradient_descent) {
  static bool has_met = false;
  if (!std::exchange(has_met, true) && has_team) {
    in_team([] {});
  }
  return descend_in_pool(job, job.rate);
}

GATE("pool.throws", double, Method::gradient_descent) {
  throw std::runtime_error("no rate of " + std::to_string(job.rate));
}

GATE("pool.crashes", double, Method::gradient_descent) {
  pool.run([] { std::abort(); });
  return job.x0;
}
