#include "sgdcheck/paths/forks.hpp"

#include <poll.h>
#include <sys/mman.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <utility>
#include <vector>

#include <system_error>
#include "sgdcheck/support/child.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

constexpr int milliseconds_between_looks = 200;

void help(const std::function<void()>& task) {
  // The parent's handlers would speak for the parent.
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    std::signal(signal, SIG_DFL);
  }
  task();
}

}  // namespace

std::shared_ptr<void> shared_memory(std::size_t bytes) {
  bytes = std::max<std::size_t>(bytes, 1);
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::bad_alloc();
  }
  return {memory, [bytes](void* mapped) { munmap(mapped, bytes); }};
}

bool has_other_threads() {
  std::error_code without_proc;
  return std::ranges::distance(
             std::filesystem::directory_iterator("/proc/self/task", without_proc)) > 1;
}

void run_in_forks(int count, const std::function<void()>& task,
                  const std::function<std::size_t()>& progress) {
  if (has_other_threads()) {
    return;
  }
  try {
    // Nothing is written to the pipe. It hangs up when the last helper has ended.
    Pipe pipe = Pipe::from_child();
    std::vector<Child> helpers;
    helpers.reserve(count);
    for (int made = 0; made < count; ++made) {
      helpers.push_back(Child::fork([&] { help(task); }));
    }
    pipe.theirs.close();
    pollfd hang_up{pipe.ours.number(), POLLIN, 0};
    for (std::size_t seen = 0; poll(&hang_up, 1, milliseconds_between_looks) <= 0;) {
      if (const std::size_t now = progress(); std::exchange(seen, now) != now) {
        heartbeat.fetch_add(1, std::memory_order_relaxed);
      }
    }
  } catch (const std::system_error&) {
    // The caller draws whatever the helpers did not.
    return;
  }
}

}  // namespace sgdcheck
