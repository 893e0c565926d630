// Plans that another process carries out.
#pragma once

#include "sgdcheck/gate/channel.hpp"
#include "sgdcheck/gate/plans/subject.hpp"

namespace sgdcheck {

// The plan goes as {"run": plan}. Back come its ending as JSON, and then the paths and any
// gradients as one block of doubles. Nothing comes back once the other process has gone.
std::optional<Trace> run_over(Channel& channel, const Plan& plan);

// The other end, until the channel closes.
void serve_plans(Channel& channel, const Subject& subject);

}  // namespace sgdcheck
