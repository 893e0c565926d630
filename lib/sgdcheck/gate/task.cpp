#include "sgdcheck/gate/task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>
#include <thread>

namespace sgdcheck {
namespace {

// Ends a run that goes on asking long after its last step. It is no std::exception, so that the
// optimiser's own handlers let it through.
struct Overrun {};

// An exception ends the process if it leaves a thread, so another thread may overrun for longer.
constexpr int longer_overrun_of_threads = 16;

std::string wrong_dimension(std::string_view deed, std::size_t size, const Task& task) {
  return fmt::format("the optimiser {} a point of dimension {}, but x0 has {}", deed, size,
                     task.x0.size());
}

// Answers an optimiser, on any of its threads.
template <GateScalar T>
class Recorder {
 public:
  Recorder(Methods methods, const Task& task)
      : task_(task), per_step_(gradients_per_step(methods, task)) {}

  std::vector<T> mean_gradient(int first, int end, std::span<const T> x) {
    const std::scoped_lock lock(mutex_);
    const int step = static_cast<int>(seen_.asked.size()) / per_step_;
    if (step > last_step_allowed()) {
      throw Overrun{};
    }
    for (int i = first; i < end; ++i) {
      seen_.asked.push_back(i);
    }
    std::vector<T> mean(std::max(x.size(), task_.x0.size()));
    if (!is_valid(first, x) || task_.gradients.empty()) {
      return mean;
    }
    const int rows = static_cast<int>(task_.gradients.size());
    for (int i = first; i < end && step * task_.components + i < rows; ++i) {
      const Coordinates& g = task_.gradients[step * task_.components + i];
      for (std::size_t j = 0; j < g.size(); ++j) {
        mean[j] += static_cast<T>(g[j]) / static_cast<T>(end - first);
      }
    }
    const bool is_repeated = !seen_.queries.empty() && seen_.queries.back().step == step &&
                             std::ranges::equal(seen_.queries.back().x, x);
    if (step < task_.steps && !is_repeated) {
      seen_.queries.push_back({step, {x.begin(), x.end()}});
    }
    return mean;
  }

  Transcript finish(Coordinates returned) {
    if (!misuses_.empty()) {
      throw std::invalid_argument(*misuses_.begin());
    }
    if (returned.size() != task_.x0.size()) {
      throw std::invalid_argument(wrong_dimension("returned", returned.size(), task_));
    }
    for (std::span rest(seen_.asked); !rest.empty();) {
      const std::span step = rest.first(std::min<std::size_t>(per_step_, rest.size()));
      std::ranges::sort(step);
      rest = rest.subspan(step.size());
    }
    seen_.returned = std::move(returned);
    return std::move(seen_);
  }

 private:
  [[nodiscard]] int last_step_allowed() const {
    return (4 * task_.steps + 100) *
           (std::this_thread::get_id() == home_ ? 1 : longer_overrun_of_threads);
  }

  // A misuse is thrown only once the adapter has returned, and so never inside one of its threads.
  bool is_valid(int component, std::span<const T> x) {
    if (component < 0 || component >= task_.components) {
      misuses_.insert(fmt::format("the component asked for is {}, but must be from 0 to {}",
                                  component, task_.components - 1));
    }
    if (x.size() != task_.x0.size()) {
      misuses_.insert(wrong_dimension("asked about", x.size(), task_));
    }
    return misuses_.empty();
  }

  const Task& task_;
  int per_step_;
  std::thread::id home_ = std::this_thread::get_id();
  std::mutex mutex_;
  Transcript seen_;
  std::set<std::string> misuses_;  // sorted, so that the one reported does not depend on timing
};

template <GateScalar T>
Transcript transcribe_in(Adapter<T> adapter, Methods methods, const Task& task) {
  Recorder<T> recorder(methods, task);
  const Job<T> job(task.tuning.converted([](double number) { return static_cast<T>(number); }),
                   task, std::vector<T>(task.x0.begin(), task.x0.end()),
                   std::bind_front(&Recorder<T>::mean_gradient, &recorder));
  // Optimisers keep global state, such as a generator, so only one may run at a time.
  static std::mutex one_at_a_time;
  try {
    const std::scoped_lock lock(one_at_a_time);
    const std::vector<T> returned = adapter(job);
    return recorder.finish({returned.begin(), returned.end()});
  } catch (const Overrun&) {
    return recorder.finish(Coordinates(task.x0.size(), HUGE_VAL));
  }
}

}  // namespace

Transcript transcribe(const Gate& gate, const Task& task) {
  return std::visit([&](auto adapter) { return transcribe_in(adapter, gate.methods, task); },
                    gate.adapter);
}

}  // namespace sgdcheck
