#include "sgdcheck/gate/experiment.hpp"

#include <fmt/format.h>

#include <map>
#include "sgdcheck/gate/widths.hpp"
#include "sgdcheck/method/reference.hpp"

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
S given_number(Given<S>& given, const Parameter& parameter, const S& rate) {
  const auto& [name, range] = parameter;
  switch (range) {
    case Parameter::positive:
      return given.positive(name);
    case Parameter::nonnegative:
      return given.nonnegative(name);
    case Parameter::probability:
      return given.probability(name);
    case Parameter::share_of_rate:
      return noted<S>(name, rate * given.probability(std::string(name) + "/rate"));
    case Parameter::above_one:
      return given.between(name, 1, 3);
    default:
      return given.between(name, 0, 1);
  }
}

template <LemmaScalar S>
Tuning<S> given_tuning(Given<S>& given) {
  Tuning<S> tuning{.rate = given.positive("rate")};
  for (const Method method : gate_of(given).methods) {
    for (const Parameter& parameter : method->parameters) {
      if (parameter.range == Parameter::steps) {
        tuning.set_steps(parameter.name, given.index(parameter.name, 1, most_steps));
      } else {
        tuning.set(parameter.name, given_number(given, parameter, tuning.rate));
      }
    }
  }
  return tuning;
}

constexpr int pilot_seeds = 2'048;
constexpr int pilot_steps_at_a_time = 32;

// What the optimiser asks for on each pilot seed. Every case of a lemma would run the same ones.
const std::vector<std::vector<int>>& pilot_runs(const Gate& gate, int components, int least_steps) {
  static std::map<std::tuple<const Gate*, int, int>, std::vector<std::vector<int>>> kept;
  const int steps = (least_steps / pilot_steps_at_a_time + 1) * pilot_steps_at_a_time;
  std::vector<std::vector<int>>& runs = kept[{&gate, components, steps}];
  while (runs.size() < pilot_seeds) {
    const auto seed = static_cast<std::uint32_t>(sgd::split_seed(0, runs.size()));
    runs.push_back(components_asked(gate, {steps, components, 1, {components}, seed}));
    heartbeat.fetch_add(1, std::memory_order_relaxed);
  }
  return runs;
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
Workload given_workload(Given<S>& given) {
  const Methods methods = gate_of(given).methods;
  Workload workload{.steps = given.index("steps", 1, most_steps)};
  if (methods.has(Method::accumulation)) {
    workload.microbatches.resize(given.index("microbatches", 1, 3));
    workload.components = 0;
    for (int k = 0; k < std::ssize(workload.microbatches); ++k) {
      workload.components += workload.microbatches[k] = given.index(indexed("microbatch", k), 1, 3);
    }
  } else if (methods.samples()) {
    // Optimisers differ on what to do with a short last batch, so there is none.
    workload.batch = methods.has(Method::minibatch) ? given.index("batch", 1, 3) : 1;
    workload.components =
        workload.batch *
        given.index(methods.has(Method::minibatch) ? "components/batch" : "components", 1, 4);
    workload.microbatches = {workload.components};
    workload.seed = given.index("seed");
  }
  return workload;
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

std::vector<std::pair<int, int>> likeliest_draws(
    const Gate& gate, int components, std::vector<std::pair<int, int>> steps_and_components) {
  std::map<std::vector<int>, int> counts;
  std::vector<int> drawn(steps_and_components.size());
  for (const std::vector<int>& asked :
       pilot_runs(gate, components, steps_and_components.back().first + 1)) {
    std::ranges::transform(steps_and_components, drawn.begin(), [&](const auto& draw) {
      return draw.first < std::ssize(asked) ? asked[draw.first] : draw.second;
    });
    ++counts[drawn];
  }
  Trial::current().charge(pilot_seeds / 4);
  drawn =
      std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
  for (std::size_t k = 0; k < drawn.size(); ++k) {
    steps_and_components[k].second = drawn[k];
  }
  return steps_and_components;
}

template <LemmaScalar S>
Experiment<S>::Experiment(Given<S>& given, Gradients choice)
    : Script<S>{given_workload(given), given_tuning(given), {}}, gate(gate_of(given)) {
  const int d = given.dimension(1, most_dimensions);
  this->x0 = given.point("x0");
  const int count = this->steps * this->components;
  this->gradients = choice == Gradients::free ? given.points("gradients", count)
                                              : std::vector(count, sgd::Vector<S>::zero(d));
}

template <LemmaScalar S>
void Experiment<S>::try_widths(Sweep sweep,
                               const std::function<bool(const OptimiserRun&)>& passes) const {
  const Widths widths =
      choose_widths(this->x0.size(), gate.methods.all_have(&MethodTraits::treats_copies_alike)
                                         ? sgd::no_limit
                                         : sgd::max_dimension);
  const Task task = task_of<S>(gate, *this);
  const bool tries_many = sweep == Sweep::every_width && widths.first < widths.last;
  const long work = work_to_run<S>(*this) / (tries_many ? widths_for_the_work_of_one : 1);
  const auto passes_at = [&](int width) {
    Trial::current().outcome().dimension = width;
    Trial::current().cover(dimension_name, width, Measure::dimension);
    return passes(OptimiserRun(gate, task, width, work));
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
                          const std::function<Departure(const OptimiserRun&)>& measure) const {
  Departure worst;
  std::string place;
  try_widths(sweep, [&](const OptimiserRun& run) {
    const Departure here = measure(run);
    if (!here.is_rounding() || here.share_of_allowance() >= worst.share_of_allowance()) {
      worst = here;
      place = worded<S>([&] { return place_text(run.tiling(), here.coordinate); });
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
  const OptimiserRun seen = run_optimiser<S>(gate, *this);
  Reference<S> reference(gate.methods, this->tuning, this->x0);
  for (int step = 0; step < this->steps; ++step) {
    reference.advance(step_gradient(gate.methods, *this, this->gradients, seen.asked, step),
                      this->tuning.rate);
  }
  return noted<S>(name, judged(seen, reference.answer()));
}

template Workload given_workload(Given<double>&);
template Workload given_workload(Given<Interval>&);
template Probability<double> chance_of_draws(const Gate&, int,
                                             const std::vector<std::pair<int, int>>&);
template Probability<Interval> chance_of_draws(const Gate&, int,
                                               const std::vector<std::pair<int, int>>&);
template struct Experiment<double>;
template struct Experiment<Interval>;

}  // namespace sgdcheck
