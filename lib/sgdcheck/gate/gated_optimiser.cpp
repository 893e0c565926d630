#include "sgdcheck/gate/gated_optimiser.hpp"

#include "sgdcheck/gate/optimiser_run.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

// The optimiser owns its loop, so each step runs it again on all the gradients so far.
template <LemmaScalar S>
OutsideSteps<S> steps_of(const Gate& gate, const OutsideRun<S>& run) {
  // A lemma that is not about clipping relies on a radius that its gradients never reach.
  const bool has_idle_radius = gate.methods.has(Stage::clipping) && !run.about.has(Stage::clipping);
  return [&gate, has_idle_radius, script = Script<S>{{.steps = 0}, run.tuning, run.x0}](
             const sgd::Vector<S>& g, const sgd::Vector<S>& exact) mutable {
    if (has_idle_radius && sgd::surely_less(script.tuning.clip, norm(g))) {
      Trial::current().discard();
    }
    ++script.steps;
    script.gradients.push_back(g);
    return judged(run_optimiser(gate, script), exact);
  };
}

}  // namespace

OutsideSteps<double> GatedOptimiser::start(const OutsideRun<double>& run) const {
  return steps_of(gate, run);
}

OutsideSteps<Interval> GatedOptimiser::start(const OutsideRun<Interval>& run) const {
  return steps_of(gate, run);
}

}  // namespace sgdcheck
