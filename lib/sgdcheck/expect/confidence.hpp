// One-sided confidence limits: exact ones on a probability, and ones on a mean that has a floor.
#pragma once

#include <optional>
#include <span>

namespace sgdcheck {

// The level of each test that can refute. A run makes at most a million of them.
inline constexpr double refuting_level = 1e-15;

// The one-sided Clopper-Pearson limit: the true probability is below it with chance <= level.
double lower_limit(int hits, int paths, double level);

// Whether the counts reject the bound at the level.
bool rejects(int hits, int paths, double bound, double level);

// A number of paths, if any up to `most`, at which an observed `frequency` rejects the bound at
// the refuting level.
std::optional<int> paths_to_reject(double frequency, double bound, int most);

// The mean of a non-negative variable is below this with chance <= level, whatever its law.
double lower_limit_of_mean(std::span<const double> draws, double level);

}  // namespace sgdcheck
