// Doubles only nominate a case. The judge decides which nominations are worth the intervals, and
// the intervals alone decide the rest.
#pragma once

#include <optional>

#include "sgdcheck/search/drawer.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

// A case that settles a lemma, with its outcome in intervals.
struct Finding {
  enum class Kind { violation, broken_hypothesis, not_a_number, exception };

  Kind kind;
  Outcome outcome;

  // Only for a violation or a NaN.
  [[nodiscard]] const Observation& claim() const { return *worst_claim(outcome); }
};

std::optional<Finding> finding_in(Outcome in_intervals);

// A gap made of rounding errors changes wholesale with the direction of rounding. This only says
// which cases deserve the intervals first.
bool survives_rounding(Evaluator& evaluator, const Outcome& outcome, const Observation& claim);

class Judge {
 public:
  Judge(Evaluator& evaluator, std::uint64_t seed) : evaluator_(evaluator), drawer_(seed, 0) {}

  // Considers every outcome in doubles. Returns false if it looked violated and is not.
  bool consider(const Outcome& outcome);
  // Replaces a violation already found, if this one is certified to be wider.
  void prefer_if_wider(const Outcome& outcome);
  // Takes a finding that was certified elsewhere.
  void accept(std::optional<Finding> finding) {
    if (!finding_) {
      finding_ = std::move(finding);
    }
  }
  // Ends the search: tests the hypotheses themselves on the first cases considered.
  void close();

  [[nodiscard]] const std::optional<Finding>& finding() const { return finding_; }
  // Why "held" cannot be said although nothing was found, or empty.
  [[nodiscard]] std::string doubt() const;

 private:
  enum class Ruling { found, cleared, blurred, undecided };

  Ruling certify(const Record& record, Checkers checkers = Checkers::on_violation);
  void certify_violation(const Outcome& outcome, const Observation& claim);
  // Certifies, unless that or `spent` outgrows its share of all the work.
  void certify_if_affordable(const Outcome& outcome, long& spent);

  Evaluator& evaluator_;
  Drawer drawer_;
  std::optional<Finding> finding_;
  std::vector<Record> opening_;
  bool is_all_undecided_ = false;  // of the opening cases
  int undecided_regions_ = 0;
  bool has_skipped_error_ = false;
  long spent_on_ties_ = 0;
  long spent_on_rounding_ = 0;
  long spent_on_nans_ = 0;
};

}  // namespace sgdcheck
