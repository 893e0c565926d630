// How much a lemma could lose and still hold: the slack in its constants, the hypotheses it can
// spare.
#pragma once

#include "sgdcheck/check/check.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

// The result of `check`, and for a lemma that held, each marked term and each hypothesis in turn.
Result audit(const Lemma& lemma, const Settings& settings, CaseFolder* folder = nullptr);

// What the lemma ought to be refuted by and is not: a marked term at 0.99, or the loss of a
// hypothesis that it does not list as spare. One sentence for each.
std::vector<std::string> lost_powers(const Lemma& lemma, const Settings& settings,
                                     const CaseFolder* folder = nullptr);

// What a lemma that still holds could be refuted by `before`, under the settings `then`, and cannot
// be now. One sentence for each. Whatever `now` does not show is sought as it was then, so that
// unchanged code loses nothing to another seed or effort, and after that by a deep search.
std::vector<std::string> powers_lost_since(const Lemma& lemma, const Result& before,
                                           const Settings& then, const Result& now,
                                           const CaseFolder& folder);

}  // namespace sgdcheck
