#include "sgdcheck/paths/sampler.hpp"

#include <algorithm>

#include "sgdcheck/paths/blocks.hpp"
#include "sgdcheck/paths/flags.hpp"
#include "sgdcheck/paths/settings.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

constexpr long steps_worth_recording = 4'000;
constexpr long work_per_node = 6;

// Flags raised before the paths belong to the lemma's body.
void take_earlier_flags() {
  if (Trial::running() != nullptr) {
    Trial::current().outcome().made_nan |= std::fetestexcept(FE_INVALID) != 0;
  }
  left_the_finite();
}

}  // namespace

PathSettings& path_settings() {
  static PathSettings settings;
  return settings;
}

PathSampler::PathSampler(const PathQuery& query, int paths) : query_(query) {
  if (!query.record) {
    why_one_by_one_ = "the update or the observer is not marked on_lanes";
    return;
  }
  if (1L * paths * query.horizon < steps_worth_recording) {
    why_one_by_one_ = "the paths are few and short";
    return;
  }
  take_earlier_flags();
  try {
    const Recording recording(query.horizon);
    phased_ = std::make_shared<const simd::PhasedProgram>(recording, query.record());
    charge_any_trial(work_per_node * phased_->nodes);
  } catch (const std::exception& refusal) {
    // If the fault is real, a path of its own will meet it too.
    why_one_by_one_ = refusal.what();
  }
  if (left_the_finite()) {
    phased_ = nullptr;
    why_one_by_one_ = "a constant is not finite";
  }
}

long PathSampler::paths_within(long work) const {
  if (!phased_) {
    return work / std::max(query_.horizon, 1);
  }
  return static_cast<long>(work / work_per_block(*phased_)) * simd::lanes_per_block;
}

Readings PathSampler::draw(const PathRange& paths) const {
  take_earlier_flags();
  Readings readings = phased_ ? draw_on_lanes(*phased_, paths)
                              : Readings{.ends = std::vector<PathEnd>(paths.count)};
  draw_one_by_one(query_.read, paths, query_.helpers, readings);
  charge_any_trial(readings.work);
  return readings;
}

}  // namespace sgdcheck
