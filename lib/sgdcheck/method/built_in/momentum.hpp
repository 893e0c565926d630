#pragma once

#include "sgd/methods/momentum.hpp"
#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

struct Momentum {
  static constexpr std::string_view name = "momentum";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"momentum", Parameter::decay_rate}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return updating_by<S>(sgd::Momentum<S>(tuning.momentum));
  }
};

struct Nesterov {
  static constexpr std::string_view name = "nesterov";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{Parameter{"momentum", Parameter::decay_rate}};
  static constexpr MethodTraits traits{.keeps_minimisers = true, .treats_copies_alike = true};

  template <sgd::Scalar S>
  static StepRule<S> rule(const Tuning<S>& tuning) {
    return updating_by<S>(sgd::Momentum<S>(tuning.momentum, sgd::Lookahead::nesterov));
  }
};

}  // namespace sgdcheck::vocabulary
