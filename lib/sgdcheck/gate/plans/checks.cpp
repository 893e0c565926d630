#include "sgdcheck/gate/plans/checks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "sgdcheck/gate/plans/compare.hpp"
#include "sgdcheck/gate/plans/draw.hpp"
#include "sgdcheck/gate/plans/formula.hpp"

namespace sgdcheck {
namespace {

bool is_short(const Plan& plan) { return plan.steps <= longest_short_plan; }

// A run may rightly overflow once its squared norm could.
Judgement stays_finite(PlanRuns& runs, const Plan& drawn) {
  const Plan plan = plain(drawn);
  for (int tensor = 0; tensor < std::ssize(plan.tensors); ++tensor) {
    const int size = plan.tensors[tensor].size();
    const double moderate = std::sqrt(runs.precision(plan).largest / size);
    const std::vector<double>& path = runs.of(plan).paths[tensor];
    const auto bad = std::ranges::find_if(path, [](double x) { return !std::isfinite(x); });
    const auto k = static_cast<int>(bad - path.begin());
    if (bad != path.end() && std::all_of(path.begin(), bad - k % size,
                                         [&](double x) { return std::abs(x) <= moderate; })) {
      return {
          true,
          Fault{{plan, {tensor, 1 + k / size, k % size}, *bad}, 0, runs.precision(plan).largest}};
    }
  }
  return {true};
}

Judgement updates_by_formula(PlanRuns& runs, const Plan& plan) {
  return follows_formula(runs, plain(plan));
}

Judgement leaves_gradients(PlanRuns& runs, const Plan& drawn) {
  const Plan plan = plain(drawn);
  const Precision precision = precision_of(plan.format);
  const std::vector<std::vector<double>>& left = runs.of(plan).gradients;
  for (int tensor = 0; tensor < std::ssize(left); ++tensor) {
    const int size = plan.tensors[tensor].size();
    for (int k = 0; k < std::ssize(left[tensor]); ++k) {
      const Pattern& g = plan.tensors[tensor].gradient(k / size);
      const double due = g.empty() ? 0 : g[k % size % g.size()];
      const double allowance = precision.per_operation * std::abs(due) + precision.least;
      if (!g.empty() && !(std::abs(left[tensor][k] - due) <= allowance)) {
        return {true,
                Fault{{plan, {tensor, 1 + k / size, k % size}, left[tensor][k]}, due, allowance}};
      }
    }
  }
  return {!left.empty()};
}

template <Event event>
Judgement ignores(PlanRuns& runs, const Plan& drawn) {
  // A third of the long plans is enough for what is saved only once it has grown.
  const bool is_wanted = is_short(drawn) || runs.subject().is_schedule ||
                         (event == Event::resume && drawn.stop % 3 == 0);
  if (!is_wanted || (event != Event::reuse && drawn.stop >= drawn.steps)) {
    return {};
  }
  return compare(runs, drawn, [](const Plan& plan) {
    std::vector<Pairing> pairings(event == Event::jump ? 2 : 1, {plain(plan), plain(plan)});
    pairings.back().found.event = Event::jumps;
    pairings.back().found.stop = 1;
    pairings[0].found.event = event;
    pairings[0].found.stop = plan.stop;
    pairings[0].is_repeat = is_short(plan);
    return pairings;
  });
}

Judgement ignores_layout(PlanRuns& runs, const Plan& drawn) {
  const auto with_layouts = [](const Plan& plan) {
    Pairing pairing{plain(plan), plain(plan)};
    pairing.found.tensors = plan.tensors;
    return std::vector{pairing};
  };
  return is_short(drawn) && plain(drawn).tensors != drawn.tensors
             ? compare(runs, drawn, with_layouts)
             : Judgement();
}

// A pattern of n numbers makes slices that lie n apart equal, along every axis. To swap two of them
// changes nothing, even for a method that works on whole rows or tensors.
int first_copy(const TensorPlan& tensor, int entry) {
  const auto period = static_cast<int>(tensor.x0.size());
  int first = 0;
  for (int stride = tensor.size(); const int length : tensor.shape) {
    stride /= length;
    first += entry / stride % length % period * stride;
  }
  return first;
}

Judgement treats_copies_alike(PlanRuns& runs, const Plan& drawn) {
  const bool has_copies = std::ranges::any_of(drawn.tensors, [](const TensorPlan& tensor) {
    return std::ranges::max(tensor.shape) > std::ssize(tensor.x0);
  });
  const auto with_itself = [](const Plan& plan) {
    return std::vector{Pairing{plain(plan), plain(plan), [tensors = plan.tensors](Place place) {
                                 place.entry = first_copy(tensors[place.tensor], place.entry);
                                 return place;
                               }}};
  };
  return has_copies ? compare(runs, drawn, with_itself) : Judgement();
}

Judgement agrees_with_first_variant(PlanRuns& runs, const Plan& drawn) {
  return compare(runs, drawn, [&](const Plan& plan) {
    Pairing pairing{plain(plan), plain(plan)};
    pairing.due.variant = runs.subject().variants[0];
    return std::vector{pairing};
  });
}

Judgement keeps_groups_apart(PlanRuns& runs, const Plan& drawn) {
  return compare(runs, drawn, [](const Plan& plan) {
    std::vector<Pairing> pairings;
    for (int group = 0; group < std::ssize(plan.groups) && plan.groups.size() > 1; ++group) {
      Plan alike = plain(plan);
      alike.groups = {plan.groups[group]};
      for (TensorPlan& tensor : alike.tensors) {
        tensor.group = 0;
      }
      pairings.push_back({plain(plan), alike, [group, tensors = plan.tensors](const Place& place) {
                            return tensors[place.tensor].group == group ? std::optional(place)
                                                                        : std::nullopt;
                          }});
    }
    return pairings;
  });
}

// The run as one tensor should see it: other tensors have zeros in place of absent gradients, and
// unless a schedule counts them, the steps at which it has none are gone.
Pairing as_seen_by(int focus, const Plan& plan, bool counts_every_step) {
  Plan seen = plain(plan);
  std::vector<int> steps_seen{0};
  for (TensorPlan& tensor : seen.tensors) {
    tensor.gradients.clear();
    tensor.first_repeated = 0;
  }
  for (int step = 0; step < plan.steps; ++step) {
    const bool is_kept = counts_every_step || !plan.tensors[focus].gradient(step).empty();
    for (int k = 0; is_kept && k < std::ssize(plan.tensors); ++k) {
      Pattern& g = seen.tensors[k].gradients.emplace_back(plan.tensors[k].gradient(step));
      g.resize(k == focus ? g.size() : plan.tensors[k].x0.size());
    }
    steps_seen.push_back(steps_seen.back() + (is_kept ? 1 : 0));
  }
  seen.steps = steps_seen.back();
  return {plain(plan), seen.steps == 0 ? plain(plan) : seen, [=](const Place& place) {
            return place.tensor == focus
                       ? std::optional(Place{focus, steps_seen[place.steps], place.entry})
                       : std::nullopt;
          }};
}

Judgement waits_while_absent(PlanRuns& runs, const Plan& drawn) {
  const std::optional<Formula>& formula = runs.formula(drawn);
  return compare(runs, drawn, [&](const Plan& plan) {
    std::vector<Pairing> pairings;
    for (int focus = 0; plan.has_absent_gradient() && focus < std::ssize(plan.tensors); ++focus) {
      pairings.push_back(as_seen_by(focus, plan, formula && formula->has_schedule()));
    }
    return pairings;
  });
}

constexpr Check finite{"finite", "it throws nothing, and its results stay finite", "",
                       stays_finite};
constexpr Check update{"update", "each step is that of its formula", "the formula",
                       updates_by_formula};
constexpr Check long_run{"long-run", update.statement, update.source_of_due, updates_by_formula};
constexpr Check resume{"resume", "saving and loading changes nothing", "without the stop",
                       ignores<Event::resume>};
constexpr Check reuse{"reuse", "once reset, it acts as a fresh one", "a fresh one",
                      ignores<Event::reuse>};
constexpr Check jump{"jump", "a jump to a step gives the rate that stepping does", "by stepping",
                     ignores<Event::jump>};
constexpr Check gradients{"gradients", "it leaves the gradients as they were", "before the step",
                          leaves_gradients};
constexpr Check layout{"layout", "the layout in memory changes nothing", "with contiguous tensors",
                       ignores_layout};
constexpr Check tiling{"tiling", "equal entries stay equal, wherever they lie", "its first copy",
                       treats_copies_alike};
constexpr Check groups{"groups", "each group is tuned by its own numbers alone",
                       "with these numbers for every tensor", keeps_groups_apart};
constexpr Check absent{"absent", "a tensor without a gradient waits, and holds up no other",
                       "without the absences", waits_while_absent};
constexpr Check variants{"variants", "it agrees with the first variant", "the first variant",
                         agrees_with_first_variant};

std::vector<const Check*> checks_for(const Description& subject) {
  if (subject.owns_its_loop) {
    return {&long_run, &finite};
  }
  if (subject.is_schedule) {
    return {&finite, &update, &resume, &reuse, &jump, &variants};
  }
  return {&finite, &update, &resume, &reuse,  &gradients,
          &layout, &tiling, &groups, &absent, &variants};
}

std::vector<PlannedCheck> all_checks(const Description& subject) {
  std::vector<PlannedCheck> all;
  for (const std::string& variant : subject.variants) {
    const bool is_first = variant == subject.variants[0];
    for (const Check* check : checks_for(subject)) {
      if (check != &variants || !is_first) {
        all.push_back({(is_first ? "" : variant + '.').append(check->name), check, variant});
      }
    }
  }
  return all;
}

}  // namespace

Judgement Check::judge(PlanRuns& runs, const Plan& plan) const {
  const Trace& trace = runs.of(plain(plan));
  if (trace.ending == Trace::Ending::threw && this == &finite) {
    return {true, thrown_by(plain(plan), trace)};
  }
  return trace.ending == Trace::Ending::finished ? judge_finished(runs, plan) : Judgement();
}

std::vector<PlannedCheck> planned_checks(const Description& subject) {
  std::vector<PlannedCheck> planned = all_checks(subject);
  std::erase_if(planned, [&](const PlannedCheck& one) {
    return subject.left_out.contains(one.name) ||
           subject.left_out.contains(std::string(one.check->name));
  });
  return planned;
}

std::vector<std::string> names_of_checks(const Description& subject) {
  std::vector<std::string> names;
  std::ranges::transform(all_checks(subject), std::back_inserter(names), &PlannedCheck::name);
  if (subject.variants.size() > 1) {
    names.emplace_back(variants.name);
  }
  return names;
}

}  // namespace sgdcheck
