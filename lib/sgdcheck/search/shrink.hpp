// Makes a case simpler for as long as it keeps showing what it showed.
#pragma once

#include <functional>
#include <optional>

#include "sgdcheck/trial/outcome.hpp"

namespace sgdcheck {

struct Shrunk {
  std::shared_ptr<const Outcome> outcome;
  // Where the pass over the numbers had got to. Starting afresh after each success would retry
  // every edit that has just failed.
  std::size_t resume_at = 0;
};

struct Shrinking {
  // The outcome of the record, if it still shows the same.
  std::function<std::optional<Outcome>(const Record&)> retry;
  // The same after moving the choices that are free to make up for an edit. Optional.
  std::function<std::optional<Outcome>(const Record&,
                                       const std::function<bool(const Choice&)>& is_free)>
      repair;
  std::function<bool()> is_out_of_budget;

  // Each call of the result gives another case that one edit leads to. It must not outlive this.
  [[nodiscard]] std::function<std::optional<Shrunk>()> simpler_than(const Shrunk& from) const;

  [[nodiscard]] Outcome from(Outcome start) const;
};

}  // namespace sgdcheck
