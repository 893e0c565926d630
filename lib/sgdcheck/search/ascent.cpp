#include "sgdcheck/search/ascent.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/expect/tree.hpp"
#include "sgdcheck/search/aim.hpp"
#include "sgdcheck/search/jump.hpp"

namespace sgdcheck {
namespace {

// One lucky climb must not send a number out of all proportion.
constexpr double largest_continued_factor = 4;

// A ratio that rises faster than the square of the size was merely tiny on the small case.
const double steepest_rise = std::log(4.0);
// A ratio that gains less than this in a doubling has levelled off.
constexpr double least_rise = 0.004;
// A climb lifts the height too, but its gain will not come again at each doubling.
constexpr double most_gain_from_climbing = 0.2;
// A rise may yet steepen by this much.
constexpr double hope = 1.5;
// Nearer to 0 than this, a height says more of rounding and of noise than of the claim.
constexpr double least_height = 0.02;
constexpr double least_speed = 1e-4;
// A case whose sides are within a third of each other is climbed for longer.
constexpr double near_height = -0.3;
constexpr long longer_when_near = 4;
constexpr int most_doublings_to_look_ahead = 6;
constexpr long rungs_per_budget = 100;
// A larger budget is better spent on more starts.
constexpr long most_work_at_a_size = 60'000;
constexpr double least_sampled_height = 0.4;
constexpr double creeping = 0.7;

double doublings(double from, double to) {
  return std::max(std::log2(std::max(to, 1.0) / std::max(from, 1.0)), 0.0);
}

// The doublings of the horizon that a tree still has room for, if it branches at most steps.
double room_in(const Outcome& outcome) {
  const auto horizon = std::ranges::find(outcome.sizes, Measure::horizon, &Size::measure);
  const bool is_full = horizon != outcome.sizes.end() && outcome.leaves > 4 * horizon->value;
  return is_full ? doublings(std::log2(outcome.leaves), std::log2(large_allowance.leaves))
                 : HUGE_VAL;
}

// Numbers that changed by some factor in the last doubling are likely to do so again.
Record continued(const Record& earlier, Record later) {
  for (Choice& choice : later) {
    const auto before = std::ranges::find(earlier, choice.name, &Choice::name);
    if (!choice.domain.is_discrete() && before != earlier.end() &&
        before->value.value() * choice.value.value() > 0) {
      const double factor = std::clamp(choice.value.value() / before->value.value(),
                                       1 / largest_continued_factor, largest_continued_factor);
      set_within_domain(choice, factor * choice.value.value());
    }
  }
  return later;
}

}  // namespace

double height_of(const Observation* claim) {
  if (claim == nullptr || is_tie(*claim)) {
    return no_score;
  }
  constexpr double nearly_one = 1 - 1e-12;
  const double score = is_event_under_loose_bound(*claim) ? claim->margin : score_of_margin(claim);
  return 2 * std::atanh(std::clamp(score, -nearly_one, nearly_one)) + std::min(score + 1, 0.0);
}

bool can_grow(const Choice& size) {
  return size.domain.measure != Measure::nothing && size.value.value() < size.domain.high;
}

bool is_length(const Choice& size) {
  return size.domain.measure == Measure::horizon || size.domain.measure == Measure::index;
}

Ascent::Ascent(const LargeCaseSearch& search, Drawer& drawer, Setup setup)
    : search_(search),
      drawer_(drawer),
      setup_(std::move(setup)),
      repeating_(drawer.coin() ? Repeating::Entries::cycle : Repeating::Entries::stay),
      look_ahead_(2 + drawer.below(most_doublings_to_look_ahead - 1)),
      is_sampling_(setup_.is_sampled) {
  repeating_.allowance = setup_.allowance;
}

double Ascent::first_promise(const Record& small) {
  grow(2);
  return scored(small, &drawer_).score;
}

void Ascent::by_doubling(Record small) {
  double before = no_score;
  double last_gain = HUGE_VAL;
  bool has_skipped = false;
  for (Record earlier; !search_.is_over() && grow(2);) {
    Scored start = scored(small, &drawer_);
    if (!earlier.empty()) {
      if (Scored ahead = scored(continued(earlier, small), &drawer_); ahead.score > start.score) {
        start = std::move(ahead);
      }
    }
    // A ratio may pass through 1 at just this size.
    if (start.score == no_score && !std::exchange(has_skipped, true) && before != no_score) {
      continue;
    }
    if (start.score == no_score) {
      return;
    }
    const bool is_near = best_.height > near_height && best_.height < -least_height &&
                         before != no_score && !is_sampling_;
    const long work = std::min(search_.budget / rungs_per_budget, most_work_at_a_size) *
                      (is_near ? longer_when_near : 1);
    earlier = std::exchange(small, climbed(std::move(start), work).outcome.record);
    const double gain = best_.height - std::exchange(before, best_.height);
    if (!can_reach_zero(gain, std::exchange(last_gain, gain))) {
      return;
    }
  }
}

void Ascent::at_corner(const Record& small, long work, int factor) {
  grow(factor);
  Scored start = scored(small, &drawer_);
  if (start.score != no_score && !was_shortened_) {
    climbed(std::move(start), work);
  }
}

bool Ascent::grow(double factor) {
  const bool has_room = !was_shortened_ && std::ranges::any_of(setup_.sizes, can_grow);
  for (Choice& size : setup_.sizes) {
    size.value = {std::min(factor * std::max(size.value.value(), 1.0), size.domain.high)};
  }
  best_ = {};
  return has_room;
}

double Ascent::doublings_left() const {
  double most = 0;
  for (const Choice& size : setup_.sizes) {
    most = std::max(most, doublings(size.value.value(), size.domain.high));
  }
  return was_shortened_ ? 0 : most;
}

double Ascent::promise(double height, double rise) const {
  if (setup_.goal == Goal::height || is_sampling_ || doublings_left() == 0) {
    return height + std::min(doublings_left(), look_ahead_) * rise;
  }
  const double speed = rise / (std::abs(height) + least_height);
  return speed > least_speed ? std::log(speed) : std::log(least_speed) + std::atan(speed);
}

bool Ascent::can_reach_zero(double gain, double gain_before) const {
  const double room = setup_.wide_trees == WideTrees::sampled ? HUGE_VAL : best_.room;
  const double doublings = std::min(doublings_left(), room);
  if (is_sampling_) {
    // One gain is mostly noise, and paths cannot confirm a small excess.
    const double rise = (std::min(gain, steepest_rise) + 2 * best_.rise) / 3;
    return best_.height + hope * rise * doublings >= least_sampled_height;
  }
  const double rise = std::min(gain, best_.rise + most_gain_from_climbing);
  // Gains that shrink in step with the height lead to 0 and not past it.
  const bool creeps = std::isfinite(gain_before) && gain < creeping * gain_before &&
                      -best_.height < least_height && best_.height + gain < least_height;
  return rise >= least_rise && !creeps && best_.height + hope * rise * doublings >= 0;
}

// Only the first case at a size may turn from exact trees to sampled ones.
Outcome Ascent::lifted(const Record& small) {
  Record large = small;
  large.insert(large.end(), setup_.sizes.begin(), setup_.sizes.end());
  repeating_.follow(small);
  if (!is_sampling_) {
    Outcome exact = search_.evaluator.in_doubles(large, &repeating_);
    if (setup_.wide_trees == WideTrees::shortened || best_.score != no_score || !exact.shortened ||
        !exact.is_noisy() || same_claim(exact, setup_.claim) == nullptr) {
      return exact;
    }
    // One more, for a lemma whose tree is a step shorter than its horizon.
    Record shortest = small;
    shortest.push_back({*exact.shortened, {}, {deepest_short_tree + 2}});
    is_sampling_ = search_.means.is_worth_sampling(shortest, setup_.claim);
    if (!is_sampling_) {
      setup_.wide_trees = WideTrees::shortened;
      repeating_.allowance = large_allowance;
    }
  }
  return search_.evaluator.in_doubles(with_paths(large, is_sampling_ ? setup_.paths : 0),
                                      &repeating_);
}

// The small case, with what its large form promises.
Scored Ascent::scored(const Record& record, ChoiceSource* source) {
  Scored small{search_.evaluator.in_doubles(record, source)};
  if (small.outcome.ending != Ending::finished || !search_.consider(small.outcome)) {
    return small;
  }
  const Outcome large = lifted(small.outcome.record);
  const double height =
      search_.consider(large) ? height_of(same_claim(large, setup_.claim)) : no_score;
  double span = 1;
  for (Choice& size : setup_.sizes) {
    const auto from = std::ranges::find(small.outcome.record, size.name, &Choice::name);
    const auto to = std::ranges::find(large.record, size.name, &Choice::name);
    if (from == small.outcome.record.end() || to == large.record.end()) {
      continue;
    }
    span = std::max(span, doublings(from->value.value(), to->value.value()));
    if (to->value.value() < std::min(size.value.value(), to->domain.high)) {
      // Only the start sets how far this case can go. A move that adds noise is of no use.
      if (best_.score != no_score) {
        return small;
      }
      was_shortened_ = true;
      size.value = to->value;
    }
    size.domain = to->domain;
  }
  if (height != no_score) {
    const double from = height_of(same_claim(small.outcome, setup_.claim));
    const double rise = from == no_score ? 0 : std::min((height - from) / span, steepest_rise);
    small.score = promise(height, rise);
    if (small.score > best_.score) {
      best_ = {small.score, height, rise, room_in(large)};
    }
  }
  return small;
}

Scored Ascent::climbed(Scored start, long work) {
  const long end = search_.evaluator.work() + work;
  const bool keeps_structure = drawer_.coin() || is_sampling_;
  const Climb climb{
      .score = [&](const Record& record, ChoiceSource* source) { return scored(record, source); },
      .is_over =
          [&](const Scored&) {
            const bool is_in_trivial_tie = std::abs(best_.height) < least_rise &&
                                           std::abs(best_.rise) < least_rise * least_rise;
            return search_.is_over() || search_.evaluator.work() >= end || is_in_trivial_tie;
          },
      .is_free =
          [&](const Choice& choice) {
            return !choice.domain.is_discrete() || choice.is_sharp_direction() ||
                   (!keeps_structure && choice.domain.measure != Measure::dimension &&
                    std::ranges::count(setup_.sizes, choice.name, &Choice::name) == 0);
          },
      .patience = 5};
  return climb.from(std::move(start), drawer_);
}

}  // namespace sgdcheck
