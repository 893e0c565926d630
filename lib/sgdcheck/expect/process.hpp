// A process is a state and an update. The same one serves exact trees and sampled paths.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <variant>

#include "sgdcheck/expect/law.hpp"
#include "sgdcheck/expect/on_lanes.hpp"
#include "sgdcheck/lemma/facts.hpp"

namespace sgdcheck {

template <LemmaScalar S, class Value, class Memory = std::monostate>
struct Process {
  // A path shows the value. The memory is whatever else the update needs.
  struct State {
    Value value;
    Memory memory{};
  };

  // Moves the state from time n to time n + 1.
  struct Update : std::function<void(State& state, int n, sgd::Dice<S>& dice)> {
    Update() = default;

    template <class Text>
      requires(!std::same_as<Text, Update>) && std::invocable<Text&, State&, int, sgd::Dice<S>&>
    Update(Text text) : Update::function(text) {
      if constexpr (is_on_lanes<Text> && std::same_as<S, double>) {
        static_assert(Spreadable<Value> && Spreadable<Memory>,
                      "a state on lanes is made of numbers, vectors and arrays of them");
        recorded = std::move(text);
      }
    }

    std::function<void(LaneState<Value, Memory>&, Now, sgd::LaneDice&)> recorded;
  };

  State start;
  Update update;
  // With a name, a counterexample lists the paths of the first tree.
  std::string_view name{};
};

// Doubles overflow where intervals do not, so they only mark the path to be drawn again in those.
void refuse_on_path(double value, int n);
[[noreturn]] void refuse_on_path(const Interval& value, int n);

template <LemmaScalar S, class Value>
void require_finite_on_path(const Value& value, int n) {
  if constexpr (std::same_as<Value, sgd::Vector<S>>) {
    std::ranges::for_each(value, [n](const S& entry) { require_finite_on_path<S>(entry, n); });
  } else if constexpr (std::same_as<Value, S>) {
    if (!sgd::is_finite(value)) {
      refuse_on_path(value, n);
    }
  }
}

// One outcome of a process: X(n) is its value at time n. A sampled path is computed as it is read,
// in constant memory, so an event that is settled early costs little.
template <LemmaScalar S, class Value, class Memory = std::monostate>
class Path {
 public:
  using Source = Process<S, Value, Memory>;
  using State = typename Source::State;

  struct Node {
    State state;
    S probability;
    int parent;
  };

  // The path of a tree that ends at nodes[leaf].
  Path(std::shared_ptr<const std::vector<Node>> nodes, int leaf, int horizon)
      : horizon_(horizon), nodes_(std::move(nodes)), lineage_(horizon + 1) {
    for (int n = horizon; n >= 0; --n) {
      lineage_[n] = leaf;
      leaf = (*nodes_)[leaf].parent;
    }
  }

  Path(const Source& process, std::uint64_t seed, int horizon)
      : horizon_(horizon), walk_(std::make_shared<Walk>(process, seed)) {}

  Value operator()(int n) const { return state(n).value; }
  [[nodiscard]] Memory memory(int n) const { return state(n).memory; }

  // On a tree: whether the two paths made the same first n draws.
  [[nodiscard]] bool shares_past(const Path& other, int n) const {
    return lineage_.at(n) == other.lineage_.at(n);
  }

 private:
  struct Walk {
    Walk(const Source& source, std::uint64_t stream)
        : process(source),
          seed(stream),
          dice(stream),
          previous(source.start),
          present(source.start) {}

    const State& at(int n) {
      if (n == time - 1) {
        return previous;
      }
      if (n < time) {
        dice = sgd::RandomDice<S>(seed);
        present = process.start;
        time = 0;
      }
      charge_any_trial(n - time);
      for (; time < n; ++time) {
        if (time == n - 1) {
          previous = present;
        }
        process.update(present, time, dice);
        require_finite_on_path<S>(present.value, time + 1);
      }
      return present;
    }

    const Source& process;
    std::uint64_t seed;
    sgd::RandomDice<S> dice;
    State previous;
    State present;
    int time = 0;
  };

  [[nodiscard]] const State& state(int n) const {
    sgd::require_count("time on a path", n, 0, horizon_);
    return walk_ ? walk_->at(n) : (*nodes_)[lineage_[n]].state;
  }

  int horizon_;
  std::shared_ptr<const std::vector<Node>> nodes_;
  std::vector<int> lineage_;
  std::shared_ptr<Walk> walk_;
};

template <LemmaScalar S, class Branch>
void note_paths(std::string_view name, const Law<S, Branch>& paths, int horizon) {
  constexpr std::size_t most_paths = 4;
  constexpr int most_steps = 12;
  Account& account = Trial::current().outcome().account;
  if (name.empty() || horizon == 0 || std::exchange(account.shows_paths, true)) {
    return;
  }
  for (std::size_t i = 0; i < std::min(paths.values.size(), most_paths); ++i) {
    std::string text = std::string(name) + " = " + show(paths.values[i](0));
    for (int n = 1; n <= std::min(horizon, most_steps); ++n) {
      text += ", " + show(paths.values[i](n));
    }
    text += horizon > most_steps ? ", ..." : "";
    account.facts.push_back(
        paths.values.size() == 1 ? text : text + " with chance " + show(paths.probabilities[i]));
  }
  if (paths.values.size() > most_paths) {
    account.facts.push_back("and " + std::to_string(paths.values.size() - most_paths) +
                            " more paths");
  }
}

// Every path of the process up to time `horizon`, with its probability.
template <LemmaScalar S, class Value, class Memory>
Law<S, Path<S, Value, Memory>> tree(const Process<S, Value, Memory>& process, int horizon) {
  using Branch = Path<S, Value, Memory>;
  Trial& trial = Trial::current();
  if (sgd::require_count("horizon", horizon, 0, max_horizon) >= max_tree_nodes) {
    refuse_tree(horizon, max_tree_nodes - 1);
  }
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
        if (trial.is_too_wide(width, horizon)) {
          refuse_tree(horizon, n);
        }
        // No level is narrower than the one before, so the excess shows early.
        if (level + width * (horizon - n) > max_tree_nodes) {
          refuse_tree(horizon, std::max(n, horizon / 2));
        }
      } while (dice.next());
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
    note_paths(process.name, law, horizon);
    sketch_paths(process.name, static_cast<int>(law.values.size()), horizon,
                 [&](int i) { return law.values[i]; });
  }
  return law;
}

// Appends a number, a truth value as 0 or 1, or each of a range of them.
template <class Reading, class Number>
void append_readings(const Reading& reading, std::vector<Number>& readings) {
  if constexpr (std::ranges::range<Reading>) {
    for (const auto& entry : reading) {
      append_readings(entry, readings);
    }
  } else if constexpr (std::same_as<Reading, Mask>) {
    readings.push_back(select(reading, 1, 0));
  } else {
    readings.push_back(static_cast<Number>(reading));
  }
}

template <LemmaScalar S, class Value, class Memory,
          std::invocable<const Path<S, Value, Memory>&> Observer>
PathQuery query_of(const Process<S, Value, Memory>& process, int horizon,
                   const Observer& observer) {
  const auto shared =
      std::make_shared<const std::pair<Process<S, Value, Memory>, Observer>>(process, observer);
  PathQuery query{sgd::require_count("horizon", horizon, 0, max_horizon),
                  [shared, horizon](std::uint64_t seed, std::vector<double>& readings) {
                    append_readings(
                        shared->second(Path<S, Value, Memory>(shared->first, seed, horizon)),
                        readings);
                  },
                  std::same_as<S, double> ? Helpers::allowed : Helpers::none};
  if constexpr (std::same_as<S, double> && is_on_lanes<Observer> && Spreadable<Value> &&
                Spreadable<Memory>) {
    if (process.update.recorded) {
      query.record = [shared] {
        const auto& [start, update, name] = shared->first;
        std::vector<Lanes> readings;
        append_readings(
            shared->second(LanePath<Value, Memory>(start.value, start.memory, update.recorded)),
            readings);
        return readings;
      };
    }
  }
  return query;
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
    if (Trial::current().conditions().sketching &&
        Trial::current().conditions().paths_per_fan == 0) {
      sketch_paths(process.name, most_sketched_paths, horizon, [&](int i) {
        return Path<S, Value, Memory>(process, sgd::split_seed(0, i), horizon);
      });
    }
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
