#include "sgdcheck/run/workers.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <list>
#include <system_error>

#include "sgdcheck/gate/host.hpp"
#include "sgdcheck/paths/forks.hpp"
#include "sgdcheck/report/json.hpp"
#include "sgdcheck/run/interruption.hpp"
#include "sgdcheck/run/last_words.hpp"

namespace sgdcheck {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int milliseconds_between_updates = 1000;

template <std::signed_integral Status>
Status checked(Status status, const char* call) {
  if (status < 0) {
    throw std::system_error(errno, std::generic_category(), call);
  }
  return status;
}

Result result_of(const Workers& workers, const Lemma& lemma, bool lost_threads) {
  std::optional<Host> host;
  if (lost_threads && lemma.gate && Host::is_available()) {
    host.emplace(*lemma.gate);
  }
  return workers.task(lemma);
}

// noexcept, so that nothing unwinds into the parent's code in the child.
// NOLINTNEXTLINE(bugprone-exception-escape)
[[noreturn]] void work(const Workers& workers, const Lemma& lemma, bool lost_threads, pid_t parent,
                       int pipe) noexcept {
  arrange_last_words(parent, pipe, workers.patience);
  // Each large tree would otherwise get fresh pages from the kernel, a fifth of a run's time.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
  const std::string text = to_json_text(result_of(workers, lemma, lost_threads));
  std::FILE* out = fdopen(pipe, "w");
  std::fputs(text.c_str(), out);
  std::fflush(nullptr);
  _exit(0);
}

class Worker {
 public:
  Worker(const Workers& workers, const Lemma& lemma, std::size_t place)
      : lemma_(lemma), place_(place) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    const pid_t parent = getpid();
    const bool loses_threads = has_other_threads();
    std::fflush(nullptr);
    process_ = checked(fork(), "fork");
    if (process_ == 0) {
      work(workers, lemma, loses_threads, parent, ends[1]);
    }
    close(ends[1]);
    pipe_ = ends[0];
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    if (process_ != 0) {
      kill(process_, SIGKILL);
      waitpid(process_, nullptr, 0);
    }
    close(pipe_);
  }

  [[nodiscard]] Progress::Running progress() const {
    return {lemma_.id, std::chrono::floor<std::chrono::seconds>(Clock::now() - start_)};
  }
  [[nodiscard]] std::size_t place() const { return place_; }
  [[nodiscard]] pollfd readiness() const { return {pipe_, POLLIN, 0}; }

  // Reads what has arrived, and returns the result once the worker has ended.
  std::optional<Result> listen() {
    std::array<char, 1U << 16U> buffer{};
    const ssize_t count = checked(read(pipe_, buffer.data(), buffer.size()), "read");
    heard_.append(buffer.data(), count);
    return count > 0 ? std::nullopt : std::optional(conclude());
  }

 private:
  Result conclude() {
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    if (std::optional<Result> result = from_json_text(heard_)) {
      return *std::move(result);
    }
    Result result = Result::of(lemma_);
    result.verdict = Verdict::error;
    if (!read_last_words(heard_, result)) {
      result.reason =
          WIFSIGNALED(status)
              ? std::string("its process was ended by a signal: ") + strsignal(WTERMSIG(status))
              : "its process exited with status " + std::to_string(WEXITSTATUS(status));
    }
    return result;
  }

  const Lemma& lemma_;
  std::size_t place_;
  Clock::time_point start_ = Clock::now();
  pid_t process_ = 0;  // 0 once it has ended
  int pipe_ = -1;
  std::string heard_;
};

// Waits a moment for the workers, and files the results of those that have ended.
void attend(std::list<Worker>& running, std::vector<std::optional<Result>>& results) {
  std::vector<pollfd> pipes;
  std::ranges::transform(running, std::back_inserter(pipes), &Worker::readiness);
  const int ready = poll(pipes.data(), pipes.size(), milliseconds_between_updates);
  if (ready < 0 && errno == EINTR) {
    return;
  }
  checked(ready, "poll");
  auto worker = running.begin();
  for (const pollfd& pipe : pipes) {
    std::optional<Result>& result = results[worker->place()];
    result = pipe.revents != 0 ? worker->listen() : std::nullopt;
    worker = result ? running.erase(worker) : std::next(worker);
  }
}

Result unfinished(const Lemma& lemma) {
  Result result = Result::of(lemma);
  result.reason = "the run was interrupted";
  return result;
}

}  // namespace

int usable_cores() {
  // One set holds 1,024 cores, and the call fails if the kernel knows of more.
  std::array<cpu_set_t, 16> allowed{};
  checked(sched_getaffinity(0, sizeof allowed, allowed.data()), "sched_getaffinity");
  return CPU_COUNT_S(sizeof allowed, allowed.data());
}

std::vector<Result> Workers::run(std::span<const Lemma> lemmas) const {
  std::vector<std::optional<Result>> arrived(lemmas.size());
  std::vector<Result> results;
  std::list<Worker> running;
  for (std::size_t started = 0; results.size() < lemmas.size() && !is_interrupted();) {
    for (; started < lemmas.size() && std::ssize(running) < jobs; ++started) {
      running.emplace_back(*this, lemmas[started], started);
    }
    Progress progress{started - running.size(), lemmas.size()};
    std::ranges::transform(running, std::back_inserter(progress.running), &Worker::progress);
    on_progress(progress);
    attend(running, arrived);
    while (results.size() < lemmas.size() && arrived[results.size()] && !is_interrupted()) {
      on_result(results.emplace_back(*std::move(arrived[results.size()])));
    }
  }
  for (std::size_t place = results.size(); place < lemmas.size(); ++place) {
    results.push_back(arrived[place].value_or(unfinished(lemmas[place])));
  }
  return results;
}

}  // namespace sgdcheck
