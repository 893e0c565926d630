// Sizes past which a lemma is refused. The limit on dimension is sgd::max_dimension.
#pragma once

namespace sgdcheck {

inline constexpr int max_tree_nodes = 100'000;
// Of all the paths that stand in for one tree.
inline constexpr int max_sampled_steps = 250'000;
inline constexpr int max_horizon = 10'000'000;
inline constexpr int max_sequence_length = 1'000;
// Drawn numbers lie within this factor of 1, or are zero.
inline constexpr double max_magnitude = 1e9;

}  // namespace sgdcheck
