// Each lemma runs in a process of its own: RapidCheck is not thread-safe, and a crash or a hang
// must cost only one verdict.
#pragma once

#include <chrono>
#include <functional>
#include <span>

#include "sgdcheck/search/result.hpp"

namespace sgdcheck {

struct Progress {
  struct Running {
    std::string id;
    std::chrono::seconds elapsed;
  };

  std::size_t finished = 0;
  std::size_t total = 0;
  std::vector<Running> running{};
};

// Those that this process may run on, which taskset or a scheduler may have narrowed.
int usable_cores();

struct Workers {
  std::function<Result(const Lemma&)> task;
  int jobs = 1;
  // How long one case, or one path, may take.
  std::chrono::seconds patience{60};
  // Called for each result in the order of the lemmas, as soon as all before it are in.
  std::function<void(const Result&)> on_result = [](const Result&) {};
  // Called whenever a lemma starts or ends, and about once a second in between.
  std::function<void(const Progress&)> on_progress = [](const Progress&) {};

  // One result for each lemma. After an interruption no worker is left, `on_result` is called no
  // more, and the lemmas that had not finished have no verdict.
  [[nodiscard]] std::vector<Result> run(std::span<const Lemma> lemmas) const;
};

}  // namespace sgdcheck
