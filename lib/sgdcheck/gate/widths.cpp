#include "sgdcheck/gate/widths.hpp"

#include <algorithm>
#include <array>

#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

constexpr int widths_per_range = 16;

// Options, and not a count: each is then as likely as any other, and shrinking tries them all, from
// the narrowest up.
constexpr auto labels = std::to_array<std::string_view>(
    {"d", "up to 15", "16 to 31", "32 to 47", "48 to 63", "64 to 79", "80 to 95", "96 to 111",
     "112 to 127", "128 to 143", "144 to 159", "160 to 175", "176 to 191", "192 to 207",
     "208 to 223", "224 to 239", "240 to 255", "256 to 271"});

}  // namespace

Widths choose_widths(int own, int most) {
  Trial& trial = Trial::current();
  const std::size_t offered = std::min<std::size_t>(
      labels.size(),
      1 + (std::min(trial.conditions().most_dimensions, most) + 1L) / widths_per_range);
  Domain domain = Domain::option(static_cast<int>(offered));
  domain.may_be_absent = true;
  const Number range = trial.choose("widths", domain, std::span(labels).first(offered)).value;
  const int end = widths_per_range * static_cast<int>(range.value());
  return {std::max(own, end - widths_per_range), std::max(own, end - 1)};
}

}  // namespace sgdcheck
