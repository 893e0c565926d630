#pragma once

#include "sgdcheck/given/hypothesis.hpp"

namespace sgdcheck {
namespace vocabulary {

struct Positive : OfSequence {
  static constexpr std::string_view name = "positive";

  static Domain terms() { return Domain::positive(); }
};

}  // namespace vocabulary

inline namespace Property {
inline constexpr Hypothesis<vocabulary::Positive> positive;
}

}  // namespace sgdcheck
