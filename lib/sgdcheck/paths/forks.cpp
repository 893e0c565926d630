#include "sgdcheck/paths/forks.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <utility>
#include <vector>

#include "sgdcheck/lemma/trial.hpp"

namespace sgdcheck {
namespace {

constexpr int milliseconds_between_looks = 200;

[[noreturn]] void help(const std::function<void()>& task, pid_t parent) {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  // The parent's handlers would speak for the parent.
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    std::signal(signal, SIG_DFL);
  }
  try {
    if (getppid() == parent) {
      task();
    }
  } catch (...) {
    _exit(1);
  }
  _exit(0);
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
  // Nothing is written to the pipe. It hangs up when the last helper has ended.
  std::array<int, 2> ends{};
  if (has_other_threads() || pipe(ends.data()) != 0) {
    return;
  }
  const pid_t parent = getpid();
  std::vector<pid_t> helpers;
  helpers.reserve(count);
  for (int made = 0; made < count; ++made) {
    const pid_t helper = fork();
    if (helper == 0) {
      help(task, parent);
    }
    if (helper > 0) {
      helpers.push_back(helper);
    }
  }
  close(ends[1]);
  pollfd hang_up{ends[0], POLLIN, 0};
  for (std::size_t seen = 0; poll(&hang_up, 1, milliseconds_between_looks) <= 0;) {
    if (const std::size_t now = progress(); std::exchange(seen, now) != now) {
      heartbeat.fetch_add(1, std::memory_order_relaxed);
    }
  }
  close(ends[0]);
  for (const pid_t helper : helpers) {
    while (waitpid(helper, nullptr, 0) < 0 && errno == EINTR) {
    }
  }
}

}  // namespace sgdcheck
