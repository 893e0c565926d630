// One run that a gate asks of an optimiser.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <variant>
#include <vector>

#include "sgdcheck/method/method.hpp"
#include "sgdcheck/number/format.hpp"

namespace sgdcheck {

template <class T>
concept GateScalar = std::same_as<T, double> || std::same_as<T, float>;

struct Workload {
  int steps = 1;
  int components = 1;
  int batch = 1;                     // components drawn for each step
  std::vector<int> microbatches{1};  // sizes that add up to `components`
  std::uint32_t seed = 0;            // for the optimiser's own random numbers
};

template <GateScalar T>
class Job : public Tuning<T>, public Workload {
 public:
  using Point = std::vector<T>;
  // Of the components from `first` to before `end`.
  using MeanGradient = std::function<Point(int first, int end, std::span<const T> x)>;

  Job(const Tuning<T>& tuning, Workload workload, Point start, MeanGradient answer)
      : Tuning<T>(tuning),
        Workload(std::move(workload)),
        x0(std::move(start)),
        answer_(std::move(answer)) {}

  // Of the mean of all components.
  [[nodiscard]] Point gradient(std::span<const T> x) const { return answer_(0, components, x); }
  [[nodiscard]] Point gradient(int component, std::span<const T> x) const {
    return answer_(component, component + 1, x);
  }

  Point x0;

 private:
  MeanGradient answer_;
};

// Does the job and returns the optimiser's answer.
template <GateScalar T>
using Adapter = std::vector<T> (*)(const Job<T>& job);

struct Gate {
  using AnyAdapter = std::variant<Adapter<double>, Adapter<float>>;

  Methods methods;
  AnyAdapter adapter;

  [[nodiscard]] Format format() const {
    return std::holds_alternative<Adapter<double>>(adapter) ? Format::float64 : Format::float32;
  }
};

}  // namespace sgdcheck
