// Any run that a gated optimiser could be asked for. Invariants are stated about it.
#pragma once

#include "sgdcheck/gate/gated_optimiser.hpp"
#include "sgdcheck/gate/optimiser_run.hpp"
#include "sgdcheck/given/given.hpp"

namespace sgdcheck {

// The optimiser that an invariant is about.
template <LemmaScalar S>
const Gate& gate_of(const Given<S>& given) {
  return dynamic_cast<const GatedOptimiser&>(*given.outside_optimiser()).gate;
}

// Sizes and a seed.
template <LemmaScalar S>
Workload given_workload(Given<S>& given);

// The chance, over its seeds, that the optimiser asks for each of these components at its step.
template <LemmaScalar S>
Probability<S> chance_of_draws(const Gate& gate, int components,
                               const std::vector<std::pair<int, int>>& steps_and_components);

// The same steps, with the components that the optimiser asks for there on most of some fixed
// seeds.
std::vector<std::pair<int, int>> likeliest_draws(
    const Gate& gate, int components, std::vector<std::pair<int, int>> steps_and_components);

// How many of a case's widths are tried: all of them, or the last and the others only if it fails.
enum class Sweep { every_width, last_width };

// The two sides of a claim that something holds but for rounding.
template <LemmaScalar S>
struct Gap {
  S distance;
  S rounding;
};

template <LemmaScalar S>
struct Experiment : Script<S> {
  // Each gradient is a free choice, unless the invariant will supply them.
  enum class Gradients { free, zero };

  explicit Experiment(Given<S>& given, Gradients choice = Gradients::free);

  // Chooses the case's widths, and runs the optimiser at each until `passes` is false. So the last
  // call is at the least width that fails. An invariant calls this or `gap`, and only once.
  void try_widths(Sweep sweep, const std::function<bool(const OptimiserRun&)>& passes) const;
  // The worst departure over the widths. A counterexample says where the due value came from.
  [[nodiscard]] Gap<S> gap(Sweep sweep, std::string_view source_of_due,
                           const std::function<Departure(const OptimiserRun&)>& measure) const;

  // The optimiser's answer at the case's own width, judged. A counterexample shows it by the name.
  [[nodiscard]] sgd::Vector<S> result(std::string_view name = "it returns") const;
  // From the method, at the case's own width.
  [[nodiscard]] Departure departure() const { return run_optimiser<S>(gate, *this).departure(); }

  Gate gate;
};

}  // namespace sgdcheck
