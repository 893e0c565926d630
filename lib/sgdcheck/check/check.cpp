#include "sgdcheck/check/check.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "sgdcheck/check/case_folder.hpp"
#include "sgdcheck/check/describe.hpp"
#include "sgdcheck/check/replay.hpp"
#include "sgdcheck/search/fresh_cases.hpp"
#include "sgdcheck/search/sampled_search.hpp"
#include "sgdcheck/search/vacuity.hpp"

namespace sgdcheck {
namespace {

constexpr long exact_work = 6'000'000;
constexpr long work_on_closest_case = 3 * exact_work / 2;
constexpr long work_on_long_runs = 3 * exact_work;
// A solve of twenty steps has a hundred unknowns and thousands of constraints.
constexpr long work_on_continuation = 12 * exact_work;
constexpr long sampled_work = 10'000'000;
constexpr long refining_work = 8'000'000;
constexpr long surveying_work = 30'000;
// A faulty optimiser departs from its method on most cases, so a gate needs no long search.
constexpr long lemmas_per_gated_budget = 4;

// A lemma's cases depend on nothing but the seed and its own id.
std::uint64_t seed_for(const Lemma& lemma, std::uint64_t seed) {
  for (const unsigned char letter : lemma.id) {
    seed = sgd::split_seed(seed, letter);
  }
  return seed;
}

bool is_sampled_violation(const Finding& finding) {
  return finding.kind == Finding::Kind::violation &&
         (finding.claim().kind == ClaimKind::sampled || finding.outcome.sampled_paths > 0);
}

std::uint64_t seed_for(const Evaluator& evaluator, const Settings& settings) {
  return sgd::split_seed(seed_for(evaluator.lemma(), settings.seed),
                         static_cast<int>(evaluator.conditions().regime));
}

Searched search(Evaluator& evaluator, Settings settings, Tally& tally,
                AtViolation at_violation = AtViolation::stop) {
  // A quick search that missed a false claim's counterexample would fail the run for nothing.
  if (evaluator.lemma().expected == Verdict::refuted) {
    settings.effort = std::max(settings.effort, Effort::normal);
  }
  const std::uint64_t seed = seed_for(evaluator, settings);
  const long share = evaluator.lemma().optimiser ? lemmas_per_gated_budget : 1;
  if (evaluator.conditions().regime == Regime::sampled) {
    return search_by_sampling(evaluator, seed, settings.budget(sampled_work), tally);
  }
  const long budget = settings.budget(exact_work / share);
  // A quick run and a gate must be short, and a deep budget is ample for the later stages too.
  const bool goes_further = settings.effort == Effort::normal && !evaluator.lemma().optimiser;
  const Budgets budgets{.search = budget,
                        .long_runs = goes_further ? work_on_long_runs : budget,
                        .closest_case = goes_further ? work_on_closest_case : budget,
                        .continuation = goes_further ? work_on_continuation : budget};
  return search_exactly(evaluator, seed, budgets, tally, at_violation);
}

// A file that cannot be written must not cost the verdict.
void save(CaseFolder* folder, const Evaluator& evaluator, const Finding& finding, Result& result) {
  try {
    if (folder != nullptr) {
      result.case_file = folder->save(evaluator.conditions(), finding.outcome);
    }
  } catch (const std::runtime_error& error) {
    if (std::ranges::count(result.remarks, error.what()) == 0) {
      result.remarks.emplace_back(error.what());
    }
  }
}

// Saved before shrinking too, since a lemma may crash or hang on a case that shrinking tries.
void conclude(Evaluator& evaluator, const Settings& settings, const Finding& found,
              CaseFolder* folder, Result& result) {
  save(folder, evaluator, found, result);
  const Refined refined =
      is_sampled_violation(found)
          ? Refined{found}
          : refine(evaluator, found, ~seed_for(evaluator, settings), refining_work);
  save(folder, evaluator, refined.simplest, result);
  describe(refined, result);
}

void replay_kept(const Lemma& lemma, const Settings& settings, CaseFolder& folder, Result& result) {
  for (const StoredCase& stored : folder.kept()) {
    if (result.verdict || std::ranges::count(regimes_of(lemma), stored.conditions.regime) == 0) {
      continue;
    }
    Evaluator evaluator(lemma, settings.conditions(stored.conditions.regime));
    const auto [outcome, finding, misfit] = replay(evaluator, stored);
    // A case found without a hypothesis is not meant to fit a run that has it.
    if (!misfit.empty() && stored.conditions.dropped == settings.dropped) {
      result.remarks.push_back(fmt::format("{} no longer fits: {}", stored.path.string(), misfit));
    }
    const bool is_as_stored = misfit.empty() && stored.conditions.dropped == settings.dropped &&
                              stored.conditions.tighten.value() == settings.tighten.value();
    if (finding && is_as_stored) {
      describe({*finding}, result);
      result.case_file = stored.path;
    } else if (finding) {
      conclude(evaluator, settings, *finding, &folder, result);
    }
  }
}

std::string doubt_after(const Searched& searched, Evaluator& evaluator, Tally& tally) {
  const std::string thinness = doubt_about_assumptions(evaluator, tally.take_specimens());
  return searched.doubt.empty() && !tally.is_mostly_discarded() ? thinness : searched.doubt;
}

std::pair<Verdict, std::string> verdict_without_finding(const Lemma& lemma, const Tally& tally,
                                                        const std::string& doubt) {
  if (!tally.refusal().empty()) {
    return {Verdict::error, tally.refusal()};
  }
  std::string reason = doubt.empty() ? tally.shortfall() : doubt;
  reason = reason.empty() ? unreached_claim(lemma, tally) : reason;
  return {reason.empty() ? Verdict::held : Verdict::inconclusive, reason};
}

// Searches one regime. Returns a doubt, or sets a verdict.
std::string examine(const Lemma& lemma, const Settings& settings, Regime regime, Tally& tally,
                    CaseFolder* folder, Result& result) {
  Evaluator evaluator(lemma, settings.conditions(regime));
  const Searched searched = search(evaluator, settings, tally, AtViolation::widen);
  if (searched.finding) {
    conclude(evaluator, settings, *searched.finding, folder, result);
    return {};
  }
  if (regime == Regime::exact) {
    result.closest_k = searched.closest.k;
    result.trivial_tie = searched.closest.trivial_tie;
    result.closest_ratio = result.trivial_tie.empty() ? searched.closest.ratio : std::nullopt;
    if (result.closest_k || result.closest_ratio) {
      result.edges = tally.coverage().edges_of(evaluator.in_doubles(searched.closest.record));
    }
  }
  return doubt_after(searched, evaluator, tally);
}

}  // namespace

Result check(const Lemma& lemma, const Settings& settings, CaseFolder* folder) {
  Result result = Result::of(lemma);
  if (folder != nullptr) {
    replay_kept(lemma, settings, *folder, result);
  }
  const bool is_settled_by_kept_case = result.verdict.has_value();
  Tally tally;
  std::string doubt;
  for (const Regime regime : regimes_of(lemma)) {
    if (!result.verdict && settings.only_regime.value_or(regime) == regime) {
      const std::string found = examine(lemma, settings, regime, tally, folder, result);
      doubt = doubt.empty() ? found : doubt;
    }
  }
  if (!result.verdict) {
    std::tie(result.verdict, result.reason) = verdict_without_finding(lemma, tally, doubt);
  }
  tally.coverage().describe(result);
  result.sharp = is_settled_by_kept_case ? survey(lemma).sharp : tally.met_sharp_term();
  result.cases = tally.tested();
  result.sampled_cases = tally.sampled();
  result.paths = tally.paths();
  result.longest_horizon = tally.longest_horizon();
  return result;
}

Verdict verdict_of(const Lemma& lemma, const Settings& settings) {
  Tally tally;
  std::string doubt;
  for (const Regime regime : regimes_of(lemma)) {
    if (settings.only_regime.value_or(regime) == regime) {
      Evaluator evaluator(lemma, settings.conditions(regime));
      const Searched searched = search(evaluator, settings, tally);
      if (searched.finding) {
        return searched.finding->kind == Finding::Kind::violation ? Verdict::refuted
                                                                  : Verdict::error;
      }
      doubt += doubt_after(searched, evaluator, tally);
    }
  }
  return verdict_without_finding(lemma, tally, doubt).first;
}

Closeness sharpest_case(const Lemma& lemma, const Settings& settings) {
  Evaluator evaluator(lemma, settings.conditions(Regime::exact));
  Tally tally;
  return search(evaluator, settings, tally).closest;
}

Result survey(const Lemma& lemma) {
  std::set<std::pair<unsigned, unsigned>> places;
  Result result = Result::of(lemma);
  for (const Regime regime : regimes_of(lemma)) {
    Evaluator evaluator(lemma, {.regime = regime, .surveying = true});
    FreshCases cases(0, [&](ChoiceSource& source) { return evaluator.in_doubles({}, &source); });
    while (evaluator.work() < surveying_work) {
      const Outcome outcome = cases.next();
      places.insert(outcome.marked_terms.begin(), outcome.marked_terms.end());
      for (const std::string& hypothesis : outcome.hypotheses) {
        if (std::ranges::find(result.assumes, hypothesis) == result.assumes.end()) {
          result.assumes.push_back(hypothesis);
        }
      }
    }
  }
  for (const auto& [line, serial] : places) {
    result.terms.push_back({line, serial});
  }
  result.sharp = !places.empty();
  return result;
}

}  // namespace sgdcheck
