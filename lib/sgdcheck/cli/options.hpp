#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sgdcheck/check/report.hpp"

namespace sgdcheck {

enum class ExitStatus { as_expected = 0, unexpected = 1, bad_usage = 2 };

struct Options {
  Command command = Command::check;
  std::vector<std::string> selection;
  std::string file;   // the case to replay, or the file to create
  Settings settings;  // its hypotheses to drop are still as the user typed them
  bool tightens = false;
  int jobs = 1;
  std::optional<Shard> shard;
  std::vector<std::string> shard_files;  // to merge
  std::optional<std::string> baseline_file;
  std::optional<std::string> json_file;
  std::optional<std::string> junit_file;
  std::optional<std::string> html_file;
};

// The options, or the exit status once help or an error has been printed.
std::variant<Options, ExitStatus> parse_options(int argc, const char* const* argv);

}  // namespace sgdcheck
