#pragma once

#include "sgdcheck/given/hypotheses/strongly_convex.hpp"
#include "sgdcheck/given/objective_checks.hpp"

namespace sgdcheck {
namespace vocabulary {

struct Growing : OfObjective {
  static constexpr std::string_view name = "growing";
  static constexpr auto follows_from = names_of(strongly_convex);
  static constexpr ObjectiveTraits traits{.survives_regularising = true, .stand_in = "phi(1)"};

  static std::string check(const GivenObjective<Interval>& given) {
    const sgd::Objective<Interval>& f = *given.function();
    return first_complaint(given.visits(), [&](const sgd::Vector<Interval>& x) {
      Trial::current().charge(f.components());
      return unless_at_most(f.growth(given.distance(x)), f.value(x) - given.minimum(),
                            "phi(distance) <= f(x) - f*");
    });
  }
};

}  // namespace vocabulary

inline namespace Property {
inline constexpr Hypothesis<vocabulary::Growing> growing;
}

}  // namespace sgdcheck
