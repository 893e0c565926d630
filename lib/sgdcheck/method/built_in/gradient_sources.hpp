// Where a step's gradient comes from. These have no rule: a gate scripts the gradients.
#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct GradientDescent {
  static constexpr std::string_view name = "gradient_descent";
  static constexpr Stage stage = Stage::gradient;
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};
};

struct Accumulation {
  static constexpr std::string_view name = "accumulation";
  static constexpr Stage stage = Stage::gradient;
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};
};

struct Sgd {
  static constexpr std::string_view name = "sgd";
  static constexpr Stage stage = Stage::gradient;
  static constexpr MethodTraits traits{
      .is_idle_by_default = true, .keeps_minimisers = true, .treats_copies_alike = true};
};

struct Reshuffling {
  static constexpr std::string_view name = "reshuffling";
  static constexpr Stage stage = Stage::gradient;
  static constexpr MethodTraits traits{
      .is_idle_by_default = true, .keeps_minimisers = true, .treats_copies_alike = true};
};

struct Minibatch {
  static constexpr std::string_view name = "minibatch";
  static constexpr Stage stage = Stage::batch;
  static constexpr MethodTraits traits{.has_memory = false,
                                       .is_idle_by_default = true,
                                       .keeps_minimisers = true,
                                       .treats_copies_alike = true};
};

}  // namespace sgdcheck::vocabulary
