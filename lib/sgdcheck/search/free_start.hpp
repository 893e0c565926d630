// Starting points for the solver when an objective's answers are free.
#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/drawer.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

struct FreeStart {
  Record record;
  Outcome outcome{};        // relaxed, before any jitter
  std::vector<Name> fixed;  // the choices that the solver is to leave alone
};

// Some starts are fresh, some keep the structure of the best so far, and some resume from it.
class FreeStarts {
 public:
  explicit FreeStarts(Evaluator& evaluator);

  // Nothing if the case drawn has no free answer, or is passed over as too large.
  std::optional<FreeStart> next(Drawer& drawer);
  [[nodiscard]] const Conditions& conditions() const { return relaxed_; }
  // False once it is plain that the lemma has no free answers.
  [[nodiscard]] bool has_more() const { return misses_left_ > 0; }

  // Where a solver ended: a relaxed outcome, with the score of its explicit form.
  void report(Scored end);
  [[nodiscard]] double best_score() const { return best_.score; }

 private:
  std::optional<FreeStart> fresh(const Record& model, Drawer& drawer);
  FreeStart resumed(Drawer& drawer);

  Evaluator& evaluator_;
  Conditions relaxed_;
  Scored best_;
  double fewest_choices_ = HUGE_VAL;
  int misses_left_ = 30;
  int made_ = 0;
};

// The record of the explicit function that gives a relaxed outcome's answers, if they are feasible.
Record made_explicit(const Outcome& relaxed);

}  // namespace sgdcheck
