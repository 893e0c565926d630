#include "sgdcheck/check/replay.hpp"

#include <fmt/format.h>

#include "sgdcheck/check/check.hpp"
#include "sgdcheck/check/describe.hpp"
#include "sgdcheck/check/planned.hpp"
#include "sgdcheck/search/confirm.hpp"
#include "sgdcheck/search/orient.hpp"

namespace sgdcheck {
namespace {

constexpr long steps_per_claim = 20'000'000;

std::string range_text(const Domain& domain) {
  if (domain.kind == Domain::Kind::count) {
    return fmt::format("a whole number from {} to {}", domain.low, domain.high);
  }
  return fmt::format("a number in {}{:g}, {:g}{}{}", domain.ends == Ends::closed ? '[' : '(',
                     domain.low, domain.high, domain.ends == Ends::open ? ')' : ']',
                     domain.contains(0) ? ", and either 0 or at least 1e-09 in size" : "");
}

std::string misfit_of(const Choice& asked, const Record& stored) {
  const auto given = std::ranges::find(stored, asked.name, &Choice::name);
  const std::string& name = asked.name.text();
  if (given == stored.end()) {
    return asked.domain.may_be_absent
               ? ""
               : fmt::format("the lemma asks for \"{}\", which the case lacks", name);
  }
  if (given->label == asked.label &&
      (!asked.label.empty() || given->value.value() == asked.value.value())) {
    return {};
  }
  const std::string value =
      given->label.empty() ? given->value.text() : fmt::format("\"{}\"", given->label);
  return asked.label.empty()
             ? fmt::format("\"{}\" is {}, and the lemma's hypotheses need {}", name, value,
                           range_text(asked.domain))
             : fmt::format(
                   R"("{}" is {}, which is not an option that the lemma's hypotheses allow, as "{}" is)",
                   name, value, asked.label);
}

std::string misfit_of(const Outcome& outcome, const Record& stored) {
  for (const Choice& asked : outcome.record) {
    if (std::string problem = asked.is_sharp_direction() ? "" : misfit_of(asked, stored);
        !problem.empty()) {
      return problem;
    }
  }
  if (outcome.ending != Ending::discarded) {
    return {};
  }
  return outcome.unmet.empty() ? "it breaks an assumption of the lemma"
                               : fmt::format("it breaks the hypothesis {}", outcome.unmet);
}

// A file names neither the claim that broke nor the way that each marked term was scaled.
Record against_all_claims(Evaluator& evaluator, Record record) {
  std::ranges::copy_if(evaluator.in_doubles(record).record, std::back_inserter(record),
                       &Choice::is_sharp_direction);
  return oriented_by(std::move(record), [&](const Record& tried) {
    const Outcome outcome = evaluator.in_doubles(tried);
    double gaps = 0;
    for (const Observation& claim : outcome.claims) {
      gaps += claim.kind == ClaimKind::sampled ? -claim.sample.bound : claim.gap;
    }
    const Observation* worst = worst_claim(outcome);
    return std::pair(worst != nullptr && worst->standing == Standing::violated, gaps);
  });
}

std::string reading_of(const Observation& claim) {
  const std::string start = fmt::format("line {}: {}", claim.site.line, claim.site.text);
  if (claim.kind == ClaimKind::sampled && claim.sample.paths == 0) {
    return fmt::format("{}    is not tested: its bound is {:.6g}", start, claim.right);
  }
  return fmt::format("{}    reads {:.10g} {} {:.10g}", start, claim.left, symbol_of(claim.relation),
                     claim.right);
}

}  // namespace

Replayed replay(Evaluator& evaluator, const StoredCase& stored) {
  const Record record = against_all_claims(evaluator, stored.record);
  Replayed replayed{
      evaluator.in_intervals(evaluator.conditions(), record, Checkers::always), {}, {}};
  replayed.misfit = misfit_of(replayed.outcome, stored.record);
  replayed.finding = finding_in(replayed.outcome);
  if (!replayed.finding && replayed.outcome.ending == Ending::finished &&
      evaluator.conditions().regime == Regime::sampled) {
    Conditions screening = evaluator.conditions();
    screening.sampling = {.mode = Sampling::Mode::screen, .seed = 1, .step_limit = steps_per_claim};
    const Outcome screened = evaluator.in_doubles(screening, record);
    replayed.outcome.claims = screened.claims;
    Confirmer confirmer(evaluator, 2, 0);
    for (const Observation& claim : screened.claims) {
      if (!replayed.finding && claim.kind == ClaimKind::sampled &&
          claim.standing == Standing::violated) {
        replayed.finding = confirmer.confirm(screened, claim);
      }
    }
  }
  return replayed;
}

Result replay_result(const Lemma& lemma, const StoredCase& stored) {
  if (lemma.planned_check) {
    return replay_planned(lemma, stored);
  }
  Result result = Result::of(lemma);
  const std::vector<std::string> hypotheses = survey(lemma).assumes;
  for (const std::string& dropped : stored.conditions.dropped) {
    if (std::ranges::count(hypotheses, dropped) == 0) {
      result.reason = fmt::format("it drops {}, which is not a hypothesis of the lemma", dropped);
      return result;
    }
  }
  Evaluator evaluator(lemma, stored.conditions);
  const auto [outcome, finding, misfit] = replay(evaluator, stored);
  if (!misfit.empty()) {
    result.reason = misfit;
    return result;
  }
  result.cases = 1;
  for (const Choice& given : stored.record) {
    if (outcome.ending == Ending::finished &&
        std::ranges::count(outcome.record, given.name, &Choice::name) == 0) {
      result.remarks.push_back(fmt::format("the lemma does not use \"{}\"", given.name.text()));
    }
  }
  if (finding) {
    describe({*finding}, result);
    return result;
  }
  result.example = {outcome.dimension, outcome.account.facts, named_values(outcome.record),
                    std::nullopt};
  std::ranges::transform(outcome.claims, std::back_inserter(result.remarks), reading_of);
  const Observation* worst = worst_claim(outcome);
  if (outcome.ending == Ending::undecided) {
    result.reason = "intervals cannot decide a comparison that this case makes";
  } else if (worst == nullptr || worst->standing == Standing::vacuous) {
    result.reason = "this case tests no claim";
  } else if (worst->standing == Standing::violated) {
    result.reason = "some paths reject the bound, but too few to refute it";
  }
  result.verdict = result.reason.empty() ? Verdict::held : Verdict::inconclusive;
  return result;
}

}  // namespace sgdcheck
