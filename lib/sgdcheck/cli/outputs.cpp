#include "sgdcheck/cli/outputs.hpp"

#include <fmt/format.h>

#include "sgdcheck/check/results_file.hpp"
#include "sgdcheck/report/html/page.hpp"
#include "sgdcheck/report/junit.hpp"
#include "sgdcheck/report/picture/illustrate.hpp"
#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/files.hpp"
#include "sgdcheck/support/interruption.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

struct TakenFile {
  std::string role;
  fs::path path;
};

// A device or a pipe can serve twice.
bool is_same_file(const fs::path& one, const fs::path& other) {
  if (fs::is_other(one) || fs::is_other(other)) {
    return false;
  }
  return fs::exists(one) && fs::exists(other)
             ? fs::equivalent(one, other)
             : fs::weakly_canonical(fs::absolute(one)) == fs::weakly_canonical(fs::absolute(other));
}

std::vector<TakenFile> inputs_of(const Options& options) {
  std::vector<TakenFile> inputs;
  if (options.baseline_file) {
    inputs.push_back({"the baseline", *options.baseline_file});
  }
  if (options.command == Command::replay) {
    inputs.push_back({"the case", options.file});
  }
  for (const std::string& file : options.shard_files) {
    inputs.push_back({"the shard", file});
  }
  for (const std::string& what : options.selection) {
    if (names_cxx_file(what)) {
      inputs.push_back({"the lemmas in", what});
    }
  }
  return inputs;
}

std::optional<OutputFile> take(const std::string& option, const std::optional<std::string>& path,
                               std::vector<TakenFile>& taken) {
  if (!path) {
    return std::nullopt;
  }
  OutputFile file(*path);
  for (const auto& [role, other] : taken) {
    if (is_same_file(*path, other)) {
      throw UsageError(
          fmt::format("{} {} would overwrite {} {}", option, *path, role, other.string()));
    }
  }
  taken.push_back({option, *path});
  return file;
}

}  // namespace

Outputs::Outputs(const Options& options) : jobs_(options.jobs) {
  std::vector<TakenFile> taken = inputs_of(options);
  json_ = take("--json", options.json_file, taken);
  junit_ = take("--junit", options.junit_file, taken);
  html_ = take("--html", options.html_file, taken);
}

void Outputs::write(const Report& report, std::span<const Lemma> lemmas) const {
  if (json_) {
    json_->write(json_report(report));
  }
  if (junit_) {
    junit_->write(junit_report(report));
  }
  if (html_) {
    // A page may take long, and half of one is worth nothing. An interrupted run gets its page
    // unless a second signal comes.
    stop_catching_interruptions();
    if (!report.partial) {
      pass_interruption_on();
    }
    html_->write(
        html_report(report, illustrations_of(report.results, lemmas, report.settings, jobs_)));
  }
}

}  // namespace sgdcheck
