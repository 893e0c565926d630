// What a run and a merge of its shards both do with results: print them, compare them with the
// baseline, and write the files.
#pragma once

#include "sgdcheck/check/baseline.hpp"
#include "sgdcheck/cli/console.hpp"
#include "sgdcheck/cli/outputs.hpp"
#include "sgdcheck/lemma/topic.hpp"

namespace sgdcheck {

ExitStatus status_of(const Report& report);

class Reporter {
 public:
  // Throws UsageError for a baseline or a destination that will not do, so that no search is lost.
  Reporter(const Options& options, const Report& planned, std::span<const Lemma> selected);

  // With no task yet. Their progress is shown after the name of the stage.
  Workers workers(const std::string& stage);

  void print(const Result& result);
  void print_the_rest(const Report& report);
  ExitStatus finish(Report report);

 private:
  Outputs outputs_;
  std::span<const Lemma> selected_;
  int jobs_;
  std::optional<Baseline> baseline_;
  Console console_;
  std::vector<std::string> typed_;
  std::size_t count_;
  bool has_headings_ = false;
  const Topic* topic_ = nullptr;  // of the last result
  std::size_t id_width_ = 0;
  std::size_t printed_ = 0;
};

}  // namespace sgdcheck
