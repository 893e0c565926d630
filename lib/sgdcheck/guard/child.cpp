#include "sgdcheck/guard/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

namespace sgdcheck {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Attempt run_child(Words command) {
  std::vector<char*> argv(command.size() + 1, nullptr);
  std::ranges::transform(command, argv.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "pipe");
  }
  posix_spawn_file_actions_t redirection;
  posix_spawn_file_actions_init(&redirection);
  posix_spawn_file_actions_adddup2(&redirection, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&redirection, ends[1], STDERR_FILENO);
  pid_t child = 0;
  const int failure = posix_spawnp(&child, argv[0], &redirection, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&redirection);
  close(ends[1]);

  Attempt attempt;
  std::array<char, 1U << 16U> buffer{};
  for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;) {
    attempt.messages.append(buffer.data(), count);
  }
  close(ends[0]);
  if (failure != 0) {
    throw std::system_error(failure, std::generic_category(),
                            "cannot run the compiler " + command[0]);
  }
  int status = -1;
  waitpid(child, &status, 0);
  attempt.succeeded = status == 0;
  return attempt;
}

}  // namespace sgdcheck
