// What an optimiser says that it is. It needs only the standard library; define.hpp makes a method.
#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string_view>

#include "sgdcheck/method/tuning.hpp"

namespace sgdcheck {

// A step goes through these in order, and an optimiser has at most one method of each.
enum class Stage { gradient, batch, schedule, warmup, clipping, decay, update, penalty, answer };

inline constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::answer) + 1;

struct Parameter {
  enum Range {
    positive,
    nonnegative,
    probability,    // in [0, 1]
    fraction,       // in (0, 1)
    decay_rate,     // the same, for a beta that code may know only through 1 - beta
    share_of_rate,  // from 0 to the rate
    steps,          // a whole number of them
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

struct MethodRules;

struct MethodDefinition {
  std::string_view name;
  Stage stage;
  std::span<const Parameter> parameters;
  MethodTraits traits;
  const MethodRules* rules;  // null if it only says where the gradient comes from
};

struct Method {
  const MethodDefinition* definition;

  const MethodDefinition* operator->() const { return definition; }
  friend bool operator==(Method, Method) = default;

  // docs/gate.md defines each.
  static const Method gradient_descent;
  static const Method accumulation;
  static const Method sgd;
  static const Method reshuffling;
  static const Method minibatch;
  static const Method cosine;
  static const Method staircase;
  static const Method power_decay;
  static const Method warmup;
  static const Method clipping;
  static const Method weight_decay;
  static const Method decoupled_weight_decay;
  static const Method momentum;
  static const Method nesterov;
  static const Method adam;
  static const Method adam_uncorrected_epsilon;
  static const Method l1_proximal;
  static const Method averaging;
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
  // The names of two that have one stage, as in "momentum and adam", or nothing.
  [[nodiscard]] std::string clash() const;

  friend bool operator==(const Methods&, const Methods&) = default;

 private:
  std::array<Method, stage_count> list_{};
  std::size_t size_ = 0;
};

}  // namespace sgdcheck
