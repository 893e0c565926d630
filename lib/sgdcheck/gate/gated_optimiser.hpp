// A gate's adapter, as the optimiser that takes the steps of a lemma.
#pragma once

#include "sgdcheck/gate/job.hpp"
#include "sgdcheck/lemma/lemma.hpp"

namespace sgdcheck {

class GatedOptimiser final : public OutsideOptimiser {
 public:
  explicit GatedOptimiser(const Gate& adapted) : gate(adapted) {}

  [[nodiscard]] const Methods& methods() const override { return gate.methods; }
  [[nodiscard]] OutsideSteps<double> start(const OutsideRun<double>& run) const override;
  [[nodiscard]] OutsideSteps<Interval> start(const OutsideRun<Interval>& run) const override;

  Gate gate;
};

}  // namespace sgdcheck
