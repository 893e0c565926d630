// Runs a lemma's body on a record, and counts the work.
#pragma once

#include "sgdcheck/lemma/lemma.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

// When the hypotheses' own checkers run.
enum class Checkers { on_violation, always };

class Evaluator {
 public:
  // How many times dearer a unit of work is in intervals of the default precision.
  static constexpr long interval_cost = 40;

  // A verdict is worth seconds of more precision, and a figure that is only reported is not.
  enum class Purpose { verdict, figure };

  Evaluator(const Lemma& lemma, Conditions conditions, Purpose purpose = Purpose::verdict)
      : lemma_(lemma), conditions_(std::move(conditions)), purpose_(purpose) {}

  // A case that is too large comes back with a shorter horizon.
  Outcome in_doubles(const Record& record, ChoiceSource* source = nullptr) {
    return in_doubles(conditions_, record, source);
  }
  Outcome in_doubles(const Conditions& conditions, const Record& record,
                     ChoiceSource* source = nullptr);

  // Raises the precision while that might settle something, and the case is cheap enough.
  Outcome in_intervals(const Conditions& conditions, const Record& record,
                       Checkers checkers = Checkers::on_violation);

  [[nodiscard]] const Lemma& lemma() const { return lemma_; }
  [[nodiscard]] const Conditions& conditions() const { return conditions_; }
  [[nodiscard]] long work() const { return work_; }
  void charge(long work) { work_ += work; }

 private:
  const Lemma& lemma_;
  Conditions conditions_;
  Purpose purpose_;
  long work_ = 0;
};

std::vector<Regime> regimes_of(const Lemma& lemma);

// The claim of most concern, if the lemma ran to its end and made any.
const Observation* worst_claim(const Outcome& outcome);
// The observation of the same claim in another outcome, if there is one.
const Observation* same_claim(const Outcome& outcome, const Observation& claim);

}  // namespace sgdcheck
