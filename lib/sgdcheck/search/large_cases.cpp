#include "sgdcheck/search/large_cases.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/expect/tree.hpp"
#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/jump.hpp"
#include "sgdcheck/search/repeating.hpp"

namespace sgdcheck {
namespace {

// Heights are logarithms of the ratio of a claim's sides, so zero is the threshold of a violation.
// A ratio that rises faster than the square of the size was merely tiny on the small case.
const double steepest_rise = std::log(4.0);
// A ratio that gains less than this in a doubling has levelled off.
constexpr double least_rise = 0.004;
constexpr int most_doublings_to_look_ahead = 6;
constexpr long rungs_per_budget = 100;
constexpr long corners_per_budget = 20;
constexpr int starts_to_compare = 6;
constexpr int starts_to_give_up = 40;
// A corner is for cheap runs, and gives up on a tree at once. Only a few get the largest trees.
constexpr Allowance allowance_at_corners{4, large_allowance.work};
constexpr int corners_with_large_trees = 2;
// These are only glanced at, so that even a small budget reaches the end of every range.
constexpr int opening_corners = 24;
constexpr int corners_with_sampled_trees = 3;
// The others keep to exact trees, which see a far smaller excess.
constexpr double share_that_may_sample = 0.8;
// Few, since the same ones serve a whole climb and a claim that they break is estimated again.
constexpr int searching_paths = 24;
constexpr double error_of_sampled_rise = 0.15;

double height_of(const Observation* claim) {
  if (claim == nullptr || is_tie(*claim)) {
    return no_score;
  }
  constexpr double nearly_one = 1 - 1e-12;
  const double score = score_of_margin(claim);
  return 2 * std::atanh(std::clamp(score, -nearly_one, nearly_one)) + std::min(score + 1, 0.0);
}

bool can_grow(const Choice& choice) {
  return choice.domain.measure != Measure::nothing && choice.value.value() < choice.domain.high;
}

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

// A small case, and the sizes to which it is lifted.
class Ascent {
 public:
  Ascent(const LargeCaseSearch& search, Drawer& drawer, Record sizes, const Observation& claim)
      : search_(search),
        drawer_(drawer),
        sizes_(std::move(sizes)),
        claim_(claim),
        repeating_(drawer.chance(0.5) ? Repeating::Entries::cycle : Repeating::Entries::stay),
        look_ahead_(2 + drawer.below(most_doublings_to_look_ahead - 1)) {}

  // Doubles the sizes for as long as the ratio grows fast enough to pass 1 before they run out.
  void by_doubling(Record small) {
    // A tree that is sampled need not first grow as large as it can.
    may_sample_ = drawer_.chance(share_that_may_sample);
    repeating_.allowance = {may_sample_ ? usual_allowance.leaves : large_allowance.leaves,
                            large_allowance.work};
    double before = no_score;
    for (Record earlier; !search_.is_over() && grow(2);) {
      Scored start = scored(small, &drawer_);
      if (!earlier.empty()) {
        Scored ahead = scored(continued(earlier, small), &drawer_);
        start = ahead.score > start.score ? std::move(ahead) : std::move(start);
      }
      if (start.score == no_score) {
        return;
      }
      // A large case is climbed only once it has come near.
      const long work =
          search_.budget / rungs_per_budget * (best_height_ > -0.3 && before != no_score ? 4 : 1);
      earlier = std::exchange(small, climbed(std::move(start), work).outcome.record);
      const double rise =
          std::min(best_height_ - std::exchange(before, best_height_), best_rise_ + 0.2);
      const double doubt = is_sampling_ ? error_of_sampled_rise : 0;
      const double room = may_sample_ ? HUGE_VAL : best_room_;
      if (rise + doubt < least_rise ||
          best_height_ + (1.5 * rise + doubt) * std::min(doublings_left(), room) < 0) {
        return;
      }
    }
  }

  // Goes to the ends of the ranges at once, for ratios that stay flat until late.
  // True if noise kept it from getting there.
  bool at_corner(const Record& small, Allowance allowance, long work, bool may_sample = false) {
    may_sample_ = may_sample;
    repeating_.allowance = allowance;
    grow(max_horizon);
    Scored start = scored(small, &drawer_);
    if (start.score != no_score && !was_shortened_) {
      climbed(std::move(start), work);
    }
    return was_shortened_;
  }

 private:
  bool grow(double factor) {
    const bool has_room = !was_shortened_ && std::ranges::any_of(sizes_, can_grow);
    for (Choice& size : sizes_) {
      size.value = {std::min(factor * std::max(size.value.value(), 1.0), size.domain.high)};
    }
    best_score_ = best_height_ = no_score;
    return has_room;
  }

  [[nodiscard]] double doublings_left() const {
    double most = 0;
    for (const Choice& size : sizes_) {
      most = std::max(most, doublings(size.value.value(), size.domain.high));
    }
    return was_shortened_ ? 0 : most;
  }

  // Numbers that changed by some factor in the last doubling are likely to do so again.
  static Record continued(const Record& earlier, Record later) {
    for (Choice& choice : later) {
      const auto before = std::ranges::find(earlier, choice.name, &Choice::name);
      if (!choice.domain.is_discrete() && before != earlier.end() &&
          before->value.value() * choice.value.value() > 0) {
        const double factor = std::clamp(choice.value.value() / before->value.value(), 0.25, 4.0);
        set_within_domain(choice, factor * choice.value.value());
      }
    }
    return later;
  }

  // Only the start of a rung may turn from exact trees to sampled ones.
  Outcome evaluated(const Record& lifted) {
    if (!is_sampling_) {
      Outcome exact = search_.evaluator.in_doubles(lifted, &repeating_);
      if (!may_sample_ || best_score_ != no_score || !exact.shortened || !exact.is_noisy() ||
          same_claim(exact, claim_) == nullptr) {
        return exact;
      }
      is_sampling_ = may_sample_ = search_.means.can_refute(past_short_trees(exact), claim_);
      if (!is_sampling_) {
        return exact;
      }
    }
    return search_.evaluator.in_doubles(with_paths(lifted, searching_paths), &repeating_);
  }

  // The case with a horizon that is just long enough to be sampled.
  static Record past_short_trees(const Outcome& shortened) {
    Record record = shortened.record;
    Choice& horizon = *std::ranges::find(record, *shortened.shortened, &Choice::name);
    horizon.value = {std::max(horizon.value.value(), deepest_short_tree + 2.0)};
    return record;
  }

  // The small case, with the height that its large form promises. A vanishing step brings any ratio
  // near 1, but does not make it rise with the size.
  Scored scored(const Record& record, ChoiceSource* source) {
    Scored small{search_.evaluator.in_doubles(record, source)};
    if (small.outcome.ending != Ending::finished || !search_.hear(small.outcome)) {
      return small;
    }
    Record lifted = small.outcome.record;
    lifted.insert(lifted.end(), sizes_.begin(), sizes_.end());
    repeating_.follow(small.outcome.record);
    const Outcome large = evaluated(lifted);
    const double height = search_.hear(large) ? height_of(same_claim(large, claim_)) : no_score;
    double span = 1;
    for (Choice& size : sizes_) {
      const auto from = std::ranges::find(small.outcome.record, size.name, &Choice::name);
      const auto to = std::ranges::find(large.record, size.name, &Choice::name);
      if (from == small.outcome.record.end() || to == large.record.end()) {
        continue;
      }
      span = std::max(span, doublings(from->value.value(), to->value.value()));
      if (to->value.value() < std::min(size.value.value(), to->domain.high)) {
        // Only the start sets how far this case can go. A move that adds noise is of no use.
        if (best_score_ != no_score) {
          return small;
        }
        was_shortened_ = true;
        size.value = to->value;
      }
      size.domain = to->domain;
    }
    if (height != no_score) {
      const double from = height_of(same_claim(small.outcome, claim_));
      const double rise = from == no_score ? 0 : std::min((height - from) / span, steepest_rise);
      small.score = height + std::min(doublings_left(), look_ahead_) * rise;
      if (small.score > best_score_) {
        std::tie(best_score_, best_height_, best_rise_) = std::tuple(small.score, height, rise);
        best_room_ = room_in(large);
      }
    }
    return small;
  }

  Scored climbed(Scored start, long work) {
    const long end = search_.evaluator.work() + work;
    const bool keeps_structure = drawer_.chance(0.5);
    const Climb climb{
        .score = [&](const Record& record, ChoiceSource* source) { return scored(record, source); },
        .is_over =
            [&](const Scored&) { return search_.is_over() || search_.evaluator.work() >= end; },
        .is_free =
            [&](const Choice& choice) {
              return !choice.domain.is_discrete() || choice.is_sharp_direction() ||
                     (!keeps_structure && choice.domain.measure != Measure::dimension &&
                      std::ranges::count(sizes_, choice.name, &Choice::name) == 0);
            },
        .patience = 5};
    return climb.from(std::move(start), drawer_);
  }

  const LargeCaseSearch& search_;
  Drawer& drawer_;
  Record sizes_;
  Observation claim_;
  Repeating repeating_;
  double look_ahead_;
  bool was_shortened_ = false;
  bool may_sample_ = false;
  bool is_sampling_ = false;
  // Of the best case at the present sizes.
  double best_score_ = no_score;
  double best_height_ = no_score;
  double best_rise_ = 0;
  double best_room_ = 0;
};

// A good small case, or the best of a few drawn ones, in few dimensions.
Outcome choose_start(const LargeCaseSearch& search, Drawer& drawer) {
  Record fixed;
  if (!search.summits.empty() && drawer.chance(0.3)) {
    fixed = search.summits[drawer.below(search.summits.size())];
  } else if (drawer.chance(0.75)) {
    fixed.push_back({dimension_name, Domain::count(1, 2), {drawer.chance(0.75) ? 1.0 : 2.0}});
  }
  Outcome best;
  best.ending = Ending::discarded;
  for (int left = fixed.size() > 1 ? 1 : 1 + drawer.below(starts_to_compare); left > 0; --left) {
    Drawer small(drawer.below(1 << 30), drawer.below(largest_size / 4));
    Outcome drawn = search.evaluator.in_doubles(fixed, &small);
    if (search.hear(drawn) && worst_claim(drawn) != nullptr &&
        (worst_claim(best) == nullptr ||
         height_of(worst_claim(drawn)) > height_of(worst_claim(best)))) {
      best = std::move(drawn);
    }
  }
  return best;
}

// Some of the sizes that can grow. Most errors need a long run, and a large d makes that dear.
Record choose_sizes(const Record& record, Drawer& drawer) {
  Record all;
  std::ranges::copy_if(record, std::back_inserter(all), can_grow);
  Record some;
  while (some.empty() && !all.empty()) {
    std::ranges::copy_if(all, std::back_inserter(some), [&](const Choice& size) {
      const Measure measure = size.domain.measure;
      return drawer.chance(measure == Measure::horizon || measure == Measure::index ? 0.6 : 0.2);
    });
  }
  return some;
}

}  // namespace

void search_large_cases(const LargeCaseSearch& search) {
  const long start = search.evaluator.work();
  long work_at_corners = 0;
  int large_trees = 0;
  int sampled_trees = 0;
  for (int round = 0, misses = 0; !search.is_over() && misses < starts_to_give_up; ++round) {
    Drawer drawer(sgd::split_seed(search.seed, round), largest_size / 4);
    const long before = search.evaluator.work();
    const Outcome small = choose_start(search, drawer);
    const Record sizes =
        worst_claim(small) == nullptr ? Record() : choose_sizes(small.record, drawer);
    misses = sizes.empty() ? misses + 1 : 0;
    if (sizes.empty()) {
      continue;
    }
    Ascent ascent(search, drawer, sizes, small.claims[drawer.below(small.claims.size())]);
    if (round < opening_corners && 3 * (before - start) < search.budget) {
      ascent.at_corner(small.record, allowance_at_corners, 0);
    } else if (large_trees < corners_with_large_trees && small.is_noisy()) {
      large_trees += ascent.at_corner(small.record, large_allowance, 0) ? 1 : 0;
    } else if (sampled_trees < corners_with_sampled_trees && small.leaves > 1) {
      ascent.at_corner(small.record, allowance_at_corners, 0, true);
      ++sampled_trees;
    } else if (3 * work_at_corners <= before - start) {
      ascent.at_corner(small.record, allowance_at_corners, search.budget / corners_per_budget);
      work_at_corners += search.evaluator.work() - before;
    } else {
      ascent.by_doubling(small.record);
    }
  }
}

}  // namespace sgdcheck
