// exp, log and their kin from arithmetic alone: reduce the argument, then sum a Taylor series. A
// call to libm would take the lanes one at a time.
#include <limits>
#include <numbers>

#include "sgd/word.hpp"
#include "sgdcheck/paths/lanes/lanes.hpp"

namespace sgd {
namespace {

// Adding this rounds to a whole number, and leaves that number in the low bits.
constexpr double rounder = 0x1.8p52;
constexpr Word mantissa = (Word{1} << 52U) - 1;
// Each first part ends in zeros, so that its multiples are exact.
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;
constexpr double pi_high = 0x1.921fb544p+1;
constexpr double pi_middle = 0x1.0b4611a6p-33;
constexpr double pi_low = 0x1.3198a2e037073p-68;
constexpr double largest_angle = 1e6;

double factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }

// The sum of coefficient(k) x^k over k < terms.
template <std::invocable<int> Coefficient>
Lanes series(Lanes x, int terms, const Coefficient& coefficient) {
  Lanes total = 0;
  for (int k = terms - 1; k >= 0; --k) {
    total = total * x + coefficient(k);
  }
  return total;
}

// exp(x) = scale * (1 + excess).
struct Exponential {
  Lanes scale;
  Lanes excess;
};

constexpr double least_exponent = -708;

// For x up to 709.
Exponential exponential(Lanes x) {
  const Lanes bounded = max(x, least_exponent);
  const Lanes shifted = bounded * std::numbers::log2e + rounder;
  const Lanes k = shifted - rounder;
  const Lanes r = (bounded - k * ln2_high) - k * ln2_low;
  return {number_of((word_of(shifted) + 1023) << 52U),
          r + sq(r) * series(r, 12, [](int j) { return 1 / factorial(j + 2); })};
}

Lanes less_one(const Exponential& e) { return e.scale * e.excess + (e.scale - 1); }

// sin(x - (k + offset) pi) (-1)^k, for the k that brings the angle nearest to zero.
Lanes reduced_sine(Lanes x, double offset) {
  const Lanes angle = provided(abs(x) <= largest_angle, x);
  const Lanes shifted = (angle * std::numbers::inv_pi - offset) + rounder;
  const Lanes turns = (shifted - rounder) + offset;
  const Lanes r = ((angle - turns * pi_high) - turns * pi_middle) - turns * pi_low;
  const Lanes rest =
      series(sq(r), 10, [](int j) { return (j % 2 == 0 ? -1 : 1) / factorial(2 * j + 3); });
  return number_of(word_of(r + r * sq(r) * rest) ^ (word_of(shifted) << 63U));
}

}  // namespace

Lanes exp(Lanes x) {
  const Exponential e = exponential(provided(x <= 709, x));
  return select(x < least_exponent, 0, e.scale * (1 + e.excess));
}

Lanes expm1(Lanes x) { return less_one(exponential(provided(x <= 709, x))); }

Lanes tanh(Lanes x) {
  const Lanes e = less_one(exponential(-2 * abs(x)));
  return number_of(blend(Word{1} << 63U, word_of(x), word_of(e / (e + 2))));
}

// x = m 2^k with m within a factor sqrt(2) of 1, and ln m = 2 artanh((m - 1) / (m + 1)).
Lanes log(Lanes x) {
  constexpr Word least_m = word_of(std::numbers::sqrt2 / 2);
  const LaneBits moved =
      word_of(provided(x >= std::numeric_limits<double>::min(), x)) + (word_of(1.0) - least_m);
  const Lanes k = number_of((moved >> 52U) | word_of(0x1p52)) - (0x1p52 + 1023);
  const Lanes m = number_of(blend(mantissa, moved, 0) + least_m);
  const Lanes s = (m - 1) / (m + 1);
  const Lanes rest = series(sq(s), 10, [](int j) { return 2.0 / (2 * j + 3); });
  return k * ln2_high + (2 * s + (s * sq(s) * rest + k * ln2_low));
}

// The second term restores what 1 + x rounded away.
Lanes log1p(Lanes x) {
  const Lanes u = 1 + x;
  return log(u) + (x - (u - 1)) / u;
}

Lanes sin(Lanes x) { return reduced_sine(x, 0); }

Lanes cos(Lanes x) { return reduced_sine(x, -0.5); }

}  // namespace sgd
