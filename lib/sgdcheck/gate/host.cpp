#include "sgdcheck/gate/host.hpp"

#include <dlfcn.h>
#include <link.h>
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

#include "sgdcheck/lemma/lemma.hpp"

namespace sgdcheck {
namespace {

// A host's arguments are this word, its socket, the gate's id and the library that holds the gate.
constexpr std::string_view host_word = "--be-host-of-gate";

bool can_be_host = false;
Host* current_host = nullptr;

std::string id_of(const Gate& gate) {
  return std::ranges::find_if(registered_lemmas(),
                              [&](const Lemma& lemma) {
                                return lemma.gate && lemma.gate->adapter == gate.adapter &&
                                       lemma.gate->methods == gate.methods;
                              })
      ->id;
}

// Empty if it is the program itself.
std::string library_of(const Gate& gate) {
  const auto* code =
      std::visit([](auto adapter) { return reinterpret_cast<const void*>(adapter); }, gate.adapter);
  Dl_info symbol{};
  void* library = nullptr;
  return dladdr1(code, &symbol, &library, RTLD_DL_LINKMAP) == 0
             ? ""
             : static_cast<const link_map*>(library)->l_name;
}

Gate load_gate(const std::string& id, const std::string& library) {
  if (!library.empty() && dlopen(library.c_str(), RTLD_NOW) == nullptr) {
    throw std::runtime_error(std::string("cannot load the optimiser again: ") + dlerror());
  }
  // A user's gate replaces a linked one of the same id, and is registered after it.
  const std::vector<Lemma>& all = registered_lemmas();
  const auto found = std::find_if(all.rbegin(), all.rend(),
                                  [&](const Lemma& lemma) { return lemma.gate && lemma.id == id; });
  if (found == all.rend()) {
    throw std::runtime_error("loading the optimiser again did not register the gate " + id);
  }
  return *found->gate;
}

Reply reply_to(const Gate& gate, const Task& task) {
  try {
    return {transcribe(gate, task), false, {}};
  } catch (const std::exception& error) {
    return {{}, true, error.what()};
  } catch (...) {
    return {{}, true, "the optimiser threw something that is not a std::exception"};
  }
}

pid_t spawn_host(const Gate& gate, int socket) {
  std::array<std::string, 5> words{"sgdcheck", std::string(host_word), std::to_string(socket),
                                   id_of(gate), library_of(gate)};
  std::array<char*, words.size() + 1> arguments{};
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  // Ctrl-C reaches the host too, and must not look like a crash of the optimiser.
  sigset_t interruptions;
  sigemptyset(&interruptions);
  sigaddset(&interruptions, SIGINT);
  sigaddset(&interruptions, SIGTERM);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &interruptions);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, socket);
  pid_t host = 0;
  const int failure =
      posix_spawn(&host, "/proc/self/exe", &actions, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) {
    throw std::system_error(failure, std::generic_category(), "cannot start the optimiser's host");
  }
  return host;
}

[[noreturn]] void end_like(pid_t host) {
  int status = 0;
  waitpid(host, &status, 0);
  if (WIFSIGNALED(status)) {
    std::raise(WTERMSIG(status));
  }
  _exit(WEXITSTATUS(status));
}

}  // namespace

void serve_if_host(std::span<char* const> arguments) {
  can_be_host = true;
  if (arguments.size() != 5 || arguments[1] != host_word) {
    return;
  }
  // An optimiser that hangs would never notice that its worker has gone.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  Channel channel(std::stoi(arguments[2]));
  const Gate gate = load_gate(arguments[3], arguments[4]);
  for (Task task; channel.receive(task) && channel.send(reply_to(gate, task));) {
  }
  std::fflush(nullptr);
  _exit(0);
}

Host::Host(const Gate& gate) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "socketpair");
  }
  channel_.emplace(ends[0]);
  const Channel hosts_end(ends[1]);
  process_ = spawn_host(gate, ends[1]);
  current_host = this;
}

Host::~Host() {
  current_host = nullptr;
  channel_.reset();
  waitpid(process_, nullptr, 0);
}

bool Host::is_available() { return can_be_host; }

Transcript Host::transcribe(const Task& task) {
  Reply reply;
  if (!channel_->send(task) || !channel_->receive(reply)) {
    end_like(process_);
  }
  if (reply.threw) {
    throw std::runtime_error(reply.error);
  }
  return std::move(reply.transcript);
}

Transcript perform(const Gate& gate, const Task& task) {
  return current_host == nullptr ? transcribe(gate, task) : current_host->transcribe(task);
}

}  // namespace sgdcheck
