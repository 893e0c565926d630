// Cores for code that may not be thread-safe: each helper is a forked copy of this process, so it
// can race with nothing.
#pragma once

#include <functional>
#include <memory>
#include <span>

namespace sgdcheck {

// Zeroed memory that forks share with their parent.
std::shared_ptr<void> shared_memory(std::size_t bytes);

template <std::default_initializable T>
  requires std::is_trivially_destructible_v<T>
class SharedArray {
 public:
  explicit SharedArray(std::size_t size) : memory_(shared_memory(size * sizeof(T))), size_(size) {
    std::ranges::uninitialized_value_construct(all());
  }

  [[nodiscard]] std::span<T> all() const { return {static_cast<T*>(memory_.get()), size_}; }

 private:
  std::shared_ptr<void> memory_;
  std::size_t size_;
};

// A fork holds only the thread that made it, and would wait for any other in vain.
bool has_other_threads();

// Runs the task in each of `count` forks, and waits for them. One that throws, crashes or cannot be
// made is passed over in silence, and none is made while there are other threads. A change in
// `progress` counts as a heartbeat.
void run_in_forks(int count, const std::function<void()>& task,
                  const std::function<std::size_t()>& progress);

}  // namespace sgdcheck
