#include "sgdcheck/search/evaluator.hpp"

#include <algorithm>
#include <cfenv>

#include "sgdcheck/given/given.hpp"

namespace sgdcheck {
namespace {

constexpr long work_to_start = 6;
constexpr long work_to_throw = 60;
constexpr long work_per_interval_operation = 2;
// The next precision costs up to ten times as much, and must end well within a worker's patience.
constexpr long most_work_to_repeat_for_verdict = 20'000'000;
constexpr long most_work_to_repeat_for_figure = 500'000;
constexpr int most_bits = 16 * Interval::default_bits;

bool is_violated(const Observation& claim) { return claim.standing == Standing::violated; }

template <LemmaScalar S>
Outcome run(const Lemma& lemma, void (*body)(Given<S>&), const Conditions& conditions,
            const Record& record, ChoiceSource* source, Checkers checkers) {
  Trial trial(conditions, record, source);
  Outcome& outcome = trial.outcome();
  const auto threw = [&](const char* message) {
    outcome.ending = outcome.ending == Ending::discarded ? Ending::discarded : Ending::threw;
    outcome.message = message;
  };
  Undecided::forget();
  if (std::fetestexcept(FE_INVALID) != 0) {
    std::feclearexcept(FE_INVALID);
  }
  try {
    Given<S> given(lemma.stepping());
    body(given);
    trial.write_closing_notes();
    if (!Undecided::was_raised() &&
        (checkers == Checkers::always || std::ranges::any_of(outcome.claims, is_violated))) {
      trial.run_checkers();
    }
  } catch (const Discarded&) {
    outcome.ending = Ending::discarded;
  } catch (const sgd::TooManyDimensions& error) {
    threw(error.what());
    trial.ask_for_smaller_case();
  } catch (const std::exception& error) {
    threw(error.what());
  } catch (...) {
    threw("the lemma threw something that is not a std::exception");
  }
  if (Undecided::was_raised()) {
    outcome.ending = Ending::undecided;
  }
  outcome.made_nan |= std::fetestexcept(FE_INVALID) != 0;
  outcome.work += outcome.ending == Ending::finished ? work_to_start : work_to_throw;
  return std::move(outcome);
}

bool needs_precision(const Outcome& outcome) {
  return outcome.ending == Ending::undecided ||
         (std::ranges::none_of(outcome.claims, is_violated) &&
          std::ranges::any_of(outcome.claims, [](const Observation& claim) {
            return claim.blurred || claim.sample.undecided > 0;
          }));
}

}  // namespace

Outcome Evaluator::in_doubles(const Conditions& conditions, const Record& record,
                              ChoiceSource* source) {
  Outcome outcome =
      run(lemma_, lemma_.in_doubles, conditions, record, source, Checkers::on_violation);
  work_ += outcome.work;
  for (Record shortened; outcome.shorter; work_ += outcome.work) {
    // A later entry of a record overrides an earlier one.
    shortened = record;
    shortened.insert(shortened.end(), outcome.record.begin(), outcome.record.end());
    const auto [name, value] = *outcome.shorter;
    shortened.push_back({name, Domain::count(value, value), {1.0 * value}});
    outcome = run(lemma_, lemma_.in_doubles, conditions, shortened, source, Checkers::on_violation);
    outcome.shortened = name;
  }
  return outcome;
}

Outcome Evaluator::in_intervals(const Conditions& conditions, const Record& record,
                                Checkers checkers) {
  for (int bits = Interval::default_bits;; bits *= 4) {
    const Interval::Precision precision(bits);
    const long operations_before = Interval::operations();
    Outcome outcome = run(lemma_, lemma_.in_intervals, conditions, record, nullptr, checkers);
    if (!outcome.numbered_points.empty() && conditions.numbered_in_doubles == nullptr) {
      const Outcome rounded = run(lemma_, lemma_.in_doubles, conditions, record, nullptr, checkers);
      work_ += rounded.work;
      Conditions following = conditions;
      following.numbered_in_doubles = &rounded.numbered_points;
      return in_intervals(following, record, checkers);
    }
    const long factor = bits / Interval::default_bits;
    const long arithmetic =
        (Interval::operations() - operations_before) * work_per_interval_operation * factor;
    work_ += std::max(outcome.work * interval_cost * factor, arithmetic);
    // A sampled claim's paths have their own limit, and each of them counts as progress.
    const bool is_too_dear =
        conditions.sampling.mode == Sampling::Mode::size_only &&
        arithmetic > (purpose_ == Purpose::verdict ? most_work_to_repeat_for_verdict
                                                   : most_work_to_repeat_for_figure);
    if (bits >= most_bits || is_too_dear || !needs_precision(outcome)) {
      return outcome;
    }
  }
}

std::vector<Regime> regimes_of(const Lemma& lemma) {
  switch (lemma.runs) {
    case Runs::exact:
      return {Regime::exact};
    case Runs::only_sampled:
      return {Regime::sampled};
    default:
      return {Regime::exact, Regime::sampled};
  }
}

const Observation* worst_claim(const Outcome& outcome) {
  if (outcome.ending != Ending::finished || outcome.claims.empty()) {
    return nullptr;
  }
  return &*std::ranges::max_element(outcome.claims, {}, [](const Observation& claim) {
    return std::pair(claim.standing, claim.margin);
  });
}

const Observation* same_claim(const Outcome& outcome, const Observation& claim) {
  const auto found = std::ranges::find_if(outcome.claims, [&](const Observation& other) {
    return other.site == claim.site && other.sample.number == claim.sample.number;
  });
  return outcome.ending == Ending::finished && found != outcome.claims.end() ? &*found : nullptr;
}

}  // namespace sgdcheck
