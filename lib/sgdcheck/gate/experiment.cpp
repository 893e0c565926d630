#include "sgdcheck/gate/experiment.hpp"

#include <fmt/format.h>

#include "sgdcheck/gate/reference.hpp"
#include "sgdcheck/gate/widths.hpp"

namespace sgdcheck {
namespace {

// The allowance for rounding is sized for runs of this length.
constexpr int most_steps = 12;
// These coordinates are free, and any others are copies of them.
constexpr int most_dimensions = 3;
// A case that tries 16 widths is charged for fewer, so that a quick search still meets every width
// with several sets of numbers.
constexpr int widths_for_the_work_of_one = 3;
constexpr int work_of_a_run = 40;

template <LemmaScalar S>
Tuning<S> given_tuning(Given<S>& given) {
  const Methods methods = given.gate().methods;
  Tuning<S> tuning{.rate = given.positive("rate")};
  if (methods.has_any(momentum_methods)) {
    tuning.momentum = given.between("momentum", 0, 1);
  }
  if (methods.has_any(adam_methods)) {
    tuning.beta1 = given.between("beta1", 0, 1);
    tuning.beta2 = given.between("beta2", 0, 1);
    tuning.epsilon = given.positive("epsilon");
  }
  if (methods.has(Method::cosine)) {
    tuning.final_rate = noted<S>("final_rate", tuning.rate * given.probability("final_rate/rate"));
  }
  if (methods.has(Method::staircase)) {
    tuning.factor = given.between("factor", 0, 1);
  }
  if (methods.has_any({Method::cosine, Method::staircase})) {
    tuning.period = given.index("period", 1, most_steps);
  }
  if (methods.has(Method::power_decay)) {
    tuning.power = given.probability("power");
  }
  if (methods.has(Method::warmup)) {
    tuning.warmup = given.index("warmup", 1, most_steps);
  }
  if (methods.has(Method::clipping)) {
    tuning.clip = given.positive("clip");
  }
  if (methods.has_any(weight_decays)) {
    tuning.decay = given.nonnegative("decay");
  }
  if (methods.has(Method::l1_proximal)) {
    tuning.l1 = given.nonnegative("l1");
  }
  return tuning;
}

std::string place_text(const Tiling& tiling, int coordinate) {
  const auto& [original, sign] = tiling[coordinate];
  if (original == coordinate) {
    return tiling.width() == 1 ? "" : fmt::format("in x[{}] ", coordinate);
  }
  return fmt::format("in x[{}], a copy of {}x[{}], ", coordinate, sign < 0 ? "-" : "", original);
}

}  // namespace

template <LemmaScalar S>
Plan given_plan(Given<S>& given) {
  const Methods methods = given.gate().methods;
  Plan plan{.steps = given.index("steps", 1, most_steps)};
  if (methods.has(Method::accumulation)) {
    plan.microbatches.resize(given.index("microbatches", 1, 3));
    plan.components = 0;
    for (int k = 0; k < std::ssize(plan.microbatches); ++k) {
      plan.components += plan.microbatches[k] = given.index(indexed("microbatch", k), 1, 3);
    }
  } else if (methods.has_any(sampling_methods)) {
    // Optimisers differ on what to do with a short last batch, so there is none.
    plan.batch = methods.has(Method::minibatch) ? given.index("batch", 1, 3) : 1;
    plan.components =
        plan.batch *
        given.index(methods.has(Method::minibatch) ? "components/batch" : "components", 1, 4);
    plan.microbatches = {plan.components};
    plan.seed = given.index("seed");
  }
  return plan;
}

template <LemmaScalar S>
Probability<S> chance_of_draws(const Gate& gate, int components,
                               const std::vector<std::pair<int, int>>& steps_and_components) {
  const int steps = steps_and_components.back().first + 1;
  const auto happens = [=](std::uint64_t seed) {
    const std::vector<int> asked =
        components_asked(gate, {.steps = steps,
                                .components = components,
                                .microbatches = {components},
                                .seed = static_cast<std::uint32_t>(seed)});
    Trial::current().charge(work_of_a_run + steps);
    return std::ssize(asked) >= steps &&
           std::ranges::all_of(steps_and_components,
                               [&](const auto& draw) { return asked[draw.first] == draw.second; });
  };
  const auto read = [=](std::uint64_t seed, std::vector<double>& readings) {
    readings.push_back(happens(seed) ? 1 : 0);
  };
  return Probability<S>::of_paths({1, read, Helpers::none});
}

template <LemmaScalar S>
Experiment<S>::Experiment(Given<S>& given, Gradients choice)
    : Script<S>{given_plan(given), given_tuning(given), {}}, gate(given.gate()) {
  const int d = given.dimension(1, most_dimensions);
  this->x0 = given.point("x0");
  const int count = this->steps * this->components;
  this->gradients = choice == Gradients::free ? given.points("gradients", count)
                                              : std::vector(count, sgd::Vector<S>::zero(d));
}

template <LemmaScalar S>
void Experiment<S>::try_widths(Sweep sweep,
                               const std::function<bool(const Rehearsal&)>& passes) const {
  const Widths widths = choose_widths(this->x0.size());
  const Task task = task_of<S>(gate, *this);
  const bool tries_many = sweep == Sweep::every_width && widths.first < widths.last;
  const long work = work_to_rehearse<S>(*this) / (tries_many ? widths_for_the_work_of_one : 1);
  const auto passes_at = [&](int width) {
    Trial::current().outcome().dimension = width;
    Trial::current().cover(dimension_name, width, Measure::dimension);
    return passes(Rehearsal(gate, task, width, work));
  };
  if (tries_many || (!passes_at(widths.last) && widths.first < widths.last)) {
    for (int width = widths.first; width <= widths.last && passes_at(width);) {
      ++width;
    }
  }
  if (const int width = Trial::current().outcome().dimension; width > this->x0.size()) {
    note_fact<S>([&] { return fmt::format("copied to {} coordinates", width); });
  }
}

template <LemmaScalar S>
Gap<S> Experiment<S>::gap(Sweep sweep, std::string_view source_of_due,
                          const std::function<Departure(const Rehearsal&)>& measure) const {
  Departure worst;
  std::string place;
  try_widths(sweep, [&](const Rehearsal& rehearsal) {
    const Departure here = measure(rehearsal);
    if (!here.is_rounding() || here.share_of_allowance() >= worst.share_of_allowance()) {
      worst = here;
      place = worded<S>([&] { return place_text(rehearsal.tiling(), here.coordinate); });
    }
    return here.is_rounding();
  });
  note_fact<S>([&] {
    return fmt::format("{}{} {:g}, and {} {:g}", place,
                       worst.is_on_the_way ? "on the way it asks about a point at" : "it returns",
                       worst.found + 0.0, source_of_due, worst.due + 0.0);
  });
  return {sgd::ScalarTraits<S>::from_double(worst.distance),
          sgd::ScalarTraits<S>::from_double(worst.allowance)};
}

template <LemmaScalar S>
sgd::Vector<S> Experiment<S>::result(std::string_view name) const {
  const Rehearsal seen = rehearse<S>(gate, *this);
  Reference<S> reference(gate.methods, this->tuning, this->x0);
  for (int step = 0; step < this->steps; ++step) {
    reference.advance(step_gradient(gate.methods, *this, this->gradients, seen.asked, step));
  }
  return noted<S>(name, judged(seen, reference.answer()));
}

template Plan given_plan(Given<double>&);
template Plan given_plan(Given<Interval>&);
template Probability<double> chance_of_draws(const Gate&, int,
                                             const std::vector<std::pair<int, int>>&);
template Probability<Interval> chance_of_draws(const Gate&, int,
                                               const std::vector<std::pair<int, int>>&);
template struct Experiment<double>;
template struct Experiment<Interval>;

}  // namespace sgdcheck
