#include <csignal>
#include <cstdio>
#include <exception>

#include "sgdcheck/cli/commands.hpp"
#include "sgdcheck/gate/host.hpp"
#include "sgdcheck/support/interruption.hpp"

int main(int argc, char** argv) {
  using sgdcheck::ExitStatus;
  // A file that outgrows its limit is then an error like a full disk, and is cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    sgdcheck::serve_if_host({argv, argv + argc});
    const auto parsed = sgdcheck::parse_options(argc, argv);
    const auto* options = std::get_if<sgdcheck::Options>(&parsed);
    const ExitStatus status =
        options != nullptr ? run_command(*options) : std::get<ExitStatus>(parsed);
    sgdcheck::pass_interruption_on();
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sgdcheck: %s\n", error.what());
    return static_cast<int>(ExitStatus::bad_usage);
  }
}
