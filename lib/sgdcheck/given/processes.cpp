#include "sgdcheck/given/processes.hpp"

#include <fmt/format.h>

#include "sgdcheck/given/checker.hpp"
#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/hypotheses.hpp"

namespace sgdcheck {
namespace {

enum class Motion { jumps, steps, factors };

// Seven cells give every node of a three-step tree a rule of its own.
constexpr int most_scalar_cells = 7;
constexpr int most_vector_cells = 3;
constexpr int steps_described = 2;

template <sgd::Scalar S, class Value>
struct Rule {
  Value down;
  Value up;
  S share;  // of the largest chance of `up` that the hypotheses allow
};

// One part of the rule of a cell.
template <class Rule, sgd::Index I, class Part>
decltype(auto) part_of(const std::vector<Rule>& rules, const I& cell, Part Rule::* part) {
  return among(cell, std::ssize(rules), [&](int k) -> const Part& { return rules[k].*part; });
}

template <sgd::Index I, class Truth>
I next_cell(const I& cell, const Truth& up, int cells) {
  const auto after = [&](int turn) {
    return among(cell, cells, [&](int k) { return (2 * k + turn) % cells; });
  };
  return select(up, after(2), after(1));
}

template <sgd::Scalar T>
struct Move {
  T low;
  T high;
  T chance_of_high;
};

// The hypotheses that each move meets by construction.
struct Limits {
  bool is_nonnegative;
  bool is_supermartingale;
};

template <sgd::Scalar T>
Move<T> plan_move(const T& y, const Rule<T, T>& rule, Motion motion, Limits limits) {
  T down = rule.down;
  T up = rule.up;
  if (motion == Motion::steps) {
    down = y - down;
    up = y + up;
  } else if (motion == Motion::factors) {
    down *= y;
    up *= y;
  }
  T low = min(down, up);
  const T high = max(down, up);
  low = limits.is_nonnegative ? max(low, 0) : low;
  if (!limits.is_supermartingale) {
    return {low, high, rule.share};
  }
  low = min(low, y);
  const auto rises = high > y;
  return {low, high, rule.share * select(rises, y - low, T(1)) / select(rises, high - low, T(1))};
}

// A sampled case has no tree of its own, and the start of one says more than the automaton does.
template <LemmaScalar S, class Value>
void describe(const Process<S, Value, int>& process) {
  if (is_reported<S> && Trial::current().conditions().regime == Regime::sampled) {
    tree(process, steps_described);
  }
}

std::string check(const Process<Interval, Interval, int>& process, const ProcessRules& rules) {
  constexpr int depth = 3;
  const auto paths = tree(process, depth);
  for (const auto& Y : paths) {
    for (int n = 0; n < depth; ++n) {
      const auto next = [n](const auto& path) { return path(n + 1); };
      const auto [small, large] =
          rules.on_step({Y(n), Y(n + 1), conditional_mean(paths, n, Y, next)});
      std::string problem = unless_at_most(small, large, rules.formula);
      if (!problem.empty()) {
        return problem;
      }
    }
  }
  return {};
}

}  // namespace

template <LemmaScalar S>
Process<S, S, int> draw_scalar_process(Name name, const ProcessHypotheses& stated) {
  const ProcessHypotheses kept = stated.kept_for(name);
  const Limits limits{kept.has(nonnegative), kept.has(supermartingale)};
  const Domain values = limits.is_nonnegative ? Domain::nonnegative() : Domain::real();
  const auto motion = choose_option<Motion>(
      member(name, "motion"),
      {{"jumps", Motion::jumps}, {"steps", Motion::steps}, {"factors", Motion::factors}});
  std::vector<Rule<S, S>> rules(choose_count(member(name, "cells"), 1, most_scalar_cells));
  const S start = choose_number<S>(member(name, "start"), values);
  for (int cell = 0; cell < std::ssize(rules); ++cell) {
    const Name rule = indexed(name, cell);
    rules[cell] = {choose_number<S>(member(rule, "down"), values),
                   choose_number<S>(member(rule, "up"), values),
                   choose_number<S>(member(rule, "share"), Domain::share())};
  }
  Process<S, S, int> process{
      {start},
      on_lanes([=](auto& state, auto /*n*/, auto& dice) {
        using T = decltype(state.value);
        const Rule<T, T> rule{part_of(rules, state.memory, &Rule<S, S>::down),
                              part_of(rules, state.memory, &Rule<S, S>::up),
                              part_of(rules, state.memory, &Rule<S, S>::share)};
        const Move<T> move = plan_move(state.value, rule, motion, limits);
        const auto up = dice.coin(move.chance_of_high);
        state = {select(up, move.high, move.low), next_cell(state.memory, up, std::ssize(rules))};
      }),
      name};
  if constexpr (is_reported<S>) {
    describe(process);
    for (const ProcessRules* stated_rules : kept) {
      Trial::current().add_checker(member(name, stated_rules->name), [=] {
        return check({process.start, process.update}, *stated_rules);
      });
    }
  }
  return process;
}

template <LemmaScalar S>
Process<S, sgd::Vector<S>, int> draw_vector_process(Name name, int dimension) {
  using Vector = sgd::Vector<S>;
  const auto motion = choose_option<Motion>(member(name, "motion"),
                                            {{"jumps", Motion::jumps}, {"steps", Motion::steps}});
  std::vector<Rule<S, Vector>> rules(choose_count(member(name, "cells"), 1, most_vector_cells));
  const Vector start = choose_vector<S>(member(name, "start"), dimension);
  for (int cell = 0; cell < std::ssize(rules); ++cell) {
    const Name rule = indexed(name, cell);
    rules[cell] = {choose_vector<S>(member(rule, "down"), dimension),
                   choose_vector<S>(member(rule, "up"), dimension),
                   choose_number<S>(member(rule, "share"), Domain::share())};
  }
  const auto update = on_lanes([=](auto& state, auto /*n*/, auto& dice) {
    const auto up = dice.coin(part_of(rules, state.memory, &Rule<S, Vector>::share));
    const auto drawn = select(up, part_of(rules, state.memory, &Rule<S, Vector>::up),
                              part_of(rules, state.memory, &Rule<S, Vector>::down));
    state = {motion == Motion::jumps ? drawn : state.value + drawn,
             next_cell(state.memory, up, std::ssize(rules))};
  });
  Process<S, Vector, int> process{{start}, update, name};
  describe(process);
  return process;
}

template Process<double, double, int> draw_scalar_process(Name, const ProcessHypotheses&);
template Process<Interval, Interval, int> draw_scalar_process(Name, const ProcessHypotheses&);
template Process<double, sgd::Vector<double>, int> draw_vector_process(Name, int);
template Process<Interval, sgd::Vector<Interval>, int> draw_vector_process(Name, int);

}  // namespace sgdcheck
