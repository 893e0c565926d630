// A hypothesis on an oracle or a sampler, with its type erased.
#pragma once

#include <tuple>

#include "sgd/oracle.hpp"
#include "sgdcheck/expect/law.hpp"
#include "sgdcheck/given/hypothesis.hpp"

namespace sgdcheck {

struct OracleRules : HypothesisRules {
  using Subject = OfOracle;
  template <LemmaScalar S>
  using Constant = std::optional<S> (*)(const sgd::Oracle<S>&);

  // On the law of g at a point, beside the objective's own answer there.
  Inequality<Interval> (*on_law)(const Law<Interval, sgd::Vector<Interval>>&,
                                 const Answer<Interval>&, const Known<Interval>&);
  std::tuple<Constant<double>, Constant<Interval>> constants{};
  // A hypothesis that the objective must have, and what to state if it has not.
  std::string_view needs{};
  std::string_view alternative{};

  template <class H>
  static constexpr OracleRules of() {
    OracleRules rules{HypothesisRules::of<H>(), &H::template on_law<Interval>};
    if constexpr (requires(const sgd::Oracle<double>& g) { H::constant(g); }) {
      constexpr auto constant = []<class S>(const sgd::Oracle<S>& g) -> std::optional<S> {
        return H::constant(g);
      };
      rules.constants = {Constant<double>(constant), Constant<Interval>(constant)};
    }
    if constexpr (requires { H::needs; }) {
      rules.needs = H::needs;
    }
    if constexpr (requires { H::alternative; }) {
      rules.alternative = H::alternative;
    }
    return rules;
  }
};

using OracleHypotheses = Hypotheses<OracleRules>;

template <class H>
concept OracleHypothesis = std::derived_from<H, OfOracle> && !std::derived_from<H, OfSampler> &&
                           std::same_as<H, Hypothesis<typename H::Definition>>;

}  // namespace sgdcheck
