#include "sgdcheck/check/planned.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sgdcheck/gate/plans/examine.hpp"
#include "sgdcheck/gate/plans/wording.hpp"
#include "sgdcheck/gate/terms.hpp"

namespace sgdcheck {
namespace {

PlannedCheck planned_check_of(const Lemma& lemma) {
  return planned_checks(lemma.gate->subject->description).at(*lemma.planned_check);
}

std::string misfit_of(const StoredCase& stored, const Lemma& lemma) {
  return stored.plan
             ? misfit_of(*stored.plan, lemma.gate->subject->description, planned_check_of(lemma))
             : "it holds no plan";
}

void describe_fault(const Lemma& lemma, const Check& check, const Fault& fault, Result& result) {
  // Only a fault that its owner has marked may be an exception.
  const bool is_error = fault.thrown && lemma.expected == Verdict::held;
  const bool is_comparison = !check.source_of_due.empty();
  result.verdict = is_error ? Verdict::error : Verdict::refuted;
  result.reason = fault.thrown ? "the optimiser threw: " + *fault.thrown
                               : (is_comparison ? "beyond rounding" : "not finite");
  result.example = {.dimension = fault.found.plan.tensors[fault.found.place.tensor].size(),
                    .facts = facts_of(lemma.gate->subject->description, check, fault),
                    .choices = {},
                    .claim = {}};
  if (!fault.thrown) {
    BrokenClaim& claim = result.example->claim.emplace();
    claim.text = check.statement;
    claim.file = lemma.file;
    claim.line = lemma.line;
    claim.left = fmt::format("{:.3g}", std::abs(fault.found.value - fault.due));
    claim.relation = is_comparison ? "<=" : "<";
    claim.right = fmt::format("{:.3g}", is_comparison ? fault.allowance : HUGE_VAL);
  }
}

void describe(const Lemma& lemma, const Examination& seen, Result& result) {
  const Description& subject = lemma.gate->subject->description;
  result.cases = seen.tested;
  if (seen.failure) {
    describe_fault(lemma, *seen.planned.check, seen.failure->fault, result);
  } else if (seen.tested == 0) {
    result.verdict = Verdict::inconclusive;
    result.reason = "no plan tested it" + (seen.complaint.empty() ? "" : ": " + seen.complaint);
  } else {
    result.verdict = Verdict::held;
    result.covered["steps"] = {1, seen.most_steps};
    if (!subject.is_schedule) {
      result.covered_parts = {{"entries", seen.most_entries}, {"tensors", seen.most_tensors}};
    }
  }
  if (seen.planned.check->name == "finite" && seen.unfinished > 0 &&
      result.verdict == Verdict::held) {
    result.remarks.push_back(
        fmt::format("it refused {} plans: {}", seen.unfinished, seen.complaint));
  }
  if (lemma.planned_check == 0) {
    for (const auto& [check, why] : subject.left_out) {
      result.remarks.push_back(fmt::format("{} did not run: {}", check, why));
    }
  }
}

}  // namespace

std::vector<PlannedResult> check_planned(std::span<const Lemma> lemmas, const Settings& settings,
                                         std::span<CaseFolder* const> folders) {
  const Subject& subject = *lemmas[0].gate->subject;
  std::vector<PlannedResult> results;
  std::vector<Examination> examinations;
  std::vector<std::vector<std::string>> kept_files(lemmas.size());
  Settings enough = settings;
  for (std::size_t k = 0; k < lemmas.size(); ++k) {
    Result& result = results.emplace_back(Result::of(lemmas[k])).result;
    Examination& one = examinations.emplace_back(planned_check_of(lemmas[k]));
    for (const StoredCase& stored :
         folders[k] == nullptr ? std::vector<StoredCase>() : folders[k]->kept()) {
      if (const std::string misfit = misfit_of(stored, lemmas[k]); misfit.empty()) {
        one.kept.push_back(*stored.plan);
        kept_files[k].push_back(stored.path);
      } else {
        result.remarks.push_back(
            fmt::format("{} no longer fits: {}", stored.path.string(), misfit));
      }
    }
    // A quick search that missed a known fault would fail the run for nothing.
    if (lemmas[k].expected == Verdict::refuted) {
      enough.effort = std::max(settings.effort, Effort::normal);
    }
  }
  examine(subject, examinations, settings.seed,
          static_cast<int>(enough.budget(subject.description.plans)));
  for (std::size_t k = 0; k < lemmas.size(); ++k) {
    Examination& one = examinations[k];
    auto& [result, fault] = results[k];
    if (one.failure && !one.failing_kept) {
      one.failure = shrunk(subject, *one.planned.check, *one.failure);
    }
    describe(lemmas[k], one, result);
    note_if_mended(lemmas[k], result);
    fault = one.failure ? std::optional(one.failure->fault) : std::nullopt;
    if (one.failing_kept) {
      result.case_file = kept_files[k][*one.failing_kept];
    } else if (one.failure) {
      save_case(folders[k], {.id = {}, .facts = result.example->facts, .plan = one.failure->plan},
                result);
    }
  }
  return results;
}

void note_if_mended(const Lemma& lemma, Result& result) {
  if (lemma.gate && lemma.expected == Verdict::refuted && result.verdict == Verdict::held) {
    result.reason = "its known fault is gone, so remove the mark";
  }
}

Result replay_planned(const Lemma& lemma, const StoredCase& stored) {
  Result result = Result::of(lemma);
  result.reason = misfit_of(stored, lemma);
  if (result.reason.empty()) {
    Examination one{planned_check_of(lemma), {*stored.plan}};
    examine(*lemma.gate->subject, {&one, 1}, 0, 0);
    describe(lemma, one, result);
  }
  return result;
}

}  // namespace sgdcheck
