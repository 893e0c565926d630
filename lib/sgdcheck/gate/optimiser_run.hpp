// Runs a gated optimiser on scripted gradients, and holds it to the reference.
#pragma once

#include <cmath>

#include "sgdcheck/gate/estimates.hpp"
#include "sgdcheck/gate/script.hpp"

namespace sgdcheck {

// The coordinate that is farthest from where it should be, for what rounding allows there.
struct Departure {
  double distance = 0;
  double allowance = HUGE_VAL;
  int coordinate = 0;
  double found = 0;
  double due = 0;
  bool is_on_the_way = false;  // at a point that it asked about, and not the one that it returned

  [[nodiscard]] bool is_rounding() const { return distance <= allowance; }
  [[nodiscard]] double share_of_allowance() const { return distance / allowance; }
};

class OptimiserRun : public Transcript {
 public:
  // Copies the task's coordinates up to the width. Each run of the optimiser costs `work`.
  OptimiserRun(const Gate& gate, const Task& task, int width, long work);

  [[nodiscard]] const Tiling& tiling() const { return tiling_; }
  // At the full width.
  [[nodiscard]] const Task& task() const { return task_; }

  // Of each point that it asked about, and the one that it returned, from the method's.
  [[nodiscard]] Departure departure() const;
  // Of its answer from another that should be the same but for rounding.
  [[nodiscard]] Departure departure_from(const Coordinates& other) const;
  // How far rounding may have moved each coordinate of its answer, even if it is not the method.
  [[nodiscard]] Coordinates rounding() const;

  // Of the same optimiser. Discards the case if a number is too large for its scalar.
  [[nodiscard]] Coordinates answer_to(const Task& other) const;

 private:
  [[nodiscard]] Coordinates rounding_of_method() const;

  Gate gate_;
  Tiling tiling_;
  Task task_;
  long work_;
  std::vector<std::vector<Estimate>> path_;  // the method's
};

// Discards the case if its numbers are too large for the optimiser's scalar.
template <LemmaScalar S>
Task task_of(const Gate& gate, const Script<S>& script);

template <LemmaScalar S>
long work_to_run(const Script<S>& script);

// At the script's own width.
template <LemmaScalar S>
OptimiserRun run_optimiser(const Gate& gate, const Script<S>& script) {
  return {gate, task_of(gate, script), script.x0.size(), work_to_run(script)};
}

// The point that claims are about. It is the exact one unless the optimiser is off by more than
// rounding, so only code that is not the method can break one of the method's lemmas. Otherwise it
// encloses all that is within rounding of the optimiser's answer, so rounding cannot break one.
template <LemmaScalar S>
sgd::Vector<S> judged(const OptimiserRun& run, sgd::Vector<S> exact);

// The components that the optimiser asks for when every gradient is zero.
std::vector<int> components_asked(const Gate& gate, const Workload& workload);

}  // namespace sgdcheck
