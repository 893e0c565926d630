// What one climb or one solver goes for, and what it may move.
#pragma once

#include "sgdcheck/search/climb.hpp"
#include "sgdcheck/search/sharpness.hpp"

namespace sgdcheck {

// What a local search maximises.
struct Aim {
  // Where the marked terms are one whole side, the ratio of the sides gives k at half the cost.
  // A probability of 0 gives a climb nothing to follow, so `event_first` starts from a case in
  // which the event happens, however large the bound, and keeps it happening while the bound falls.
  enum class Measure { margin, implied_k, ratio, event_first };

  Observation claim;
  Measure measure;
  double tighten = 1;

  // Zero is the threshold of a counterexample.
  double score(const Outcome& outcome, Sharpness& sharpness) const;
};

// For one of the model's claims.
Aim choose_aim(Evaluator& evaluator, const Outcome& model, const Conditions& conditions,
               Drawer& drawer);

// Of a claim that bounds a positive probability by 1 or more.
bool is_event_under_loose_bound(const Observation& claim);

// What a climb leaves alone. Every inequality has trivial equalities, such as a step of zero, and a
// climb that may move anything slides into them.
class Restriction {
 public:
  Restriction(Drawer& drawer, std::vector<std::string> frozen)
      : frozen_(std::move(frozen)),
        keeps_structure_(drawer.chance(share_that_keep_structure)),
        frozen_share_(drawer.coin() ? 0 : drawer.between(least_frozen_share, most_frozen_share)),
        salt_(drawer.below(1 << 30)) {}

  bool operator()(const Choice& choice) const {
    if (choice.domain.is_discrete()) {
      return !keeps_structure_ || choice.is_sharp_direction();
    }
    if (std::ranges::count(frozen_, choice.name.subject()) > 0) {
      return false;
    }
    // By the first part of the name, so that a whole schedule or point stays put.
    const std::uint64_t hash =
        sgd::split_seed(salt_, std::hash<std::string_view>{}(choice.name.subject()));
    return static_cast<double>(hash % 1000) >= 1000 * frozen_share_;
  }

 private:
  // A change of structure redraws many numbers, and so undoes what a climb has reached.
  static constexpr double share_that_keep_structure = 0.4;
  // Enough to hold a step size now and then, and never so much that nothing can move.
  static constexpr double least_frozen_share = 0.1;
  static constexpr double most_frozen_share = 0.5;

  std::vector<std::string> frozen_;
  bool keeps_structure_;
  double frozen_share_;
  std::uint64_t salt_;
};

}  // namespace sgdcheck
