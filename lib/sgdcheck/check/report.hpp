// One run as a whole: what was asked, and what came of it. Every kind of report is written from it.
#pragma once

#include <algorithm>

#include "sgdcheck/search/result.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

enum class Command { list, check, audit, replay, create, merge, serve };

struct Shard {
  int index = 1;  // from 1
  int count = 1;
  std::vector<std::string> lemmas{};  // of all the shards together, in order
  std::string catalogue{};            // a digest of how those lemmas are declared
};

struct Change {
  std::string id;
  std::string what;
};

// With a baseline.
struct Comparison {
  long compared = 0;
  long outside = 0;  // lemmas of the baseline that this run was not asked to check
  std::vector<Change> changes{};
  std::vector<std::string> added{};
};

struct Report {
  Command command = Command::check;
  std::vector<std::string> selection{};  // as typed
  Settings settings{};
  std::optional<Shard> shard{};
  std::vector<Result> results{};
  bool partial = false;                   // it was interrupted
  std::vector<std::string> unfinished{};  // the lemmas that then had no verdict
  std::optional<Comparison> baseline{};

  [[nodiscard]] bool passes() const {
    return !partial && (!baseline || baseline->changes.empty()) &&
           std::ranges::all_of(results, [](const Result& result) {
             return !result.verdict || result.is_as_expected();
           });
  }
};

std::string_view name_of(Effort effort);
// "--tighten 0.99 --drop f.convex", in one order however it was typed, or nothing.
std::string alterations_text(const Settings& settings);
// What it takes to repeat a run.
std::vector<NamedValue> named_settings(const Settings& settings);

}  // namespace sgdcheck
