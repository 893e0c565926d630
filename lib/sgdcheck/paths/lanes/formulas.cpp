#include "sgdcheck/paths/lanes/formulas.hpp"

#include <mutex>
#include <typeindex>
#include <unordered_map>

namespace sgd {
namespace {

// A program may share its parts from any thread.
struct Table {
  std::mutex mutex;
  std::unordered_map<std::type_index, LaneFormulas> by_type;
};

Table& table() {
  static Table all;
  return all;
}

template <class Formula>
Formula formula_of(const std::type_info& type, Formula LaneFormulas::* formula, const char* part) {
  const std::scoped_lock lock(table().mutex);
  const Formula found = table().by_type[type].*formula;
  return found != nullptr ? found
                          : throw NotOnLanes(std::string(part) + " has no formula on lanes");
}

}  // namespace

bool register_lane_formulas(const std::type_info& type, const LaneFormulas& formulas) {
  const std::scoped_lock lock(table().mutex);
  table().by_type[type] = formulas;
  return true;
}

Lanes wide_value(const Objective<double>& f, Lanes i, const LaneVector& x) {
  return formula_of(typeid(f), &LaneFormulas::value, "the objective")(f, i, x);
}

LaneVector wide_gradient(const Objective<double>& f, Lanes i, const LaneVector& x) {
  return formula_of(typeid(f), &LaneFormulas::gradient, "the objective")(f, i, x);
}

LaneVector wide_nearest_minimiser(const Objective<double>& f, const LaneVector& x) {
  return formula_of(typeid(f), &LaneFormulas::nearest, "the objective")(f, x);
}

LaneVector wide_draw(const RandomField<double>& g, const LaneVector& x, LaneDice& dice) {
  return formula_of(typeid(g), &LaneFormulas::draw, "the oracle or its noise")(g, x, dice);
}

}  // namespace sgd
