#include "sgdcheck/gate/plans/compare.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sgd/dice.hpp"

namespace sgdcheck {
namespace {

// A difference counts only if it stays under each of so many changes of the inputs by a rounding
// error, and is so many times what those changes do to the result.
constexpr int nudges = 4;
constexpr double times_their_effect = 4;

// By step, and then by entry. Both are NaN where nothing is compared.
struct Sides {
  std::vector<double> found;
  std::vector<double> due;

  [[nodiscard]] bool differ(std::size_t k, double allowance) const {
    return std::isfinite(due[k]) && std::isfinite(allowance) &&
           !(std::abs(found[k] - due[k]) <= allowance);
  }
};

bool both_finish(PlanRuns& runs, const Pairing& pairing) {
  return runs.of(pairing.found).ending == Trace::Ending::finished &&
         runs.of(pairing.due).ending == Trace::Ending::finished;
}

Sides sides_of(PlanRuns& runs, const Pairing& pairing, int tensor) {
  const Trace& due = runs.of(pairing.due);
  const int size = pairing.found.tensors[tensor].size();
  Sides sides{runs.of(pairing.found).paths[tensor], {}};
  sides.due.resize(sides.found.size(), NAN);
  for (int k = 0; k < std::ssize(sides.due); ++k) {
    if (const std::optional<Place> other = pairing.counterpart({tensor, 1 + k / size, k % size})) {
      sides.due[k] = value_at(pairing.due, due, *other);
    }
  }
  return sides;
}

// Each step rounds the point, and a move may have gathered a rounding from each step before it.
std::vector<double> rounding_of(const Sides& sides, const TensorPlan& tensor,
                                const Precision& precision, bool has_memory) {
  const std::size_t size = tensor.size();
  std::vector<double> rounding(sides.due.size());
  for (std::size_t entry = 0; entry < size; ++entry) {
    double before = tensor.x0[entry % tensor.x0.size()];
    double longest_move = 0;
    double total = precision.least + precision.per_operation * std::abs(before);
    for (std::size_t k = entry, steps = 1; k < rounding.size(); k += size, ++steps) {
      const double x = sides.due[k];
      longest_move = std::max(longest_move, std::abs(x - std::exchange(before, x)));
      total += precision.per_operation *
               (std::abs(x) + static_cast<double>(has_memory ? steps : 1) * longest_move);
      total = std::abs(x) <= precision.largest ? total + precision.least : HUGE_VAL;
      rounding[k] = total;
    }
  }
  return rounding;
}

Plan nudged(const PlanRuns& runs, Plan plan, std::uint64_t seed) {
  sgd::RandomBits bits(seed);
  const auto nudge = [&](Pattern& numbers) {
    for (double& number : numbers) {
      number *= 1 + runs.precision(plan).per_operation * (bits.below(2) == 0 ? 1 : -1) *
                        (1 + bits.fraction()) / 2;
    }
  };
  for (TensorPlan& tensor : plan.tensors) {
    nudge(tensor.x0);
    std::ranges::for_each(tensor.gradients, nudge);
  }
  // Only downwards, since many a number must stay below 1.
  for (Numbers& numbers : plan.groups) {
    for (const auto& [name, values, is_whole] : runs.subject().knobs) {
      const double share = runs.of_scalars(plan).per_operation * bits.fraction();
      numbers[name] *= is_whole || values.size() == 1 ? 1 : 1 - share;
    }
  }
  return plan;
}

// Adds the most that the nudges have moved each entry so far.
void add_effects(std::vector<double>& allowance, const std::vector<Sides>& all, std::size_t size) {
  std::vector<double> effect(size);
  for (std::size_t k = 0; k < allowance.size(); ++k) {
    for (const Sides& sides : all) {
      const double moved = std::abs(sides.due[k] - all[0].due[k]);
      effect[k % size] = std::isnan(moved) ? HUGE_VAL : std::max(effect[k % size], moved);
    }
    allowance[k] += times_their_effect * effect[k % size];
  }
}

std::optional<int> first_difference(const std::vector<Sides>& all,
                                    const std::vector<double>& allowance) {
  for (int k = 0; k < std::ssize(allowance); ++k) {
    if (std::ranges::all_of(all,
                            [&](const Sides& sides) { return sides.differ(k, allowance[k]); })) {
      return k;
    }
  }
  return std::nullopt;
}

using PairingOf = std::function<Pairing(const Plan&)>;

Fault fault_at(int k, int tensor, const Pairing& pairing, const Sides& sides, double allowance) {
  const int size = pairing.found.tensors[tensor].size();
  const Place place{tensor, 1 + k / size, k % size};
  return {{pairing.found, place, sides.found[k]},
          sides.due[k],
          allowance,
          Reading{pairing.due, *pairing.counterpart(place), sides.due[k]}};
}

// State that is saved in a short format changes the results by only one of its roundings. A scalar
// that is worked out afresh can do that too, but seldom, and not under every nudge.
std::optional<Fault> lost_digits(PlanRuns& runs, const Plan& plan, const PairingOf& pairing_of,
                                 int tensor) {
  Precision fine = runs.precision(plan);
  fine.per_operation = runs.of_scalars(plan).per_operation;
  std::optional<Fault> fault;
  for (int seed = 0; seed <= 2 * nudges; ++seed) {
    const Pairing pairing = pairing_of(seed == 0 ? plan : nudged(runs, plan, seed));
    if (!both_finish(runs, pairing)) {
      return std::nullopt;
    }
    const Sides sides = sides_of(runs, pairing, tensor);
    const std::vector<double> allowance =
        rounding_of(sides, pairing.due.tensors[tensor], fine, true);
    const std::optional<int> k = first_difference({sides}, allowance);
    if (!k) {
      return std::nullopt;
    }
    fault = fault ? fault : fault_at(*k, tensor, pairing, sides, allowance[*k]);
  }
  // An optimiser that rounds at random does not even repeat itself.
  Plan again = fault->source_of_due->plan;
  again.stop = again.steps;
  return runs.of(again).paths == runs.of(fault->source_of_due->plan).paths ? fault : std::nullopt;
}

Judgement compare_tensor(PlanRuns& runs, const Plan& plan, const Pairing& pairing,
                         const PairingOf& pairing_of, int tensor) {
  const int size = plan.tensors[tensor].size();
  std::vector<Sides> all{sides_of(runs, pairing, tensor)};
  std::vector<double> allowance =
      rounding_of(all[0], plan.tensors[tensor], runs.precision(plan), !runs.subject().is_schedule);
  const bool has_tested =
      std::ranges::any_of(allowance, [](double one) { return std::isfinite(one); });
  for (int seed = 0; seed < nudges; ++seed) {
    if (!first_difference(all, allowance)) {
      return {has_tested};
    }
    const Pairing other = pairing_of(nudged(runs, plan, seed));
    if (!both_finish(runs, other)) {
      return {};
    }
    all.push_back(sides_of(runs, other, tensor));
  }
  add_effects(allowance, all, size);
  const std::optional<int> k = first_difference(all, allowance);
  return {has_tested,
          k ? std::optional(fault_at(*k, tensor, pairing, all[0], allowance[*k])) : std::nullopt};
}

}  // namespace

Judgement compare(PlanRuns& runs, const Plan& plan, const Pairings& pairings_of) {
  Judgement whole;
  const std::vector<Pairing> pairings = pairings_of(plan);
  for (std::size_t number = 0; number < pairings.size(); ++number) {
    const Pairing& pairing = pairings[number];
    if (const Trace& trace = runs.of(pairing.found); trace.ending == Trace::Ending::threw) {
      return {true, thrown_by(pairing.found, trace)};
    }
    const PairingOf pairing_of = [&](const Plan& other) { return pairings_of(other)[number]; };
    for (int tensor = 0; tensor < std::ssize(plan.tensors) && both_finish(runs, pairing);
         ++tensor) {
      Judgement one = compare_tensor(runs, plan, pairing, pairing_of, tensor);
      if (!one.fault && pairing.is_repeat && plan.format > Format::float32) {
        one.fault = lost_digits(runs, plan, pairing_of, tensor);
      }
      if (one.fault) {
        return one;
      }
      whole.has_tested |= one.has_tested;
    }
  }
  return whole;
}

}  // namespace sgdcheck
