// Results as JSON, for the --json file and for the pipe from a worker. The file is kept as a
// baseline, so later releases must still read it. docs/command-line.md describes it.
#pragma once

#include <filesystem>
#include <string>

#include "sgdcheck/check/report.hpp"

namespace sgdcheck {

std::string to_json_text(const Result& result);
// Nothing unless the text is one whole result.
std::optional<Result> from_json_text(const std::string& text);

std::string json_report(const Report& report);
// The file of a `check` or an `audit` that ran to its end. Throws UsageError with the file's name
// and the cause for any other.
Report read_json_report(const std::filesystem::path& path);

}  // namespace sgdcheck
