#include "sgdcheck/report/picture/illustrate.hpp"

#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>
#include "sgdcheck/check/check.hpp"
#include "sgdcheck/check/workers.hpp"
#include "sgdcheck/report/picture/counterexample.hpp"
#include "sgdcheck/report/picture/fans.hpp"
#include "sgdcheck/search/evaluator.hpp"
#include "sgdcheck/search/fresh_cases.hpp"

namespace sgdcheck {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spot, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Caption, words, formula)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trace, role, label, spots)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chart, title, x_name, scale, traces, facts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Illustration, is_from_users_file, claims, hypotheses,
                                   counterexample, fans, failure)

namespace {

constexpr int cases_read_for_claims = 12;

using Claims = std::set<std::pair<int, std::string>>;

Claims claims_in_body(const Lemma& lemma) {
  Claims claims;
  for (const Site& claim : written_claims(lemma.in_doubles)) {
    claims.emplace(claim.line, claim.text);
  }
  return claims;
}

// A CLAIM in a helper function is only known once a case has reached it.
Claims all_claims(const Lemma& lemma) {
  Claims claims = claims_in_body(lemma);
  Evaluator evaluator(
      lemma, {.regime = lemma.runs == Runs::only_sampled ? Regime::sampled : Regime::exact});
  FreshCases cases(0, [&](ChoiceSource& source) { return evaluator.in_doubles({}, &source); });
  for (int i = 0; i < cases_read_for_claims; ++i) {
    for (const Observation& claim : cases.next().claims) {
      claims.emplace(claim.site.line, claim.site.text);
    }
  }
  return claims;
}

std::vector<std::string> texts_of(const Claims& claims) {
  std::vector<std::string> texts;
  for (const auto& [line, text] : claims) {
    texts.push_back(text);
  }
  return texts;
}

// What is known without running the lemma.
Illustration from_definition(const Lemma& lemma) {
  Illustration shown;
  shown.is_from_users_file = !lemma.source.empty();
  shown.claims = texts_of(claims_in_body(lemma));
  return shown;
}

Illustration illustration_of(const Lemma& lemma, const Result& result, const Settings& settings) {
  Illustration shown = from_definition(lemma);
  shown.claims = texts_of(all_claims(lemma));
  shown.hypotheses = result.verdict ? survey(lemma).assumes : result.assumes;
  try {
    if (result.verdict == Verdict::refuted && result.example) {
      shown.counterexample = draw_counterexample(lemma, *result.example, settings);
    }
    shown.fans = draw_fans(lemma, settings);
  } catch (const std::exception& error) {
    shown.failure = error.what();
  }
  return shown;
}

}  // namespace

Illustrations illustrations_of(std::span<const Result> results, std::span<const Lemma> lemmas,
                               const Settings& settings, int jobs) {
  const auto result_of = [&](const Lemma& lemma) {
    return std::ranges::find(results, lemma.id, &Result::id);
  };
  Illustrations all;
  std::vector<Lemma> to_run;
  for (const Lemma& lemma : lemmas) {
    if (const auto result = result_of(lemma); result != results.end()) {
      all[lemma.id] = from_definition(lemma);
      // One that crashed or hung would only do so again.
      if (result->verdict != Verdict::error) {
        to_run.push_back(lemma);
      }
    }
  }
  const auto task = [&](const Lemma& lemma) {
    Result drawn = Result::of(lemma);
    // A worker sends back only a result, so the illustration travels as its one remark.
    drawn.remarks = {nlohmann::json(illustration_of(lemma, *result_of(lemma), settings))
                         .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
    return drawn;
  };
  const std::vector<Result> drawn = Workers{.task = task, .jobs = jobs}.run(to_run);
  for (std::size_t i = 0; i < to_run.size(); ++i) {
    Illustration& shown = all[to_run[i].id];
    shown.failure = drawn[i].reason;
    if (!drawn[i].remarks.empty()) {
      nlohmann::json::parse(drawn[i].remarks[0]).get_to(shown);
    }
  }
  return all;
}

}  // namespace sgdcheck
