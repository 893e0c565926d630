// Committed results, and what has changed since.
#pragma once

#include <span>

#include "sgdcheck/check/report.hpp"
#include "sgdcheck/check/workers.hpp"

namespace sgdcheck {

class Baseline {
 public:
  // For the run that `planned` describes, whose shards together check `selected`. Throws UsageError
  // if the file cannot serve it.
  Baseline(const std::string& file, const Report& planned, std::span<const Lemma> selected);

  // Searches with the workers for whatever power the baseline records and the results do not show.
  [[nodiscard]] Comparison compared_with(const Report& report, Workers workers) const;

 private:
  [[nodiscard]] const Result* result_for(const std::string& id) const;

  Report stored_;
  std::span<const Lemma> selected_;
  std::vector<Change> gone_;
};

}  // namespace sgdcheck
