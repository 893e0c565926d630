// Draws the paths of one sampled claim, as the trial's Sampling asks.
#pragma once

#include "sgdcheck/paths/sampler.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

// The paths that count against a claim. A lower bound on an event is an upper bound on its absence.
enum class Hit { event, absence };

// Fills in the sample, standing and margin of P(hit) <= bound.
void sample_claim(Observation& seen, double bound, const PathQuery& event, Hit hit);

}  // namespace sgdcheck
