#include "sgdcheck/support/interruption.hpp"

#include <csignal>
#include <initializer_list>

namespace sgdcheck {
namespace {

volatile std::sig_atomic_t caught = 0;

}  // namespace

void catch_interruptions() {
  struct sigaction action{};
  action.sa_handler = [](int signal) { caught = signal; };
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) {
    sigaction(signal, &action, nullptr);
  }
}

void stop_catching_interruptions() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, SIG_DFL);
  }
}

bool is_interrupted() { return caught != 0; }

void pass_interruption_on() {
  if (is_interrupted()) {
    std::signal(caught, SIG_DFL);
    std::raise(caught);
  }
}

}  // namespace sgdcheck
