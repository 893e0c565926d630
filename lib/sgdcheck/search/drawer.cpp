#include "sgdcheck/search/drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sgdcheck {
namespace {

// Each case takes one of each, from nearly all wild to nearly all round.
constexpr std::array round_chances{0.05, 0.3, 0.6, 0.9};
constexpr std::array repeat_chances{0.0, 0.15, 0.4};
// Most errors show at ordinary scales, and a wide spread of scales mostly gives trivial ties.
constexpr std::array decades_of_scale{0.0, 0.0, 0.0, 1.0, 1.0, 2.0, 3.0, 6.0};
constexpr std::array round_magnitudes{0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 2.0, 0.5};
// Counts above the usual are dear, and the stage on large cases seeks them out anyway.
constexpr double share_of_unusual_counts = 0.06;
// The other counts are spread evenly over their logarithm, which favours cheap cases.
constexpr double share_of_evenly_spread_counts = 0.3;
// A step just short of its cap is where many bounds are tight.
constexpr double share_near_an_end = 0.25;
// Equal and opposite vectors give the equalities that most proofs turn on.
constexpr double share_of_exact_copies = 0.7;

template <class T, std::size_t N>
T one_of(Drawer& drawer, const std::array<T, N>& values) {
  return values[drawer.below(N)];
}

}  // namespace

Drawer::Drawer(std::uint64_t seed, int size)
    : bits_(seed),
      reach_((size + 1.0) / (largest_size + 1)),
      round_chance_(one_of(*this, round_chances)),
      repeat_chance_(one_of(*this, repeat_chances)),
      decades_(one_of(*this, decades_of_scale) * (1 + reach_) / 2) {}

Number Drawer::draw(Name name, const Domain& domain, const Record& so_far) {
  if (domain.kind != Domain::Kind::magnitude || !name.is_entry()) {
    return draw_alone(domain, so_far);
  }
  if (name.position() == 0) {
    plan_vector(so_far);
  } else if (first_entry_ >= so_far.size() || so_far[first_entry_].name.vector() != name.vector()) {
    return draw_alone(domain, so_far);
  }
  const Number value = entry(domain, so_far);
  return domain.contains(value.value()) ? value : magnitude(domain, so_far);
}

Number Drawer::draw_alone(const Domain& domain, const Record& so_far) {
  switch (domain.kind) {
    case Domain::Kind::count:
      return count(domain);
    case Domain::Kind::bounded:
      return bounded(domain);
    case Domain::Kind::magnitude:
      return magnitude(domain, so_far);
    default:
      return {chance(round_chance_ / 4) ? 0 : std::floor(between(0, domain.high + 1))};
  }
}

Number Drawer::count(const Domain& domain) {
  const bool is_usual =
      domain.high <= domain.usual_high || !chance(share_of_unusual_counts * reach_);
  const double high =
      is_usual ? std::clamp<double>(domain.usual_high, domain.low, domain.high) : domain.high;
  const double options = high - domain.low + 1;
  const double style = between(0, 1);
  if (style < round_chance_ / 3) {
    return {domain.low};
  }
  if (style > 1 - reach_ / 10) {
    return {high};
  }
  const double spread = chance(share_of_evenly_spread_counts * reach_)
                            ? between(1, options + 1)
                            : std::pow(options + 1, between(0, (1 + reach_) / 2));
  return {domain.low + std::floor(spread) - 1};
}

Number Drawer::bounded(const Domain& domain) {
  const double width = domain.high - domain.low;
  Number value{between(domain.low, domain.high)};
  if (chance(round_chance_)) {
    value = one_of(*this, std::array{domain.simplest, domain.simplest, Number{domain.low},
                                     Number{domain.high}, Number{domain.low + width / 2}});
  } else if (chance(share_near_an_end)) {
    const double clearance = width * std::pow(10, -between(1, 2 + decades_));
    value = {coin() ? domain.low + clearance : domain.high - clearance};
  }
  return domain.contains(value.value()) ? value : Number{between(domain.low, domain.high)};
}

Number Drawer::magnitude(const Domain& domain, const Record& so_far) {
  const auto signed_if_allowed = [&](double value) {
    return domain.low < 0 ? either_sign(value) : std::abs(value);
  };
  if (!so_far.empty() && chance(repeat_chance_)) {
    const Choice& earlier = so_far[below(so_far.size())];
    const Number copy{signed_if_allowed(earlier.value.numerator), earlier.value.denominator};
    if (earlier.domain.kind == Domain::Kind::magnitude && domain.contains(copy.value())) {
      return copy;
    }
  }
  if (chance(round_chance_)) {
    const double round = one_of(*this, round_magnitudes);
    return {domain.contains(round) ? signed_if_allowed(round) : 1};
  }
  return {signed_if_allowed(decades_ == 0 ? between(0, 2)
                                          : std::pow(10, between(-decades_, decades_)))};
}

void Drawer::plan_vector(const Record& so_far) {
  first_entry_ = so_far.size();
  pattern_ = Pattern::free;
  if (!chance(round_chance_ / 3 + repeat_chance_ / 2)) {
    return;
  }
  pattern_ = one_of(*this, std::array{Pattern::zero, Pattern::axis, Pattern::constant,
                                      Pattern::multiple, Pattern::multiple, Pattern::multiple});
  axis_ = below(1 + below(3));
  factor_ = either_sign(chance(share_of_exact_copies) ? 1 : between(0, 2));
  int candidates = 0;
  for (std::size_t i = 0; i < so_far.size(); ++i) {
    if (so_far[i].name.position() == 0 && below(++candidates) == 0) {
      model_ = i;
    }
  }
  if (candidates == 0 && pattern_ == Pattern::multiple) {
    pattern_ = Pattern::free;
  }
}

Number Drawer::entry(const Domain& domain, const Record& so_far) {
  const std::size_t position = so_far.size() - first_entry_;
  const auto of_model = [&](std::size_t at, double factor) {
    const bool exists = model_ + at < first_entry_ &&
                        so_far[model_ + at].name.vector() == so_far[model_].name.vector();
    return exists ? Number{factor * so_far[model_ + at].value.numerator,
                           so_far[model_ + at].value.denominator}
                  : Number{0};
  };
  switch (pattern_) {
    case Pattern::zero:
      return {0};
    case Pattern::axis:
      return position == axis_ ? magnitude(domain, so_far) : Number{0};
    case Pattern::constant:
      return position == 0 ? magnitude(domain, so_far) : so_far[first_entry_].value;
    case Pattern::multiple:
      return of_model(position, factor_);
    default:
      return magnitude(domain, so_far);
  }
}

}  // namespace sgdcheck
