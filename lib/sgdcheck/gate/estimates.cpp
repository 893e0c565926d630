#include "sgdcheck/gate/estimates.hpp"

#include "sgdcheck/method/reference.hpp"
#include "sgdcheck/number/rounded.hpp"

namespace sgdcheck {
namespace {

template <GateScalar T>
sgd::Vector<Rounded<T>> rounded(const Coordinates& entries) {
  auto vector = sgd::Vector<Rounded<T>>::zero(static_cast<int>(entries.size()));
  for (int j = 0; j < vector.size(); ++j) {
    vector[j] = Rounded<T>::result(entries[j]);
  }
  return vector;
}

template <GateScalar T>
Tuning<Rounded<T>> rounded(const Methods& methods, const Tuning<double>& given) {
  auto tuning = given.converted([](double number) { return Rounded<T>::result(number); });
  // Code that works with 1 - beta knows a small beta only as well as it knows 1.
  each_decay_rate(methods, [&](std::string_view name) {
    tuning.set(name, Rounded<T>::result(given[name], Rounded<T>::per_operation));
  });
  return tuning;
}

// Each original counts in a norm once for every copy, and the sum over all coordinates may lose a
// rounding at each of its terms.
template <GateScalar T>
sgd::Vector<Rounded<T>> weights_of(const Tiling& tiling, int originals) {
  const double error_of_sum = tiling.width() * (std::numeric_limits<T>::epsilon() / 2.0);
  auto weights = sgd::Vector<Rounded<T>>::zero(originals);
  for (int j = 0; j < originals; ++j) {
    const double root = std::sqrt(tiling.count_of(j));
    weights[j] = Rounded<T>::result(root, root * error_of_sum);
  }
  return weights;
}

template <GateScalar T>
std::vector<Estimate> estimates_of(const sgd::Vector<Rounded<T>>& point) {
  std::vector<Estimate> estimates(point.size());
  std::ranges::transform(point, estimates.begin(), [](const Rounded<T>& entry) {
    return Estimate{entry.value(), std::max(entry.error(), std::numeric_limits<double>::min())};
  });
  return estimates;
}

template <GateScalar T>
std::vector<std::vector<Estimate>> path_in(Methods methods, const Task& task, const Tiling& tiling,
                                           const std::vector<int>& asked) {
  std::vector<sgd::Vector<Rounded<T>>> gradients(task.gradients.size());
  std::ranges::transform(task.gradients, gradients.begin(),
                         [](const Coordinates& g) { return rounded<T>(g); });
  const Tuning<Rounded<T>> tuning = rounded<T>(methods, task.tuning);
  const auto originals = static_cast<int>(task.x0.size());
  const bool has_weights = methods.has(Stage::clipping) && tiling.width() > originals;
  const auto weights = has_weights ? weights_of<T>(tiling, originals) : sgd::Vector<Rounded<T>>();
  Reference<Rounded<T>> reference(methods, tuning, rounded<T>(task.x0));
  std::vector<std::vector<Estimate>> path;
  path.reserve(task.steps + 1);
  for (int step = 0; step < task.steps; ++step) {
    path.push_back(estimates_of(reference.point()));
    const auto g = step_gradient(methods, task, gradients, asked, step);
    reference.advance(g, tuning.rate, {}, has_weights ? &weights : nullptr);
  }
  path.push_back(estimates_of(reference.answer()));
  return path;
}

}  // namespace

Precision precision_of(const Gate& gate) {
  return std::visit(
      []<class T>(Adapter<T>) {
        return Precision{Rounded<T>::per_operation, Rounded<T>::largest()};
      },
      gate.adapter);
}

std::vector<std::vector<Estimate>> estimated_path(const Gate& gate, const Task& task,
                                                  const Tiling& tiling,
                                                  const std::vector<int>& asked) {
  return std::visit(
      [&]<class T>(Adapter<T>) { return path_in<T>(gate.methods, task, tiling, asked); },
      gate.adapter);
}

}  // namespace sgdcheck
