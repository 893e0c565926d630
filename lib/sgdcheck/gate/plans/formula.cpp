#include "sgdcheck/gate/plans/formula.hpp"

#include <algorithm>

#include "sgdcheck/gate/estimates.hpp"
#include "sgdcheck/method/reference.hpp"

namespace sgdcheck {
namespace {

using Vector = sgd::Vector<Rounded>;

Vector filled(std::span<const double> pattern, int size) {
  return Vector::generated(size,
                           [&](int j) { return Rounded::entry(pattern[j % pattern.size()]); });
}

Tuning<Rounded> tuning_for(const Formula& formula, const Numbers& knobs) {
  Numbers numbers = formula.knobs.empty() ? knobs : Numbers();
  for (const auto& [parameter, knob] : formula.knobs) {
    numbers[parameter] = knobs.at(knob);
  }
  return rounded(formula.methods, tuning_of(numbers));
}

// Code rightly differs on whether a norm spans all the tensors, and on whether a tensor without a
// gradient waits for its schedule.
bool is_ambiguous(const Formula& formula, const Plan& plan) {
  return (formula.methods.has(Stage::clipping) && plan.tensors.size() > 1) ||
         (formula.has_schedule() && plan.has_absent_gradient());
}

Judgement tensor_follows(PlanRuns& runs, const Plan& plan, const Formula& formula, int number) {
  const TensorPlan& tensor = plan.tensors[number];
  const int size = tensor.size();
  const std::span<const double> path = runs.of(plan).paths[number];
  const Tuning<Rounded> tuning = tuning_for(formula, plan.groups[tensor.group]);
  // A schedule's rate is how far it takes 0 against a gradient of -1.
  const bool is_schedule = runs.subject().is_schedule;
  Reference<Rounded> reference(formula.methods, tuning, filled(tensor.x0, size),
                               tensor.shape.size() > 1 ? tensor.shape[0] : 1);
  Rounded::arithmetic.is_in_doubt = false;
  // Code may keep its momentum as a difference of points, which gathers their roundings.
  const double one_rounding = runs.precision(plan).per_operation / 64;
  std::vector<double> gathered(size);
  Judgement judgement;
  for (int step = 0; step < plan.steps; ++step) {
    if (const Pattern& g = tensor.gradient(step); !g.empty()) {
      reference.advance(formula.ascends || is_schedule ? -filled(g, size) : filled(g, size),
                        tuning.rate);
    }
    const std::span<const double> found = path.subspan(1L * step * size, size);
    const Vector& due = step + 1 == plan.steps ? reference.answer() : reference.point();
    for (int entry = 0; entry < size; ++entry) {
      const auto [value, error] = estimate_of(due[entry]);
      judgement.has_tested |= std::isfinite(error);
      if (std::isfinite(error) && !(std::abs(found[entry] - value) <= error)) {
        return {true, Fault{{plan, {number, step + 1, entry}, found[entry]}, value, error}};
      }
    }
    reference.move_to(Vector::generated(size, [&](int entry) {
      gathered[entry] += one_rounding * std::abs(found[entry]);
      return is_schedule ? Rounded(0) : Rounded::entry(found[entry], gathered[entry]);
    }));
  }
  return judgement;
}

}  // namespace

Judgement follows_formula(PlanRuns& runs, const Plan& plan) {
  const std::optional<Formula>& formula = runs.formula(plan);
  Judgement whole;
  if (!formula || is_ambiguous(*formula, plan)) {
    return whole;
  }
  Rounded::arithmetic = {runs.precision(plan), runs.of_scalars(plan)};
  for (int tensor = 0; tensor < std::ssize(plan.tensors) && !whole.fault; ++tensor) {
    const Judgement one = tensor_follows(runs, plan, *formula, tensor);
    whole = {whole.has_tested || one.has_tested, one.fault};
  }
  return whole;
}

}  // namespace sgdcheck
