// The law of a process's paths: all of them while they are few, and a sample beyond that.
#pragma once

#include "sgdcheck/expect/process.hpp"

namespace sgdcheck {

// Adds the paths to the facts, the likeliest first, with those that read alike as one.
void note_paths(std::string_view name, const std::vector<Interval>& probabilities, int horizon,
                const std::function<std::string(std::size_t path, int n)>& value_at);

// The method of given.paths is dear to keep, and of use only to its own next step.
template <class Memory>
inline constexpr bool is_method = requires(Memory memory) { memory.target_type(); };

// Trees up to this depth are walked even in a case that samples.
inline constexpr int deepest_short_tree = 4;

template <LemmaScalar S, class Value, class Memory>
Law<S, Path<S, Value, Memory>> sampled_tree(const Process<S, Value, Memory>& process, int horizon,
                                            int paths) {
  using Branch = Path<S, Value, Memory>;
  Trial& trial = Trial::current();
  if (1L * paths * horizon > max_sampled_steps) {
    refuse_tree(horizon, max_sampled_steps / paths);
  }
  const std::uint64_t seed = trial.next_sample_seed(std::same_as<S, Interval>);
  const int drawn = trial.conditions().means == Means::undrawn ? 0 : paths;
  const auto nodes = std::make_shared<std::vector<typename Branch::Node>>();
  nodes->reserve(1 + 1L * drawn * horizon);
  nodes->push_back({process.start, 1, -1});
  Law<S, Branch> law{.values = {}, .probabilities = {}, .is_sampled = true};
  for (int path = 0; path < drawn; ++path) {
    const OnSampledPaths drawing;
    const std::unique_ptr<sgd::Dice<S>> dice = dice_for<S>(seed, path, 0);
    auto state = process.start;
    for (int n = 0; n < horizon; ++n) {
      process.update(state, n, *dice);
      const int parent = n == 0 ? 0 : static_cast<int>(nodes->size()) - 1;
      nodes->push_back({{state.value, is_method<Memory> ? Memory{} : state.memory}, 1, parent});
    }
    trial.charge(horizon);
    law.sample.emplace_back(nodes, static_cast<int>(nodes->size()) - 1, horizon);
  }
  trial.outcome().sampled_horizon = std::max(trial.outcome().sampled_horizon, horizon);
  if constexpr (is_reported<S>) {
    trial.outcome().account.shows_paths = true;
    law.values.push_back(Branch::any(nodes, horizon));
    law.probabilities.push_back(Interval::hull(0, 1));
  } else {
    show_paths(process.name, paths, horizon, [&](int i) { return law.sample[i]; });
    law.values = std::exchange(law.sample, {});
    law.probabilities.assign(paths, 1.0 / paths);
  }
  return law;
}

template <LemmaScalar S, class Value, class Memory>
Law<S, Path<S, Value, Memory>> listed_tree(const Process<S, Value, Memory>& process, int horizon) {
  using Branch = Path<S, Value, Memory>;
  Trial& trial = Trial::current();
  const auto nodes = std::make_shared<std::vector<typename Branch::Node>>();
  nodes->reserve(16);
  nodes->push_back({process.start, 1, -1});
  ScriptedDice<S> dice;
  int level = 0;
  for (int n = 0; n < horizon; ++n) {
    const auto level_end = static_cast<int>(nodes->size());
    for (int parent = std::exchange(level, level_end); parent < level_end; ++parent) {
      do {
        auto state = (*nodes)[parent].state;
        process.update(state, n, dice);
        nodes->push_back(
            {std::move(state), (*nodes)[parent].probability * dice.probability(), parent});
        trial.charge(2);
        const long width = std::ssize(*nodes) - level;
        trial.outcome().has_wide_law |= n == 0 && width > usual_allowance.leaves;
        if (trial.is_too_wide(width, horizon)) {
          refuse_tree(horizon, n);
        }
        // No level is narrower than the one before, so the excess shows early.
        if (level + width * (horizon - n) > max_tree_nodes) {
          refuse_tree(horizon, std::max(n, horizon / 2));
        }
      } while (dice.next());
      if constexpr (is_method<Memory>) {
        (*nodes)[parent].state.memory = {};
      }
    }
  }
  Law<S, Branch> law;
  law.values.reserve(nodes->size() - level);
  law.probabilities.reserve(nodes->size() - level);
  for (int leaf = level; leaf < std::ssize(*nodes); ++leaf) {
    law.values.emplace_back(nodes, leaf, horizon);
    law.probabilities.push_back((*nodes)[leaf].probability);
  }
  trial.charge(2 + std::ssize(law.values) * horizon);
  trial.outcome().leaves = std::max<int>(trial.outcome().leaves, std::ssize(law.values));
  if constexpr (is_reported<S> && requires(const Value& value) { show(value); }) {
    note_paths(process.name, law.probabilities, horizon,
               [&](std::size_t i, int n) { return show(law.values[i](n)); });
    show_paths(process.name, static_cast<int>(law.values.size()), horizon,
               [&](int i) { return law.values[i]; });
  }
  return law;
}

// Every path of the process up to time `horizon`, with its probability.
template <LemmaScalar S, class Value, class Memory>
Law<S, Path<S, Value, Memory>> tree(const Process<S, Value, Memory>& process, int horizon) {
  Trial& trial = Trial::current();
  if (sgd::require_count("horizon", horizon, 0, max_horizon) >= max_tree_nodes) {
    refuse_tree(horizon, max_tree_nodes - 1);
  }
  if (horizon > deepest_short_tree && trial.paths_to_sample() > 0) {
    return sampled_tree(process, horizon, trial.paths_to_sample());
  }
  try {
    return listed_tree(process, horizon);
  } catch (const Continuum&) {
    return sampled_tree(process, horizon,
                        trial.paths_through_continuum(usual_paths_through_a_continuum));
  }
}

// The chance of an event of the path up to `horizon`: summed over the tree in the exact regime,
// and tested on paths in the sampled one.
template <LemmaScalar S, class Value, class Memory,
          std::predicate<const Path<S, Value, Memory>&> Event>
Probability<S> P(const Process<S, Value, Memory>& process, int horizon, const Event& event) {
  if (Trial::current().conditions().regime == Regime::exact) {
    return P(tree(process, horizon), event);
  }
  sgd::require_count("horizon", horizon, 0, max_horizon);
  if constexpr (!is_reported<S>) {
    show_paths(process.name, sgd::no_limit, horizon, [&](int i) {
      return Path<S, Value, Memory>(process, sgd::split_seed(0, i), horizon);
    });
  }
  return Probability<S>::of_paths(query_of(process, horizon, event));
}

// E_n Z on the given path: the mean of Z over the paths of the tree that share its first n draws.
template <LemmaScalar S, class Branch, std::invocable<const Branch&> Variable>
S conditional_mean(const Law<S, Branch>& paths, int n, const Branch& path, const Variable& Z) {
  const auto alike = [&](const Branch& other) { return other.shares_past(path, n); };
  return E(paths, [&](const Branch& other) { return alike(other) ? S(Z(other)) : S(0); }) /
         E(paths, alike);
}

}  // namespace sgdcheck
