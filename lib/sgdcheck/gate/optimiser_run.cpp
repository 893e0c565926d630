#include "sgdcheck/gate/optimiser_run.hpp"

#include "sgdcheck/gate/host.hpp"
#include "sgdcheck/trial/facts.hpp"

namespace sgdcheck {
namespace {

constexpr int work_per_coordinate = 4;
// A decay rate this near 1 would round to it in a float.
constexpr double largest_beta = 1 - 0x1p-20;

void discard_unless_within(double largest, double number) {
  if (!(std::abs(number) <= largest)) {
    Trial::current().discard();
  }
}

void discard_unless_within(double largest, const Coordinates& numbers) {
  for (const double number : numbers) {
    discard_unless_within(largest, number);
  }
}

template <GateScalar T, LemmaScalar S>
Task narrowed(const Methods& methods, const Script<S>& script, double largest) {
  const auto number = [&](const S& exact) -> double {
    const double value = sgd::to_double(exact);
    discard_unless_within(largest, value);
    return static_cast<T>(value);
  };
  const auto point = [&](const sgd::Vector<S>& exact) {
    Coordinates entries(exact.size());
    std::ranges::transform(exact, entries.begin(), number);
    return entries;
  };
  Task task{script, script.tuning.converted(number), point(script.x0)};
  task.gradients.resize(script.gradients.size());
  std::ranges::transform(script.gradients, task.gradients.begin(), point);
  each_decay_rate(methods, [&](std::string_view name) {
    task.tuning.set(name, std::min(task.tuning[name], largest_beta));
  });
  if (!(task.tuning.rate >= std::numeric_limits<T>::min())) {
    Trial::current().discard();
  }
  return task;
}

template <std::invocable<int> Due>
void widen(Departure& worst, const Coordinates& point, const Due& due_at) {
  double worst_share = worst.share_of_allowance();
  for (int j = 0; j < std::ssize(point); ++j) {
    const Estimate due = due_at(j);
    const double distance = std::isnan(point[j]) ? HUGE_VAL : std::abs(point[j] - due.value);
    if (std::isfinite(due.error) &&
        (distance / due.error > worst_share || std::isinf(worst.allowance))) {
      worst = {distance, due.error, j, point[j], due.value};
      worst_share = worst.share_of_allowance();
    }
  }
}

void nudge(Coordinates& numbers, double share) {
  for (double& number : numbers) {
    number += share * std::abs(number);
  }
}

}  // namespace

OptimiserRun::OptimiserRun(const Gate& gate, const Task& task, int width, long work)
    : gate_(gate), tiling_(task, width), task_(tiling_.widened(task)), work_(work) {
  Trial::current().charge(work_);
  static_cast<Transcript&>(*this) = perform(gate, task_);
  if (gate.methods.all_have(&MethodTraits::treats_copies_alike)) {
    path_ = estimated_path(gate, task, tiling_, asked);
  } else {
    // The method must then be run on every coordinate.
    tiling_ = Tiling(task_, width);
    path_ = estimated_path(gate, task_, tiling_, asked);
    Trial::current().charge(work_ * (width / std::ssize(task.x0) - 1));
  }
}

Departure OptimiserRun::departure() const {
  const auto copies_of = [&](const std::vector<Estimate>& originals) {
    return [&](int j) {
      const auto& [original, sign] = tiling_[j];
      return Estimate{sign * originals[original].value, originals[original].error};
    };
  };
  Departure on_the_way;
  for (const auto& [step, x] : queries) {
    widen(on_the_way, x, copies_of(path_[step]));
  }
  on_the_way.is_on_the_way = true;
  Departure at_the_end;
  widen(at_the_end, returned, copies_of(path_.back()));
  return at_the_end.is_rounding() && !on_the_way.is_rounding() ? on_the_way : at_the_end;
}

Departure OptimiserRun::departure_from(const Coordinates& other) const {
  // No claim can speak of a point out of range, and the comparison with the method reports it.
  discard_unless_within(precision_of(gate_).largest, returned);
  const auto within = [&](const Coordinates& errors) {
    Departure worst;
    // Each of the two answers has its own rounding.
    widen(worst, returned, [&](int j) { return Estimate{other[j], 2 * errors[j]}; });
    return worst;
  };
  const Departure departure = within(rounding_of_method());
  return departure.is_rounding() ? departure : within(rounding());
}

Coordinates OptimiserRun::rounding_of_method() const {
  Coordinates errors(tiling_.width());
  for (int j = 0; j < tiling_.width(); ++j) {
    errors[j] = path_.back()[tiling_[j].original].error;
  }
  return errors;
}

// Code that is not the method may pass through larger numbers than the method does, and may magnify
// an error more. So this adds the rounding of the points that it did visit, and how far its answer
// moves when its start or its gradients are off by a rounding error.
Coordinates OptimiserRun::rounding() const {
  const double per_operation = precision_of(gate_).per_operation;
  Coordinates errors = rounding_of_method();
  const auto add = [&](const auto& error_at) {
    for (int j = 0; j < tiling_.width(); ++j) {
      errors[j] += error_at(j);
    }
  };
  add([&](int j) { return per_operation * std::abs(returned[j]); });
  for (const Query& query : queries) {
    add([&](int j) { return per_operation * std::abs(query.x[j]); });
  }
  for (const double share : {per_operation, -per_operation}) {
    Task other_start = task_;
    nudge(other_start.x0, share);
    Task other_gradients = task_;
    for (Coordinates& g : other_gradients.gradients) {
      nudge(g, share);
    }
    for (const Coordinates& moved : {answer_to(other_start), answer_to(other_gradients)}) {
      add([&](int j) { return std::abs(moved[j] - returned[j]); });
    }
  }
  return errors;
}

Coordinates OptimiserRun::answer_to(const Task& other) const {
  const double largest = precision_of(gate_).largest;
  for (const Coordinates& g : other.gradients) {
    discard_unless_within(largest, g);
  }
  Trial::current().charge(work_);
  Coordinates answer = perform(gate_, other).returned;
  discard_unless_within(largest, answer);
  return answer;
}

template <LemmaScalar S>
Task task_of(const Gate& gate, const Script<S>& script) {
  return std::visit(
      [&]<class T>(Adapter<T>) {
        return narrowed<T>(gate.methods, script, precision_of(gate).largest);
      },
      gate.adapter);
}

template <LemmaScalar S>
long work_to_run(const Script<S>& script) {
  // Intervals do not make this work any dearer.
  return is_reported<S>
             ? 1
             : work_per_coordinate * std::ssize(script.gradients) * (2 + script.x0.size());
}

template <LemmaScalar S>
sgd::Vector<S> judged(const OptimiserRun& run, sgd::Vector<S> exact) {
  if (run.departure().is_rounding()) {
    return exact;
  }
  // No claim can speak of a point that is not finite, and the comparison with the method reports
  // it.
  discard_unless_within(std::numeric_limits<double>::max(), run.returned);
  sgd::Vector<S> point = exact;
  for (int j = 0; j < point.size(); ++j) {
    point[j] = sgd::ScalarTraits<S>::from_double(run.returned[j]);
  }
  if constexpr (std::same_as<S, Interval>) {
    const Coordinates errors = run.rounding();
    discard_unless_within(std::numeric_limits<double>::max(), errors);
    for (int j = 0; j < point.size(); ++j) {
      // The gradients were taken at earlier enclosures, whose doubt the exact point has carried on.
      const double inherited = abs(exact[j] - S::from_double(exact[j].midpoint())).upper_end();
      // Doubled, since a claim may set it against a point that counted as exact.
      const S radius = S::from_double(2 * errors[j] + inherited);
      point[j] = S::hull(point[j] - radius, point[j] + radius);
    }
  }
  return point;
}

std::vector<int> components_asked(const Gate& gate, const Workload& workload) {
  Task task{workload, {.rate = 1}, {0}};
  for (const Method method : gate.methods) {
    for (const auto& [name, range] : method->parameters) {
      range == Parameter::steps ? task.tuning.set_steps(name, 1)
                                : task.tuning.set(name, range == Parameter::above_one ? 2 : 0.5);
    }
  }
  return perform(gate, task).asked;
}

template Task task_of(const Gate&, const Script<double>&);
template Task task_of(const Gate&, const Script<Interval>&);
template long work_to_run(const Script<double>&);
template long work_to_run(const Script<Interval>&);
template sgd::Vector<double> judged(const OptimiserRun&, sgd::Vector<double>);
template sgd::Vector<Interval> judged(const OptimiserRun&, sgd::Vector<Interval>);

}  // namespace sgdcheck
