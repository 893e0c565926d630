#include "sgdcheck/check/check.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <set>

#include "sgdcheck/check/case_folder.hpp"
#include "sgdcheck/check/describe.hpp"
#include "sgdcheck/check/planned.hpp"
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

void save(CaseFolder* folder, const Evaluator& evaluator, const Finding& finding, Result& result) {
  save_case(folder,
            {.id = {},
             .conditions = evaluator.conditions(),
             .record = finding.outcome.record,
             .facts = finding.outcome.account.facts},
            result);
}

// One search, on the claims that have no verdict yet.
struct Pass {
  Result result;
  Tally tally{};
  std::optional<Site> refuted{};
  std::vector<StoredCase> leads{};  // counterexamples, which may break other claims too
};

// Saved before shrinking too, since a lemma may crash or hang on a case that shrinking tries.
void conclude(const Evaluator& searcher, const Settings& settings, Finding found,
              CaseFolder* folder, Pass& pass) {
  Conditions conditions = searcher.conditions();
  pass.tally.note_claims(found.outcome);
  if (found.kind == Finding::Kind::violation) {
    pass.refuted = conditions.only_claim = found.claim().site;
    pass.leads.push_back(
        {.id = searcher.lemma().id, .conditions = conditions, .record = found.outcome.record});
  }
  Evaluator evaluator(searcher.lemma(), conditions);
  save(folder, evaluator, found, pass.result);
  const Refined refined =
      is_sampled_violation(found)
          ? Refined{found}
          : refine(evaluator, found, ~seed_for(evaluator, settings), refining_work);
  save(folder, evaluator, refined.simplest, pass.result);
  describe(refined, pass.result);
}

void replay_kept(const Lemma& lemma, const Settings& settings, std::span<const StoredCase> kept,
                 CaseFolder* folder, Pass& pass) {
  Result& result = pass.result;
  for (const StoredCase& stored : kept) {
    if (result.verdict || std::ranges::count(regimes_of(lemma), stored.conditions.regime) == 0) {
      continue;
    }
    Evaluator evaluator(lemma, settings.conditions(stored.conditions.regime));
    const auto [outcome, finding, misfit] = replay(evaluator, stored);
    // A case found without a hypothesis is not meant to fit a run that has it.
    if (!misfit.empty() && stored.conditions.dropped == settings.dropped) {
      result.remarks.push_back(fmt::format("{} no longer fits: {}", stored.path.string(), misfit));
    }
    const bool is_as_stored = !stored.path.empty() && misfit.empty() &&
                              stored.conditions.dropped == settings.dropped &&
                              stored.conditions.tighten.value() == settings.tighten.value();
    if (finding && is_as_stored) {
      describe({*finding}, result);
      result.case_file = stored.path;
      pass.tally.note_claims(finding->outcome);
      pass.refuted = finding->kind == Finding::Kind::violation
                         ? std::optional(finding->claim().site)
                         : std::nullopt;
    } else if (finding) {
      conclude(evaluator, settings, *finding, folder, pass);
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
std::string examine(const Lemma& lemma, const Settings& settings, Regime regime, CaseFolder* folder,
                    Pass& pass) {
  Result& result = pass.result;
  Tally& tally = pass.tally;
  Evaluator evaluator(lemma, settings.conditions(regime));
  const Searched searched = search(evaluator, settings, tally, AtViolation::widen);
  if (searched.finding) {
    conclude(evaluator, settings, *searched.finding, folder, pass);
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

Pass check_unsettled(const Lemma& lemma, const Settings& settings,
                     std::span<const StoredCase> leads, CaseFolder* folder) {
  Pass pass{Result::of(lemma)};
  Result& result = pass.result;
  Tally& tally = pass.tally;
  tally.excuse(settings.settled);
  if (folder != nullptr) {
    replay_kept(lemma, settings, folder->kept(), folder, pass);
  }
  replay_kept(lemma, settings, leads, folder, pass);
  const bool is_settled_by_kept_case = result.verdict.has_value();
  std::string doubt;
  for (const Regime regime : regimes_of(lemma)) {
    if (!result.verdict && settings.only_regime.value_or(regime) == regime) {
      const std::string found = examine(lemma, settings, regime, folder, pass);
      doubt = doubt.empty() ? found : doubt;
    }
  }
  if (!result.verdict) {
    std::tie(result.verdict, result.reason) = verdict_without_finding(lemma, tally, doubt);
  }
  tally.coverage().describe(result);
  note_if_mended(lemma, result);
  result.sharp = is_settled_by_kept_case ? survey(lemma).sharp : tally.met_sharp_term();
  result.cases = tally.tested();
  result.sampled_cases = tally.sampled();
  result.paths = tally.paths();
  result.longest_horizon = tally.longest_horizon();
  if (folder != nullptr) {
    folder->keep_saved();
  }
  return pass;
}

// A helper's claims come before those of a file that includes it.
auto place_of(const Site& site, const Lemma& lemma) {
  return std::tuple(site.file == lemma.file, site.file, site.line, site.text, site.link);
}

}  // namespace

// Each refuted claim is set aside in turn, and the search goes on with the others.
Result check(const Lemma& lemma, const Settings& asked, CaseFolder* folder) {
  if (lemma.planned_check) {
    return check_planned({&lemma, 1}, asked, {&folder, 1})[0].result;
  }
  Settings settings = asked;
  std::vector<Site> sites = written_claims(lemma.in_doubles);
  std::vector<StoredCase> leads;
  std::vector<Pass> passes;
  const auto is_settled = [&](const Site& site) {
    return std::ranges::count(settings.settled, site) > 0;
  };
  // One departure from its method is all that a gate needs to show.
  while (passes.empty() ||
         (passes.back().refuted && !lemma.optimiser && !std::ranges::all_of(sites, is_settled))) {
    const Pass& pass = passes.emplace_back(check_unsettled(lemma, settings, leads, folder));
    std::ranges::copy(pass.leads, std::back_inserter(leads));
    std::ranges::copy_if(pass.tally.sites(), std::back_inserter(sites),
                         [&](const Site& site) { return std::ranges::count(sites, site) == 0; });
    if (pass.refuted) {
      settings.settled.push_back(*pass.refuted);
    }
  }
  std::ranges::stable_sort(sites, {}, [&](const Site& site) { return place_of(site, lemma); });
  const Pass* first = nullptr;
  std::vector<ClaimVerdict> claims;
  for (const Site& site : sites) {
    ClaimVerdict& claim =
        claims.emplace_back(std::string(site.text), std::string(site.file), site.line, site.link);
    if (const auto own = std::ranges::find(passes, site, &Pass::refuted); own != passes.end()) {
      claim.verdict = Verdict::refuted;
      claim.example = own->result.example;
      claim.case_file = own->result.case_file;
      first = first == nullptr ? &*own : first;
    } else {
      claim.verdict = passes.back().refuted ? Verdict::inconclusive : *passes.back().result.verdict;
    }
  }
  Result result = (first == nullptr ? passes[0] : *first).result;
  result.claims = std::move(claims);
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

std::optional<Record> counterexample_to(const Lemma& lemma, const Settings& settings) {
  Evaluator evaluator(lemma, settings.conditions(Regime::exact));
  Tally tally;
  const std::optional<Finding> finding =
      search(evaluator, settings, tally, AtViolation::widen).finding;
  return finding && finding->kind == Finding::Kind::violation
             ? std::optional(finding->outcome.record)
             : std::nullopt;
}

Closeness sharpest_case(const Lemma& lemma, const Settings& settings) {
  Evaluator evaluator(lemma, settings.conditions(Regime::exact));
  Tally tally;
  return search(evaluator, settings, tally).closest;
}

Result survey(const Lemma& lemma) {
  std::set<std::pair<unsigned, unsigned>> places;
  std::set<unsigned> lines_of_caps;
  Result result = Result::of(lemma);
  for (const Regime regime : regimes_of(lemma)) {
    Evaluator evaluator(lemma, {.regime = regime, .surveying = true});
    FreshCases cases(0, [&](ChoiceSource& source) { return evaluator.in_doubles({}, &source); });
    while (evaluator.work() < surveying_work) {
      const Outcome outcome = cases.next();
      places.insert(outcome.marked_terms.begin(), outcome.marked_terms.end());
      lines_of_caps.insert(outcome.lines_of_caps.begin(), outcome.lines_of_caps.end());
      for (const std::string& hypothesis : outcome.hypotheses) {
        if (std::ranges::find(result.assumes, hypothesis) == result.assumes.end()) {
          result.assumes.push_back(hypothesis);
        }
      }
    }
  }
  for (const auto& [line, serial] : places) {
    result.terms.push_back(
        {.line = line, .serial = serial, .is_cap = lines_of_caps.contains(line)});
  }
  result.sharp = !places.empty();
  return result;
}

}  // namespace sgdcheck
