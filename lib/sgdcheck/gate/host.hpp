// A fork loses the threads that an optimiser started when it was loaded. So a worker that has lost
// some runs its optimiser in a host: this program started afresh, which loads the optimiser again
// and does nothing but its tasks.
#pragma once

#include <optional>
#include <span>

#include "sgdcheck/gate/channel.hpp"
#include "sgdcheck/gate/terms.hpp"

namespace sgdcheck {

// The first thing for main to call. It does not return if this process was started as a host.
void serve_if_host(std::span<char* const> arguments);

// While it lives, `perform` sends the tasks of this gate to a host. If the host crashes or exits,
// this process ends in the same way, as it would have with the optimiser inside it.
class Host {
 public:
  explicit Host(const GateEntry& gate) : Host(gate, Pipe::both_ways()) {}
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  // False in a program whose main does not call serve_if_host.
  static bool is_available();

  // Null if there is none.
  static Host* current();

  Transcript transcribe(const Task& task);
  Trace run(const Plan& plan);

 private:
  Host(const GateEntry& gate, Pipe pipe);

  std::optional<Channel> channel_;
  Child process_;
};

// Runs the optimiser in its host if it has one, and otherwise here.
Transcript perform(const Gate& gate, const Task& task);

}  // namespace sgdcheck
