#include "sgdcheck/check/crash_report.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <csignal>
#include <exception>
#include <sstream>

#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

constexpr std::string_view heading = "crash report\n";

// Everything that the handlers call is free of allocation, since the heap may be what broke.
int pipe_to_parent = -1;
long ticks_allowed = 0;

void send_text(std::string_view text) {
  if (write(pipe_to_parent, text.data(), text.size()) < 0) {
    _exit(1);
  }
}

void send_text(double number) {
  std::array<char, 32> digits{};
  send_text(
      {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

// Several threads may fail at once. The first reports, and ends the process for all.
void begin_report() {
  static std::atomic<pid_t> reporter = 0;
  pid_t earlier = 0;
  if (reporter.compare_exchange_strong(earlier, gettid())) {
    send_text(heading);
    return;
  }
  while (earlier != gettid()) {
    pause();
  }
  _exit(1);
}

[[noreturn]] void send_choices_and_exit() {
  send_text("\n");
  if (const Trial* trial = Trial::running()) {
    for (const Choice& choice : trial->outcome().record) {
      send_text(choice.name);
      send_text("\t");
      choice.label.empty() ? send_text(choice.value.value()) : send_text(choice.label);
      send_text("\n");
    }
  }
  _exit(1);
}

std::string_view cause_of(int signal) {
  switch (signal) {
    case SIGABRT:
      return "it aborted";
    case SIGFPE:
      return "an integer was divided by zero";
    case SIGILL:
    case SIGTRAP:
      return "an illegal instruction";
    default:
      return "a bad memory access or a stack overflow";
  }
}

void on_crash(int signal) {
  begin_report();
  send_text("the lemma crashed: ");
  send_text(cause_of(signal));
  send_choices_and_exit();
}

[[noreturn]] void on_terminate() {
  if (!std::current_exception()) {
    std::abort();
  }
  begin_report();
  send_text("the lemma crashed: an exception left a thread or a noexcept function");
  try {
    std::rethrow_exception(std::current_exception());
  } catch (const std::exception& error) {
    const std::string_view message = error.what();
    send_text(": ");
    send_text(message.substr(0, message.find('\n')));
  } catch (...) {
    send_text(", and it is not a std::exception");
  }
  send_choices_and_exit();
}

// Counting ticks, and not reading a clock, keeps a suspended machine from looking like a hang.
void on_tick(int /*signal*/) {
  static unsigned last_beat = 0;
  static long silent_ticks = 0;
  const unsigned beat = heartbeat.load(std::memory_order_relaxed);
  silent_ticks = beat == last_beat ? silent_ticks + 1 : 0;
  last_beat = beat;
  if (silent_ticks >= ticks_allowed) {
    begin_report();
    send_text("one case did not finish in ");
    send_text(static_cast<double>(ticks_allowed));
    send_text(" s");
    send_choices_and_exit();
  }
}

void handle(int signal, void (*handler)(int), int flags) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void arrange_crash_report(int pipe, std::chrono::seconds patience) {
  pipe_to_parent = pipe;
  ticks_allowed = patience.count();
  // A stack overflow leaves no room for a handler on the usual stack.
  static std::array<char, 1U << 16U> spare_stack;
  const stack_t stack{.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
  sigaltstack(&stack, nullptr);
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    handle(signal, on_crash, SA_ONSTACK);
  }
  std::set_terminate(on_terminate);
  handle(SIGALRM, on_tick, SA_ONSTACK | SA_RESTART);
  const itimerval every_second{{1, 0}, {1, 0}};
  setitimer(ITIMER_REAL, &every_second, nullptr);
}

bool read_crash_report(std::string_view text, Result& result) {
  if (!text.starts_with(heading)) {
    return false;
  }
  std::istringstream lines{std::string(text.substr(heading.size()))};
  std::getline(lines, result.reason);
  Case& example = result.example.emplace();
  for (NamedValue choice;
       std::getline(lines, choice.name, '\t') && std::getline(lines, choice.value);) {
    example.choices.push_back(choice);
  }
  return true;
}

void end_with_error(std::string_view reason) {
  if (pipe_to_parent < 0) {
    pipe_to_parent = STDERR_FILENO;
    send_text(reason);
    send_text("\n");
    _exit(2);
  }
  begin_report();
  send_text(reason);
  send_choices_and_exit();
}

}  // namespace sgdcheck
