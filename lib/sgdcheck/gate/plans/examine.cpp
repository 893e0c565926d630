#include "sgdcheck/gate/plans/examine.hpp"

#include <algorithm>

#include "sgd/dice.hpp"
#include "sgdcheck/gate/plans/draw.hpp"

namespace sgdcheck {
namespace {

constexpr int most_retunings = 8;

void judge(PlanRuns& runs, const Plan& plan, Examination& one) {
  const Judgement judgement = one.planned.check->judge(runs, plan);
  if (const Trace& trace = runs.of(plain(plan)); trace.ending != Trace::Ending::finished) {
    ++one.unfinished;
    one.complaint = trace.message;
  }
  if (judgement.fault) {
    one.failure = {plan, *judgement.fault};
  }
  if (judgement.has_tested) {
    ++one.tested;
    one.most_steps = std::max(one.most_steps, plan.steps);
    one.most_tensors = std::max<int>(one.most_tensors, plan.tensors.size());
    for (const TensorPlan& tensor : plan.tensors) {
      one.most_entries = std::max(one.most_entries, tensor.size());
    }
  }
}

}  // namespace

std::string misfit_of(const Plan& plan, const Description& subject, const PlannedCheck& planned) {
  if (plan.variant != planned.variant ||
      std::ranges::count(subject.configurations, plan.options, &Configuration::options) == 0) {
    return "it has options that are not drawn";
  }
  if (std::ranges::count(subject.formats, plan.format) == 0) {
    return "it has a format that is not drawn";
  }
  const auto has_the_knobs = [&](const Numbers& numbers) {
    return numbers.size() == subject.knobs.size() &&
           std::ranges::all_of(subject.knobs, [&](const Knob& knob) {
             const auto [least, most] = std::ranges::minmax(knob.values);
             const auto number = numbers.find(knob.name);
             return number != numbers.end() && least <= number->second && number->second <= most;
           });
  };
  if (!std::ranges::all_of(plan.groups, has_the_knobs)) {
    return "it is tuned by numbers that are not drawn";
  }
  const auto has_a_rank_drawn = [&](const TensorPlan& tensor) {
    return std::ssize(tensor.shape) >= subject.least_rank &&
           std::ssize(tensor.shape) <= subject.most_rank;
  };
  const bool fits = std::ssize(plan.tensors) <= subject.most_tensors &&
                    std::ranges::all_of(plan.tensors, has_a_rank_drawn) &&
                    (plan.groups.size() == 1 || subject.takes_groups()) &&
                    (!plan.has_absent_gradient() || subject.takes_absences());
  return fits ? "" : "it has tensors that are not drawn";
}

void examine(const Subject& subject, std::span<Examination> examinations, std::uint64_t seed,
             int short_plans) {
  for (Examination& one : examinations) {
    for (std::size_t k = 0; k < one.kept.size() && !one.failure; ++k) {
      PlanRuns runs(subject);
      judge(runs, one.kept[k], one);
      one.failing_kept = one.failure ? std::optional(k) : std::nullopt;
    }
  }
  if (short_plans == 0) {
    return;
  }
  std::uint64_t place = 0;
  for (Plan& plan : draw_plans(subject.description, seed, short_plans)) {
    const auto is_open = [&](const Examination& one) {
      return !one.failure && one.planned.variant == plan.variant;
    };
    PlanRuns runs(subject);
    // An option such as nesterov may go with only some of the numbers.
    for (int left = most_retunings; left > 0 && std::ranges::any_of(examinations, is_open) &&
                                    runs.of(plain(plan)).ending == Trace::Ending::refused;
         --left) {
      plan = retuned(subject.description, plan, sgd::split_seed(seed + place, left));
    }
    ++place;
    for (Examination& one : examinations) {
      if (is_open(one)) {
        judge(runs, plan, one);
      }
    }
  }
}

}  // namespace sgdcheck
