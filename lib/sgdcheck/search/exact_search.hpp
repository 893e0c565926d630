// Draws cases and climbs from them until a budget is spent or the judge has a finding.
#pragma once

#include "sgdcheck/search/judge.hpp"
#include "sgdcheck/search/tally.hpp"

namespace sgdcheck {

// How near the cases came to a counterexample.
struct Closeness {
  std::optional<double> k{};      // the largest factor on the marked terms that a case would refute
  std::optional<double> ratio{};  // the largest of the smaller side over the larger, both positive
  Record record{};                // the case of k, or failing that of the ratio
  // What makes that ratio 1, if it then says nothing of the bound.
  std::vector<std::string> trivial_tie{};
};

struct Searched {
  std::optional<Finding> finding{};
  std::string doubt{};  // why "held" cannot be said, or empty
  Closeness closest{};
};

// Whether a solver that has crossed into violations goes on to the widest that it can reach.
enum class AtViolation { stop, widen };

struct Budgets {
  long search;
  long long_runs;     // on large cases, if the lemma has a horizon and noise
  long closest_case;  // on the closest case of a lemma that marks no term
  long continuation;  // on long runs of a class that is built from ASSUMEs
};

Searched search_exactly(Evaluator& evaluator, std::uint64_t seed, Budgets budgets, Tally& tally,
                        AtViolation at_violation);

}  // namespace sgdcheck
