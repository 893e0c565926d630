// What an optimiser says that it is. It needs only the standard library; define.hpp makes a method.
#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string_view>

#include "sgdcheck/method/tuning.hpp"

namespace sgdcheck {

// A step goes through these in order, and an optimiser has at most one method of each.
enum class Stage {
  gradient,
  batch,
  schedule,
  warmup,
  clipping,
  decay,
  scaling,
  update,
  penalty,
  answer
};

inline constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::answer) + 1;

struct Parameter {
  enum Range {
    positive,
    nonnegative,
    probability,    // in [0, 1]
    fraction,       // in (0, 1)
    decay_rate,     // the same, for a beta that code may know only through 1 - beta
    share_of_rate,  // from 0 to the rate
    above_one,
    steps,  // a whole number of them
  };

  std::string_view name;
  Range range;
};

// What a gate may take for granted. The defaults are always safe.
struct MethodTraits {
  // It depends on the time or on earlier steps.
  bool has_memory = true;
  // It changes nothing while its parameters have the defaults of Tuning.
  bool is_idle_by_default = false;
  // It stays at a minimiser.
  bool keeps_minimisers = false;
  // A coordinate that is a copy of another, or its negative, stays so, and does not affect the
  // rest.
  bool treats_copies_alike = false;
};

class MethodRules;

struct MethodDefinition {
  std::string_view name;
  Stage stage;
  std::span<const Parameter> parameters;
  MethodTraits traits;
  const MethodRules* rules;  // null if it has no formula
};

struct Method {
  const MethodDefinition* definition;

  const MethodDefinition* operator->() const { return definition; }
  friend bool operator==(Method, Method) = default;

  // With one of its numbers fixed, which a gate then does not draw.
  [[nodiscard]] Method with(std::string_view name, double value) const;
  // This schedule for as long as its counts of steps add up to, and then the next from its start.
  [[nodiscard]] Method then(Method next) const;

  // Throws std::invalid_argument unless it is one of those below.
  static Method named(std::string_view name);

  // docs/methods.md defines each.
  static const Method gradient_descent;
  static const Method accumulation;
  static const Method sgd;
  static const Method reshuffling;
  static const Method minibatch;
  static const Method cosine;
  static const Method staircase;
  static const Method power_decay;
  static const Method cosine_then_flat;
  static const Method inverse_time;
  static const Method linear;
  static const Method polynomial;
  static const Method multi_step;
  static const Method restarts;
  static const Method one_cycle;
  static const Method warmup;
  static const Method clipping;
  static const Method padded_clipping;
  static const Method weight_decay;
  static const Method decoupled_weight_decay;
  static const Method rmsprop;
  static const Method rmsprop_epsilon_in_root;
  static const Method centred_rmsprop;
  static const Method centred_rmsprop_epsilon_in_root;
  static const Method adagrad;
  static const Method adagrad_epsilon_in_root;
  static const Method adadelta;
  static const Method momentum;
  static const Method nesterov;
  static const Method adam;
  static const Method adam_uncorrected_epsilon;
  static const Method amsgrad;
  static const Method amsgrad_corrected_max;
  static const Method amsgrad_uncorrected;
  static const Method adamax;
  static const Method nadam;
  static const Method nadam_momentum_decay;
  static const Method radam;
  static const Method radam_uncorrected_epsilon;
  static const Method rprop;
  static const Method lion;
  static const Method lamb;
  static const Method muon;
  static const Method muon_newton_schulz;
  static const Method muon_newton_schulz_nesterov;
  static const Method unnamed;
  static const Method l1_proximal;
  static const Method averaging;
  static const Method periodic_averaging;
  static const Method exponential_averaging;
};

// In the order of their stages.
class Methods {
 public:
  Methods() = default;
  template <std::same_as<Method>... Others>
  Methods(Method first, Others... others) {
    static_assert(sizeof...(others) < stage_count, "an optimiser has one method of each stage");
    for (const Method method : {first, others...}) {
      add(method);
    }
  }

  void add(Method method);

  [[nodiscard]] const Method* begin() const { return list_.data(); }
  [[nodiscard]] const Method* end() const { return list_.data() + size_; }
  [[nodiscard]] bool has(Method method) const;
  [[nodiscard]] bool has(Stage stage) const;
  [[nodiscard]] bool all_have(bool MethodTraits::* trait) const;
  [[nodiscard]] bool any_has(bool MethodTraits::* trait) const;
  [[nodiscard]] Methods without(Stage stage) const;
  // Whether each step draws its components.
  [[nodiscard]] bool samples() const { return has(Method::sgd) || has(Method::reshuffling); }
  // The names of two that have one stage or one parameter, as in "momentum and adam", or nothing.
  [[nodiscard]] std::string clash() const;

  friend bool operator==(const Methods&, const Methods&) = default;

 private:
  std::array<Method, stage_count> list_{};
  std::size_t size_ = 0;
};

}  // namespace sgdcheck
