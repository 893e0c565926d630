#include "sgdcheck/picture/illustrate.hpp"

#include <algorithm>
#include <set>

#include "sgdcheck/picture/counterexample.hpp"
#include "sgdcheck/picture/fans.hpp"
#include "sgdcheck/run/workers.hpp"
#include "sgdcheck/search/cases.hpp"
#include "sgdcheck/search/check.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {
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
  Cases cases(0, [&](ChoiceSource& source) { return evaluator.in_doubles({}, &source); });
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

std::vector<Result> illustrated(std::vector<Result> results, std::span<const Lemma> lemmas,
                                const Settings& settings, int jobs) {
  const auto result_of = [&](const Lemma& lemma) {
    return std::ranges::find(results, lemma.id, &Result::id);
  };
  std::vector<Lemma> to_run;
  for (const Lemma& lemma : lemmas) {
    if (const auto result = result_of(lemma); result != results.end()) {
      result->illustration = from_definition(lemma);
      // One that crashed or hung would only do so again.
      if (result->verdict != Verdict::error) {
        to_run.push_back(lemma);
      }
    }
  }
  const auto task = [&](const Lemma& lemma) {
    Result drawn = Result::of(lemma);
    drawn.illustration = illustration_of(lemma, *result_of(lemma), settings);
    return drawn;
  };
  const std::vector<Result> drawn = Workers{.task = task, .jobs = jobs}.run(to_run);
  for (std::size_t i = 0; i < to_run.size(); ++i) {
    Illustration& shown = *result_of(to_run[i])->illustration;
    shown.failure = drawn[i].reason;
    shown = drawn[i].illustration.value_or(shown);
  }
  return results;
}

}  // namespace sgdcheck
