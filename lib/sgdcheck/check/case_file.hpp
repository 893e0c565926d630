// A case as users keep it. docs/cases.md describes the format, which later releases must still
// read.
#pragma once

#include <filesystem>
#include <string>

#include "sgdcheck/gate/plans/plan.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

struct StoredCase {
  std::string id;
  std::filesystem::path
      source{};             // the lemma's file, from the case file's folder; empty if built in
  Conditions conditions{};  // its regime, factor and dropped hypotheses
  Record record{};          // names and values; the lemma supplies the domains
  std::vector<std::string> facts{};  // for the reader only
  std::filesystem::path path{};      // where it was read from
  std::optional<Plan> plan{};        // of a gate's planned check, in place of choices
};

std::string case_file_text(const StoredCase& stored);

// Throws UsageError with the file's name and what is wrong with it.
StoredCase read_case_file(const std::filesystem::path& path);

}  // namespace sgdcheck
