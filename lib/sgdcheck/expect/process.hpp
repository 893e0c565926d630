// A process is a state and an update. The same one serves exact trees and sampled paths.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <variant>

#include "sgdcheck/expect/anything.hpp"
#include "sgdcheck/expect/law.hpp"
#include "sgdcheck/expect/on_lanes.hpp"
#include "sgdcheck/trial/facts.hpp"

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

  // Encloses every path from the first of the nodes.
  static Path any(std::shared_ptr<const std::vector<Node>> nodes, int horizon) {
    Path path(std::move(nodes), 0, 0);
    path.horizon_ = horizon;
    path.is_any_ = true;
    return path;
  }

  Value operator()(int n) const { return read(n, &State::value); }
  [[nodiscard]] Memory memory(int n) const { return read(n, &State::memory); }

  // On a tree: whether the two paths made the same first n draws.
  [[nodiscard]] bool shares_past(const Path& other, int n) const {
    if (is_any_) {
      Undecided::raise();
    }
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

  template <class Part>
  [[nodiscard]] Part read(int n, Part State::* part) const {
    sgd::require_count("time on a path", n, 0, horizon_);
    if constexpr (std::same_as<S, Interval>) {
      if (is_any_ && n > 0) {
        return anything_like(nodes_->front().state.*part);
      }
    }
    return (walk_ ? walk_->at(n) : (*nodes_)[lineage_[n]].state).*part;
  }

  int horizon_;
  bool is_any_ = false;
  std::shared_ptr<const std::vector<Node>> nodes_;
  std::vector<int> lineage_;
  std::shared_ptr<Walk> walk_;
};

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

}  // namespace sgdcheck
