#pragma once

#include "sgdcheck/method/define.hpp"

namespace sgdcheck::vocabulary {

// Any update at all, so that only the checks that need no formula apply.
struct Unnamed {
  static constexpr std::string_view name = "unnamed";
  static constexpr Stage stage = Stage::update;
  static constexpr std::array parameters{
      Parameter{"momentum", Parameter::decay_rate}, Parameter{"beta1", Parameter::decay_rate},
      Parameter{"beta2", Parameter::decay_rate}, Parameter{"epsilon", Parameter::positive}};
};

}  // namespace sgdcheck::vocabulary
