// Step sizes as a lemma sees them: a few arbitrary terms, then one of the library's schedules.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sgd/schedule.hpp"
#include "sgdcheck/expect/limit.hpp"
#include "sgdcheck/given/checker.hpp"
#include "sgdcheck/paths/recording.hpp"
#include "sgdcheck/trial/name.hpp"

namespace sgdcheck {

template <LemmaScalar S>
class Steps;

// A hypothesis on step sizes, with its type erased.
struct StepsRules : HypothesisRules {
  using Subject = OfSteps;

  std::string (*check)(const Steps<Interval>&);

  template <class H>
  static constexpr StepsRules of() {
    return {HypothesisRules::of<H>(), &H::check};
  }
};

using StepsHypotheses = Hypotheses<StepsRules>;

template <LemmaScalar S>
class Steps {
 public:
  static Steps draw(Name name, const StepsHypotheses& stated, const std::optional<S>& cap);
  explicit Steps(const sgd::Schedule<S>& schedule, std::vector<S> first_terms = {});

  S operator()(int n) const;
  Lanes operator()(Now n) const
    requires std::same_as<S, double>;

  // Over from <= n < to.
  [[nodiscard]] S sum(int from, int to) const;
  [[nodiscard]] S squares(int from, int to) const;
  // Over all n >= from; infinite if the series diverges.
  [[nodiscard]] S sum_from(int from) const;
  [[nodiscard]] S squares_from(int from) const;

  // The same as N grows, for use under limit().
  [[nodiscard]] Asymptotic<S> sum(int from, Large /*to*/) const;
  [[nodiscard]] Asymptotic<S> squares(int from, Large /*to*/) const;
  [[nodiscard]] Asymptotic<S> squares_from(Large /*from*/) const;

  // About the first terms and one more, after which the steps are positive and never rise.
  [[nodiscard]] std::string first_complaint(
      const std::function<std::string(const S&)>& check) const;

  // Of the schedule, without the first terms.
  [[nodiscard]] std::string text() const;

 private:
  struct Data;

  [[nodiscard]] int past_first_terms(int n) const;
  [[nodiscard]] S first_terms(int from, int to, int power) const;

  std::shared_ptr<Data> data_;
};

}  // namespace sgdcheck
