// The one place where child processes start.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace sgdcheck {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  void close();

  // Waits for more bytes and appends them. False at the end.
  bool read_into(std::string& text) const;

 private:
  int number_;
};

// A program that is started inherits neither end, unless it is handed one.
struct Pipe {
  static Pipe from_child();
  static Pipe both_ways();

  Descriptor ours;
  Descriptor theirs;
};

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

// A child that has not been waited for is killed with this object. Starting one throws
// std::system_error if it fails.
class Child {
 public:
  // A copy of this process that does the task and exits, with status 1 if the task throws. It dies
  // with its parent.
  static Child fork(const std::function<void()>& task);

  struct Launch {
    std::string program;  // looked up in PATH
    Words arguments;      // the first is the name that it sees
    int descriptor;
    std::vector<int> handed_over_as;
    bool ignores_interruptions = false;
  };

  // No shell is involved, so a path is a path whatever it holds.
  static Child spawn(Launch launch);

  Child(Child&& other) noexcept : process_(std::exchange(other.process_, 0)) {}
  ~Child();

  // The status, as waitpid gives it.
  int wait();

 private:
  explicit Child(int process) : process_(process) {}

  int process_;  // 0 once it has ended
};

struct Attempt {
  bool succeeded = false;
  std::string messages;  // standard output and standard error together
};

Attempt run_compiler(const Words& command);

}  // namespace sgdcheck
