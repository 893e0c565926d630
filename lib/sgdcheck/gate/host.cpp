#include "sgdcheck/gate/host.hpp"

#include <dlfcn.h>
#include <link.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>

#include "sgdcheck/gate/plans/remote.hpp"
#include "sgdcheck/lemma/lemma.hpp"

namespace sgdcheck {
namespace {

// A host's arguments are this word, its socket, the gate's id and the library that holds the gate.
constexpr std::string_view host_word = "--be-host-of-gate";

bool can_be_host = false;
Host* current_host = nullptr;

// Empty if it is the program itself.
std::string library_of(const void* code) {
  Dl_info symbol{};
  void* library = nullptr;
  return dladdr1(code, &symbol, &library, RTLD_DL_LINKMAP) == 0
             ? ""
             : static_cast<const link_map*>(library)->l_name;
}

const GateEntry& load_gate(const std::string& id, const std::string& library) {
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

Child spawn_host(const GateEntry& gate, int socket) {
  // Ctrl-C reaches the host too, and must not look like a crash of the optimiser.
  return Child::spawn({.program = "/proc/self/exe",
                       .arguments = {"sgdcheck", std::string(host_word), std::to_string(socket),
                                     gate.id, library_of(gate.code)},
                       .descriptor = socket,
                       .handed_over_as = {socket},
                       .ignores_interruptions = true});
}

[[noreturn]] void end_like(Child& host) {
  const int status = host.wait();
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
  Channel channel{Descriptor(std::stoi(arguments[2]))};
  const GateEntry& gate = load_gate(arguments[3], arguments[4]);
  if (gate.loop) {
    for (Task task; channel.receive(task) && channel.send(reply_to(*gate.loop, task));) {
    }
  } else {
    serve_plans(channel, *gate.subject);
  }
  std::fflush(nullptr);
  _exit(0);
}

Host::Host(const GateEntry& gate, Pipe pipe)
    : channel_(std::move(pipe.ours)), process_(spawn_host(gate, pipe.theirs.number())) {
  current_host = this;
}

Host::~Host() {
  current_host = nullptr;
  channel_.reset();
  process_.wait();
}

bool Host::is_available() { return can_be_host; }

Host* Host::current() { return current_host; }

Trace Host::run(const Plan& plan) {
  std::optional<Trace> trace = run_over(*channel_, plan);
  if (!trace) {
    end_like(process_);
  }
  return *std::move(trace);
}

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
