// Runs the library's objectives and oracles on lanes. Their formulas are templates, which a pointer
// to the base cannot reach, so each type's are kept in a table as it is first shared.
#pragma once

#include <typeinfo>

#include "sgd/objective.hpp"
#include "sgd/oracle.hpp"
#include "sgdcheck/paths/lanes/vectors.hpp"

namespace sgd {

// On each lane, the throws that RandomDice makes from that lane's seed.
struct LaneDice {
  Throws<LaneBits> throws;

  Lanes index(int count) { return throws.index(count); }
  Mask coin(Lanes probability) {
    return throws.fraction() <= provided(probability >= 0 && probability <= 1, probability);
  }
  Lanes pick(std::span<const double> weights) { return weight_at(throws.fraction(), weights); }
  Lanes uniform() { return throws.signed_fraction(); }
};

// Null where a type has no such formula.
struct LaneFormulas {
  Lanes (*value)(const Objective<double>&, Lanes i, const LaneVector& x) = nullptr;
  LaneVector (*gradient)(const Objective<double>&, Lanes i, const LaneVector& x) = nullptr;
  LaneVector (*nearest)(const Objective<double>&, const LaneVector& x) = nullptr;
  LaneVector (*draw)(const RandomField<double>&, const LaneVector& x, LaneDice& dice) = nullptr;
};

bool register_lane_formulas(const std::type_info& type, const LaneFormulas& formulas);

// These throw NotOnLanes unless the part is a ClosedForm or a ClosedDraw, and was made by share.
Lanes wide_value(const Objective<double>& f, Lanes i, const LaneVector& x);
LaneVector wide_gradient(const Objective<double>& f, Lanes i, const LaneVector& x);
LaneVector wide_nearest_minimiser(const Objective<double>& f, const LaneVector& x);
LaneVector wide_draw(const RandomField<double>& g, const LaneVector& x, LaneDice& dice);

template <class F>
LaneFormulas formulas_of_objective() {
  LaneFormulas formulas;
  if constexpr (requires(const F& f, Lanes i, const LaneVector& x) { f.value_at(i, x); }) {
    formulas.value = [](const Objective<double>& f, Lanes i, const LaneVector& x) -> Lanes {
      return static_cast<const F&>(f).value_at(i, x);
    };
  }
  if constexpr (requires(const F& f, Lanes i, const LaneVector& x) { f.gradient_at(i, x); }) {
    formulas.gradient = [](const Objective<double>& f, Lanes i, const LaneVector& x) -> LaneVector {
      return static_cast<const F&>(f).gradient_at(i, x);
    };
  }
  if constexpr (requires(const F& f, const LaneVector& x) { f.nearest_to(x); }) {
    formulas.nearest = [](const Objective<double>& f, const LaneVector& x) -> LaneVector {
      return static_cast<const F&>(f).nearest_to(x);
    };
  }
  return formulas;
}

template <class F>
void keep_formulas(const ClosedForm<double, F>& /*f*/) {
  [[maybe_unused]] static const bool is_kept =
      register_lane_formulas(typeid(F), formulas_of_objective<F>());
}

template <std::derived_from<RandomField<double>> F>
  requires requires(const F& g, const LaneVector& x, LaneDice& dice) { g.draw_at(x, dice); }
void keep_formulas(const F& /*g*/) {
  [[maybe_unused]] static const bool is_kept = register_lane_formulas(
      typeid(F),
      {.draw = [](const RandomField<double>& g, const LaneVector& x, LaneDice& dice) -> LaneVector {
        return static_cast<const F&>(g).draw_at(x, dice);
      }});
}

}  // namespace sgd
