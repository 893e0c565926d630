// Runs an adapter once, in this process, and writes down what it did.
#pragma once

#include "sgdcheck/gate/job.hpp"

namespace sgdcheck {

// Of any width, unlike an sgd::Vector.
using Coordinates = std::vector<double>;

// A job with its gradients. The numbers are rounded to the optimiser's scalar as it gets them.
struct Task : Workload {
  Tuning<double> tuning{.rate = 1};
  Coordinates x0{};
  std::vector<Coordinates> gradients{};  // by step, and then by component; zero past the end
};

// Calls visit(name) for each parameter of the methods that is a decay rate.
template <std::invocable<std::string_view> Visit>
void each_decay_rate(const Methods& methods, const Visit& visit) {
  for (const Method method : methods) {
    for (const Parameter& parameter : method->parameters) {
      if (parameter.range == Parameter::decay_rate) {
        visit(parameter.name);
      }
    }
  }
}

struct Transcript {
  struct Query {
    int step = 0;
    Coordinates x;
  };

  std::vector<Query> queries;  // by step
  // The components, by step; a full gradient counts as all of them. Those of one step are sorted,
  // since threads may ask in any order.
  std::vector<int> asked;
  Coordinates returned;
};

// Throws std::invalid_argument if the optimiser misuses its job.
Transcript transcribe(const Gate& gate, const Task& task);

inline int gradients_per_step(Methods methods, const Workload& workload) {
  return methods.samples() ? workload.batch : workload.components;
}

}  // namespace sgdcheck
