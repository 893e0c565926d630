// The verdicts of a gate's planned checks.
#pragma once

#include "sgdcheck/check/case_folder.hpp"
#include "sgdcheck/gate/plans/runs.hpp"
#include "sgdcheck/search/result.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

struct PlannedResult {
  Result result;
  std::optional<Fault> fault{};
};

// The lemmas are of one gate. Each has a folder, which may be null.
std::vector<PlannedResult> check_planned(std::span<const Lemma> lemmas, const Settings& settings,
                                         std::span<CaseFolder* const> folders);

// For any check of a gate.
void note_if_mended(const Lemma& lemma, Result& result);

// It has no verdict, and a reason, if the case does not fit.
Result replay_planned(const Lemma& lemma, const StoredCase& stored);

}  // namespace sgdcheck
