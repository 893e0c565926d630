// Draws the paths of one query: on lanes if it can be recorded, and otherwise one by one.
#pragma once

#include <memory>
#include <string>

#include "sgdcheck/paths/one_by_one.hpp"
#include "sgdcheck/paths/recording.hpp"

namespace sgdcheck {

namespace simd {
struct PhasedProgram;
}

// A process, and what is read from each of its paths.
struct PathQuery {
  int horizon = 0;
  PathReader read{};
  Helpers helpers = Helpers::allowed;
  // Writes the same to the current recording, and returns the readings. It may be empty.
  std::function<std::vector<Lanes>()> record{};
};

class PathSampler {
 public:
  // `paths` is about how many will be drawn. A few short ones do not repay recording.
  PathSampler(const PathQuery& query, int paths);

  // How many paths this much work pays for, if none ends early.
  [[nodiscard]] long paths_within(long work) const;
  // Charges its work to the running trial, if there is one.
  [[nodiscard]] Readings draw(const PathRange& paths) const;
  // Empty if they are drawn on lanes.
  [[nodiscard]] const std::string& why_one_by_one() const { return why_one_by_one_; }

 private:
  const PathQuery& query_;
  std::shared_ptr<const simd::PhasedProgram> phased_;
  std::string why_one_by_one_;
};

}  // namespace sgdcheck
