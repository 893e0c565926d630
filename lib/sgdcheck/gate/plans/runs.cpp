#include "sgdcheck/gate/plans/runs.hpp"

#include <algorithm>

#include "sgdcheck/gate/plans/draw.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

const Trace& PlanRuns::of(const Plan& plan) {
  constexpr int steps_to_start = 10;
  auto known = std::ranges::find(done_, plan, &std::pair<Plan, Trace>::first);
  if (known == done_.end()) {
    known = done_.emplace(done_.end(), plan, subject_.run(plan));
    work_ += steps_to_start + plan.steps;
    heartbeat.fetch_add(1, std::memory_order_relaxed);
  }
  return known->second;
}

Precision PlanRuns::precision(const Plan& plan) const {
  const Precision own = precision_of(plan.format);
  const Precision inner = precision_of(subject().coarsest.value_or(plan.format));
  return {std::max(own.per_operation, inner.per_operation), std::max(own.least, inner.least),
          std::min(own.largest, inner.largest)};
}

Precision PlanRuns::of_scalars(const Plan& plan) const {
  return precision_of(plan.format == Format::float64 ? subject().of_scalars : Format::float32);
}

const std::optional<Formula>& PlanRuns::formula(const Plan& plan) const {
  return std::ranges::find(subject().configurations, plan.options, &Configuration::options)
      ->formula;
}

Plan plain(Plan plan) {
  for (TensorPlan& tensor : plan.tensors) {
    tensor.layout = tensor.gradient_layout = Layout::contiguous;
  }
  plan.event = Event::none;
  plan.stop = 0;
  plan.returns_gradients = plan.steps <= longest_short_plan;
  return plan;
}

double value_at(const Plan& plan, const Trace& trace, const Place& place) {
  const TensorPlan& tensor = plan.tensors[place.tensor];
  return place.steps == 0
             ? tensor.x0[place.entry % tensor.x0.size()]
             : trace.paths[place.tensor][(place.steps - 1L) * tensor.size() + place.entry];
}

Fault thrown_by(const Plan& plan, const Trace& trace) {
  return {.found = {plan, {.steps = plan.steps}}, .thrown = trace.message};
}

}  // namespace sgdcheck
