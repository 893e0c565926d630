#include "sgdcheck/search/continuation.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/search/ascent.hpp"
#include "sgdcheck/search/jump.hpp"

namespace sgdcheck {
namespace {

constexpr double growth = 1.4;
constexpr int starts_to_give_up = 12;
constexpr int longest_start = 4;
// A plane has room for a rotation, which is what most classes of operators turn on.
constexpr std::array dimensions_tried{2, 2, 1, 2, 3};
// Without it, points that start on a line would stay there.
constexpr double jitter = 0.02;
constexpr double share_that_keep_the_scale = 0.8;
// A rise may yet steepen by this much.
constexpr double hope = 2;

class Run {
 public:
  Run(const Continuation& search, int round)
      : search_(search),
        relaxed_(search.evaluator.conditions()),
        drawer_(sgd::split_seed(search.seed, round), 0),
        dimension_(dimensions_tried.at(round % dimensions_tried.size())) {
    relaxed_.relaxation = Relaxation::assumptions;
  }

  // False if the case that it drew has nothing to continue.
  bool follow() {
    const Outcome drawn = search_.evaluator.in_doubles(
        relaxed_, {{dimension_name, {}, {1.0 * dimension_}}}, &drawer_);
    const auto length = std::ranges::find_if(drawn.record, is_length);
    if (worst_claim(drawn) == nullptr || length == drawn.record.end()) {
      return false;
    }
    const Observation claim = drawn.claims[drawer_.below(drawn.claims.size())];
    const Domain range = length->domain;
    double size = std::min(range.low + drawer_.below(longest_start), range.high);
    Outcome start = resized(drawn.record, length->name, size);
    const Outcome shorter = start;
    const Outcome longer = resized(start.record, length->name, size + 1);
    if (longer.slacks.size() <= start.slacks.size() ||
        longer.record.size() <= start.record.size()) {
      return false;
    }
    // Most lemmas can be scaled, and a solver that may would meet every assumption by scaling to 0.
    const bool keeps_scale = drawer_.chance(share_that_keep_the_scale);
    const auto is_free = [&](const Choice& choice) {
      const auto count = [&](const Outcome& outcome) {
        return std::ranges::count(outcome.record, choice.name.subject(),
                                  [](const Choice& one) { return one.name.subject(); });
      };
      return !keeps_scale || choice.domain.kind != Domain::Kind::magnitude ||
             count(longer) != count(shorter);
    };
    for (double before = no_score; !search_.is_over();) {
      const Scored top = search_.solve(start.record, is_free, claim, drawer_);
      const double height = height_of(same_claim(top.outcome, claim));
      const double steps_left = std::log(range.high / std::max(size, 1.0)) / std::log(growth);
      if (top.score == no_score || size == range.high ||
          height + hope * (height - std::exchange(before, height)) * steps_left < 0) {
        break;
      }
      size = std::min(std::max(std::round(growth * size), size + 1), range.high);
      start = resized(top.outcome.record, length->name, size);
    }
    return true;
  }

 private:
  Outcome resized(const Record& small, Name length, double size) {
    Repeating repeating(Repeating::Entries::stay);
    repeating.follow(small);
    Record record = small;
    record.push_back({length, {}, {size}});
    record = search_.evaluator.in_doubles(relaxed_, record, &repeating).record;
    for (Choice& choice : record) {
      if (!choice.domain.is_discrete() &&
          std::ranges::count(small, choice.name, &Choice::name) == 0) {
        const double value = choice.value.value();
        set_within_domain(choice, value + drawer_.between(-jitter, jitter) * std::abs(value));
      }
    }
    return search_.evaluator.in_doubles(relaxed_, record);
  }

  const Continuation& search_;
  Conditions relaxed_;
  Drawer drawer_;
  int dimension_;
};

}  // namespace

void Continuation::run() const {
  for (int round = 0, misses = 0; !is_over() && misses < starts_to_give_up; ++round) {
    misses = Run(*this, round).follow() ? 0 : misses + 1;
  }
}

}  // namespace sgdcheck
