#pragma once

#include <chrono>
#include <string>

#include "sgdcheck/check/workers.hpp"

namespace sgdcheck {

// Results on standard output, and progress on standard error: one line that is redrawn if a
// terminal is watching, and otherwise a line now and then.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_progress(); }

  void print(const std::string& text);
  void show_progress(std::string_view stage, const Progress& progress);

 private:
  void clear_progress();

  bool has_terminal_;
  bool shows_progress_ = false;
  std::chrono::steady_clock::time_point next_line_in_log_;
};

}  // namespace sgdcheck
