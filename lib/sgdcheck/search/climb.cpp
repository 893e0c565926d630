#include "sgdcheck/search/climb.hpp"

#include <algorithm>
#include <cmath>

#include "sgdcheck/search/jump.hpp"

namespace sgdcheck {
namespace {

// Shares of the moves. Coordinates are the cheapest to search along, and what is left of the whole
// follows recent progress.
constexpr double share_of_jumps = 0.3;
constexpr double share_along_coordinates = 0.42;
constexpr double share_along_random_directions = 0.18;
// Some improvements need two changes at once.
constexpr double chance_of_another_jump = 0.3;
// The best value often lies a hair from the end of its range, which only short strides can
// approach.
constexpr double share_scaled_to_nearest_end = 0.3;
// A relative move finds the right scale quickly, but can never change a sign.
constexpr double share_relative_if_signed = 0.4;
constexpr double share_relative_if_positive = 0.85;
// A sparse direction still works where a dense one would always spoil some number.
constexpr double choices_in_a_sparse_direction = 2.5;
// Claims are often about a product or a quotient, which stays put only if its factors scale alike.
constexpr double share_scaling_together = 0.3;
// Past this many choices, more patience would only starve the other climbs.
constexpr int most_choices_to_wait_for = 40;

constexpr double first_stride = 0.4;
constexpr double least_stride = 1e-7;
constexpr double real_progress = 0.02;
constexpr int least_patience = 24;

// One term of a direction. A relative term scales its choice, and so keeps its sign.
struct Move {
  enum class Kind { additive, relative };

  int index;
  double rate;
  Kind kind;
};

class Climber {
 public:
  Climber(const Climb& climb, Scored start, Drawer& drawer)
      : climb_(climb), best_(std::move(start)), drawer_(drawer), milestone_(best_.score) {
    survey();
  }

  Scored run() && {
    while (!is_over()) {
      const double move = drawer_.between(0, 1);
      if (continuous_.empty() || move < share_of_jumps) {
        try_jump();
      } else if (move < share_of_jumps + share_along_coordinates) {
        along_coordinate();
      } else if (move < share_of_jumps + share_along_coordinates + share_along_random_directions) {
        along_random_direction();
      } else {
        along_recent_progress();
      }
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] const Record& record() const { return best_.outcome.record; }

  [[nodiscard]] bool is_over() const {
    const int choices = std::min(static_cast<int>(free_.size()), most_choices_to_wait_for);
    return free_.empty() || idle_ > least_patience + climb_.patience * choices ||
           climb_.is_over(best_);
  }

  void survey() {
    free_.clear();
    continuous_.clear();
    for (int i = 0; i < std::ssize(record()); ++i) {
      if (climb_.is_free(record()[i])) {
        free_.push_back(i);
        if (!record()[i].domain.is_discrete()) {
          continuous_.push_back(i);
        }
      }
    }
    strides_.assign(record().size(), first_stride);
    candidate_ = record();
    anchor_ = record();
  }

  // Evaluates the candidate and moves there if it is better, or when wandering if it is no worse.
  bool accepts_candidate(bool wandering) {
    Scored tried = climb_.score(candidate_, &drawer_);
    ++idle_;
    if (!(tried.score > best_.score || (wandering && tried.score == best_.score))) {
      return false;
    }
    if (tried.score > milestone_ &&
        !(tried.score - milestone_ < real_progress * std::abs(milestone_))) {
      milestone_ = tried.score;
      idle_ = 0;
    }
    const bool same_shape =
        std::ranges::equal(tried.outcome.record, record(), {}, &Choice::name, &Choice::name);
    best_ = std::move(tried);
    if (!same_shape) {
      survey();
    }
    return same_shape;
  }

  void reset_candidate() {
    for (std::size_t i = 0; i < candidate_.size(); ++i) {
      candidate_[i].value = record()[i].value;
      candidate_[i].label = record()[i].label;
      candidate_[i].domain = record()[i].domain;
    }
  }

  void try_jump() {
    reset_candidate();
    do {
      jump(candidate_, free_, drawer_);
    } while (drawer_.chance(chance_of_another_jump));
    accepts_candidate(true);
  }

  bool step(std::span<const Move> direction, double length) {
    reset_candidate();
    bool moved = false;
    for (const auto& [index, rate, kind] : direction) {
      const double value = record()[index].value.value();
      set_within_domain(candidate_[index], kind == Move::Kind::relative
                                               ? value * std::exp(rate * length)
                                               : value + rate * length);
      moved |= candidate_[index].value.value() != value;
    }
    idle_ += moved ? 0 : 1;
    return moved && !is_over() && accepts_candidate(false);
  }

  // Tries both ways, then doubles the step while that pays. Returns the stride for next time.
  double line_search(std::span<const Move> direction, double stride) {
    double length = stride;
    if (!step(direction, length)) {
      length = -length;
      if (!is_current(direction) || !step(direction, length)) {
        return std::abs(stride) < least_stride ? first_stride : stride / 3;
      }
    }
    while (std::abs(length) < 4 && step(direction, 2 * length)) {
      length *= 2;
    }
    return length;
  }

  // A step may have changed the record's shape, and with it what the indices mean.
  [[nodiscard]] bool is_current(std::span<const Move> direction) const {
    return std::ranges::all_of(direction, [&](const Move& move) {
      return std::ranges::binary_search(continuous_, move.index);
    });
  }

  Move move_of(int index, double rate) {
    const Choice& choice = record()[index];
    const double value = choice.value.value();
    if (choice.domain.kind == Domain::Kind::bounded) {
      const bool near_an_end = drawer_.chance(share_scaled_to_nearest_end);
      const double room = std::min(value - choice.domain.low, choice.domain.high - value);
      return {index,
              rate * (near_an_end && room > 0 ? room : choice.domain.high - choice.domain.low),
              Move::Kind::additive};
    }
    if (value != 0 && drawer_.chance(choice.domain.low < 0 ? share_relative_if_signed
                                                           : share_relative_if_positive)) {
      return {index, value < 0 ? -rate : rate, Move::Kind::relative};
    }
    // A neighbour in the record is usually of the same kind, and so suggests a scale.
    const double neighbour = record()[std::clamp<int>(index + drawer_.below(3) - 1, 0,
                                                      static_cast<int>(record().size()) - 1)]
                                 .value.value();
    const double scale = std::max(std::abs(value), std::abs(neighbour));
    return {index, rate * (scale == 0 ? 1 : scale), Move::Kind::additive};
  }

  void along_coordinate() {
    const int index = continuous_[drawer_.below(continuous_.size())];
    const std::array direction{move_of(index, 1)};
    const double stride = line_search(direction, strides_[index]);
    if (index < std::ssize(strides_)) {
      strides_[index] = stride;
    }
  }

  void along_random_direction() {
    const double share =
        drawer_.coin() ? choices_in_a_sparse_direction / static_cast<double>(continuous_.size())
                       : 1;
    const bool together = drawer_.chance(share_scaling_together);
    direction_.clear();
    for (const int index : continuous_) {
      if (drawer_.chance(share)) {
        direction_.push_back(together ? Move{index, drawer_.either_sign(1), Move::Kind::relative}
                                      : move_of(index, drawer_.between(-1, 1)));
      }
    }
    shared_stride_ = std::abs(line_search(direction_, shared_stride_ * 1.5));
  }

  // Coordinate steps zigzag up a ridge; their sum points along it.
  void along_recent_progress() {
    direction_.clear();
    for (const int index : continuous_) {
      const double before = anchor_[index].value.value();
      const double now = record()[index].value.value();
      if (before != now) {
        const bool scales =
            record()[index].domain.kind == Domain::Kind::magnitude && before * now > 0;
        direction_.push_back(scales ? Move{index, std::log(now / before), Move::Kind::relative}
                                    : Move{index, now - before, Move::Kind::additive});
      }
    }
    if (direction_.size() > 1) {
      if (drawer_.coin()) {
        anchor_ = record();
      }
      line_search(direction_, 0.5);
    }
  }

  const Climb& climb_;
  Scored best_;
  Drawer& drawer_;
  double milestone_;
  int idle_ = 0;
  std::vector<int> free_;
  std::vector<int> continuous_;
  std::vector<double> strides_;
  double shared_stride_ = first_stride;
  std::vector<Move> direction_;
  Record candidate_;
  Record anchor_;
};

}  // namespace

Scored Climb::from(Scored start, Drawer& drawer) const {
  return Climber(*this, std::move(start), drawer).run();
}

double score_of_margin(const Observation* claim) {
  if (claim == nullptr || claim->standing == Standing::not_a_number) {
    return no_score;
  }
  if (claim->standing == Standing::vacuous) {
    // A probability bound above 1 may yet be brought below it.
    return claim->gap < 0 ? -1000 + claim->gap : -1000;
  }
  return claim->margin > -1 ? claim->margin : -1 - std::log1p(-claim->gap);
}

}  // namespace sgdcheck
