// Evaluates a stored case again.
#pragma once

#include "sgdcheck/check/case_file.hpp"
#include "sgdcheck/search/judge.hpp"
#include "sgdcheck/search/result.hpp"

namespace sgdcheck {

struct Replayed {
  Outcome outcome;
  std::optional<Finding> finding;
  // How the case fails to be one of this lemma's, or empty. What was evaluated is then the nearest
  // case that is.
  std::string misfit;
};

// Under the evaluator's conditions, which need not be the stored ones.
Replayed replay(Evaluator& evaluator, const StoredCase& stored);

// The verdict on this one case, with every claim's sides among its facts. A case that does not fit
// gives no verdict, only a reason.
Result replay_result(const Lemma& lemma, const StoredCase& stored);

}  // namespace sgdcheck
