#include "sgdcheck/search/jump.hpp"

#include <algorithm>
#include <cmath>

namespace sgdcheck {
namespace {

// The others copy its negative.
constexpr double share_of_plain_copies = 0.7;
// The closest case of a true lemma mostly lies at a larger count.
constexpr double share_of_counts_raised = 0.75;
// A nearby count keeps most of what a climb has reached, and a fresh one escapes a local maximum.
constexpr double share_of_counts_stepped = 0.6;
constexpr double share_of_numbers_redrawn = 0.3;
// Changing one coordinate of a vector seldom helps, where the claim speaks of its norm.
constexpr double share_of_whole_vectors = 0.6;
// Equal, zero and opposite vectors are where many claims are tight, and no small step leads there.
constexpr double share_copied = 0.3;
constexpr double share_reset = 0.3;
constexpr double share_negated = 0.4;

// The free entries of the vector that holds `index`, or that choice alone.
std::vector<int> group_of(const Record& record, std::span<const int> free, int index) {
  const Name vector = record[index].name.vector();
  std::vector<int> group;
  std::ranges::copy_if(free, std::back_inserter(group),
                       [&](int other) { return record[other].name.vector() == vector; });
  return group;
}

void copy_vector(Record& record, std::span<const int> group, Drawer& drawer) {
  std::size_t from = drawer.below(record.size());
  const Name vector = record[from].name.vector();
  while (from > 0 && record[from - 1].name.vector() == vector) {
    --from;
  }
  const double sign = drawer.chance(share_of_plain_copies) ? 1 : -1;
  for (const int index : group) {
    if (!record[from].domain.is_discrete()) {
      set_within_domain(record[index], sign * record[from].value.value());
    }
    from += from + 1 < record.size() && record[from + 1].name.vector() == vector ? 1 : 0;
  }
}

}  // namespace

void set_within_domain(Choice& choice, double value) {
  const Domain& domain = choice.domain;
  const double clearance =
      domain.ends == Ends::closed ? 0 : 2 * (domain.high - domain.low) / max_magnitude;
  value = std::clamp(value, domain.low + clearance,
                     domain.high - (domain.ends == Ends::open ? clearance : 0));
  if (!std::isnan(value)) {
    choice.set({std::abs(value) < 1 / max_magnitude ? 0 : value});
  }
}

bool change_structure(Record& record, Drawer& drawer) {
  std::vector<Choice*> discrete;
  for (Choice& choice : record) {
    if (choice.domain.is_discrete() && choice.domain.low < choice.domain.high) {
      discrete.push_back(&choice);
    }
  }
  if (discrete.empty()) {
    return false;
  }
  Choice& choice = *discrete[drawer.below(discrete.size())];
  const double value = choice.value.value();
  if (choice.domain.kind == Domain::Kind::count && drawer.chance(share_of_counts_raised)) {
    set_within_domain(choice, drawer.coin() ? value + 1 : 2 * value);
  } else {
    choice.set(drawer.draw_alone(choice.domain, record));
  }
  return true;
}

void jump(Record& record, std::span<const int> free, Drawer& drawer) {
  const int index = free[drawer.below(free.size())];
  Choice& choice = record[index];
  if (choice.domain.kind == Domain::Kind::count && drawer.chance(share_of_counts_stepped)) {
    const double stride =
        drawer.coin() ? 1 : std::ceil(choice.value.value() * drawer.between(0.01, 0.5));
    set_within_domain(choice, choice.value.value() + drawer.either_sign(stride));
    return;
  }
  if (choice.domain.is_discrete() || drawer.chance(share_of_numbers_redrawn)) {
    choice.set(drawer.draw_alone(choice.domain, record));
    return;
  }
  const std::vector<int> group =
      drawer.chance(share_of_whole_vectors) ? group_of(record, free, index) : std::vector{index};
  if (drawer.chance(share_copied)) {
    copy_vector(record, group, drawer);
    return;
  }
  const double factor = drawer.chance(share_reset)
                            ? 0
                            : (drawer.chance(share_negated) ? -1 : std::exp(drawer.between(-2, 2)));
  for (const int member : group) {
    Choice& entry = record[member];
    const bool resets = factor == 0 || (factor < 0 && entry.domain.low >= 0);
    set_within_domain(entry, resets ? entry.domain.simplest.value() : factor * entry.value.value());
  }
}

}  // namespace sgdcheck
