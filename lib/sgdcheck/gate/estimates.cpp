#include "sgdcheck/gate/estimates.hpp"

#include "sgdcheck/method/reference.hpp"
#include "sgdcheck/number/rounded.hpp"

namespace sgdcheck {

Estimate estimate_of(const Rounded& number) {
  const Arithmetic& arithmetic = Rounded::arithmetic;
  return {number.value(), arithmetic.is_in_doubt
                              ? HUGE_VAL
                              : std::max(number.error(), arithmetic.of_tensors.least)};
}

sgd::Vector<Rounded> rounded(const Coordinates& entries) {
  auto vector = sgd::Vector<Rounded>::zero(static_cast<int>(entries.size()));
  for (int j = 0; j < vector.size(); ++j) {
    vector[j] = Rounded::entry(entries[j]);
  }
  return vector;
}

Tuning<Rounded> rounded(const Methods& methods, const Tuning<double>& given) {
  auto tuning = given.converted([](double number) { return Rounded::scalar(number); });
  // Code that works with 1 - beta knows a small beta only as well as it knows 1.
  each_decay_rate(methods, [&](std::string_view name) {
    tuning.set(name, Rounded::scalar(given[name], Rounded::arithmetic.of_scalars.per_operation));
  });
  return tuning;
}

namespace {

// Each original counts in a norm once for every copy, and the sum over all coordinates may lose a
// rounding at each of its terms.
sgd::Vector<Rounded> weights_of(const Tiling& tiling, int originals) {
  const double error_of_sum = tiling.width() * Rounded::arithmetic.of_tensors.per_operation / 64;
  auto weights = sgd::Vector<Rounded>::zero(originals);
  for (int j = 0; j < originals; ++j) {
    const double root = std::sqrt(tiling.count_of(j));
    weights[j] = Rounded::scalar(root, root * error_of_sum);
  }
  return weights;
}

std::vector<Estimate> estimates_of(const sgd::Vector<Rounded>& point) {
  std::vector<Estimate> estimates(point.size());
  std::ranges::transform(point, estimates.begin(), estimate_of);
  return estimates;
}

}  // namespace

Precision precision_of(const Gate& gate) { return precision_of(gate.format()); }

std::vector<std::vector<Estimate>> estimated_path(const Gate& gate, const Task& task,
                                                  const Tiling& tiling,
                                                  const std::vector<int>& asked) {
  const Methods& methods = gate.methods;
  Rounded::arithmetic = {precision_of(gate), precision_of(gate)};
  std::vector<sgd::Vector<Rounded>> gradients(task.gradients.size());
  std::ranges::transform(task.gradients, gradients.begin(),
                         [](const Coordinates& g) { return rounded(g); });
  const Tuning<Rounded> tuning = rounded(methods, task.tuning);
  const auto originals = static_cast<int>(task.x0.size());
  const bool has_weights = methods.has(Stage::clipping) && tiling.width() > originals;
  const auto weights = has_weights ? weights_of(tiling, originals) : sgd::Vector<Rounded>();
  Reference<Rounded> reference(methods, tuning, rounded(task.x0));
  Rounded::arithmetic.is_in_doubt = false;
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

}  // namespace sgdcheck
