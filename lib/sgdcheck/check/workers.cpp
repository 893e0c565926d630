#include "sgdcheck/check/workers.hpp"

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

#include "sgdcheck/check/crash_report.hpp"
#include "sgdcheck/check/results_file.hpp"
#include "sgdcheck/gate/host.hpp"
#include "sgdcheck/paths/forks.hpp"
#include "sgdcheck/support/child.hpp"
#include "sgdcheck/support/interruption.hpp"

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

// noexcept, so that an exception is reported as a crash.
// NOLINTNEXTLINE(bugprone-exception-escape)
void work(const Workers& workers, const Lemma& lemma, bool lost_threads, int pipe) noexcept {
  arrange_crash_report(pipe, workers.patience);
  // Each large tree would otherwise get fresh pages from the kernel, a fifth of a run's time.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
  const std::string text = to_json_text(result_of(workers, lemma, lost_threads));
  std::FILE* out = fdopen(pipe, "w");
  std::fputs(text.c_str(), out);
  std::fflush(nullptr);
}

class Worker {
 public:
  Worker(const Workers& workers, const Lemma& lemma, std::size_t place)
      : lemma_(lemma),
        place_(place),
        process_(Child::fork([&, loses_threads = has_other_threads()] {
          work(workers, lemma, loses_threads, pipe_.theirs.number());
        })) {
    pipe_.theirs.close();
  }

  [[nodiscard]] Progress::Running progress() const {
    return {lemma_.id, std::chrono::floor<std::chrono::seconds>(Clock::now() - start_)};
  }
  [[nodiscard]] std::size_t place() const { return place_; }
  [[nodiscard]] pollfd readiness() const { return {pipe_.ours.number(), POLLIN, 0}; }

  // Reads what has arrived, and returns the result once the worker has ended.
  std::optional<Result> listen() {
    return pipe_.ours.read_into(received_) ? std::nullopt : std::optional(conclude());
  }

 private:
  Result conclude() {
    const int status = process_.wait();
    if (std::optional<Result> result = from_json_text(received_)) {
      return *std::move(result);
    }
    Result result = Result::of(lemma_);
    result.verdict = Verdict::error;
    if (!read_crash_report(received_, result)) {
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
  Pipe pipe_ = Pipe::from_child();
  Child process_;
  std::string received_;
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
