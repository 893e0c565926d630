#include "sgdcheck/support/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace sgdcheck {
namespace {

template <std::signed_integral Status>
Status checked(Status status, const char* call) {
  if (status < 0) {
    throw std::system_error(errno, std::generic_category(), call);
  }
  return status;
}

}  // namespace

void Descriptor::close() {
  if (number_ >= 0) {
    ::close(std::exchange(number_, -1));
  }
}

bool Descriptor::read_into(std::string& text) const {
  std::array<char, 1U << 16U> buffer{};
  const ssize_t count =
      checked(TEMP_FAILURE_RETRY(read(number_, buffer.data(), buffer.size())), "read");
  text.append(buffer.data(), count);
  return count > 0;
}

Pipe Pipe::from_child() {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Pipe Pipe::both_ways() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Child Child::fork(const std::function<void()>& task) {
  const pid_t parent = getpid();
  std::fflush(nullptr);
  if (const pid_t process = checked(::fork(), "fork"); process != 0) {
    return Child(process);
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  try {
    if (getppid() == parent) {
      task();
    }
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

Child Child::spawn(Launch launch) {
  std::vector<char*> arguments(launch.arguments.size() + 1, nullptr);
  std::ranges::transform(launch.arguments, arguments.begin(),
                         [](std::string& word) { return word.data(); });
  sigset_t interruptions;
  sigemptyset(&interruptions);
  sigaddset(&interruptions, SIGINT);
  sigaddset(&interruptions, SIGTERM);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &interruptions);
  posix_spawnattr_setflags(&attributes, launch.ignores_interruptions ? POSIX_SPAWN_SETSIGMASK : 0);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int number : launch.handed_over_as) {
    posix_spawn_file_actions_adddup2(&actions, launch.descriptor, number);
  }
  pid_t process = 0;
  const int failure = posix_spawnp(&process, launch.program.c_str(), &actions, &attributes,
                                   arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) {
    throw std::system_error(failure, std::generic_category(), "cannot run " + launch.program);
  }
  return Child(process);
}

Child::~Child() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    wait();
  }
}

int Child::wait() {
  const pid_t process = std::exchange(process_, 0);
  int status = -1;
  TEMP_FAILURE_RETRY(waitpid(process, &status, 0));
  return status;
}

Attempt run_compiler(const Words& command) try {
  Pipe output = Pipe::from_child();
  Child compiler =
      Child::spawn({command[0], command, output.theirs.number(), {STDOUT_FILENO, STDERR_FILENO}});
  output.theirs.close();
  Attempt attempt;
  while (output.ours.read_into(attempt.messages)) {
  }
  attempt.succeeded = compiler.wait() == 0;
  return attempt;
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot run the compiler " + command[0]);
}

}  // namespace sgdcheck
