// Storage, comparison and the four operations.
#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <stdexcept>

#include "sgdcheck/number/interval_internals.hpp"

namespace sgdcheck {
namespace {

using Internals = IntervalInternals;
using Wide = Internals::Wide;
using Binary = int (*)(mpfi_ptr, mpfi_srcptr, mpfi_srcptr);

thread_local int working_bits = Interval::default_bits;
thread_local int living_precisions = 0;
thread_local bool undecided_raised = false;
thread_local bool allows_unbounded = false;
thread_local long operations_done = 0;

bool fits(Wide value) { return -INT64_MAX <= value && value <= INT64_MAX; }

Wide common_factor(Wide a, Wide b) {
  while (!fits(a) || !fits(b)) {
    if (b == 0) {
      return a;
    }
    a = std::exchange(b, a % b);
  }
  return std::gcd(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
}

Interval apply(Binary operation, const Interval& a, const Interval& b) {
  const Interval left = Internals::enclosed(a);
  const Interval right = Internals::enclosed(b);
  return Internals::compute(
      [&](mpfi_ptr out) { operation(out, Internals::ends(left), Internals::ends(right)); });
}

// `exact` maps the four terms of two fractions to the terms of the result.
template <class Exact>
Interval combine(Binary operation, const Interval& a, const Interval& b, const Exact& exact) {
  const Fraction* x = Internals::fraction(a);
  const Fraction* y = Internals::fraction(b);
  if (x != nullptr && y != nullptr) {
    const auto [top, bottom] = exact(x->numerator, x->denominator, y->numerator, y->denominator);
    if (std::optional<Interval> result = Internals::quotient(top, bottom)) {
      return *std::move(result);
    }
  }
  return apply(operation, a, b);
}

// Beside an infinity, only the sign of a finite factor matters.
double sign_or_infinity(const Interval& a) {
  return a.is_finite() ? sgd::sign(a).midpoint() : a.midpoint();
}

double zero_or_infinity(const Interval& a) { return a.is_finite() ? 0 : a.midpoint(); }

struct Possible {
  bool less;
  bool equal;
  bool greater;
};

template <class T>
Possible order_of(const T& a, const T& b) {
  return {a < b, a == b, a > b};
}

Possible possible_orders(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) {
    throw std::domain_error("a NaN was compared");
  }
  if (!a.is_finite() || !b.is_finite()) {
    return order_of(zero_or_infinity(a), zero_or_infinity(b));
  }
  const Fraction* x = Internals::fraction(a);
  const Fraction* y = Internals::fraction(b);
  if (x != nullptr && y != nullptr) {
    return order_of(Wide{x->numerator} * y->denominator, Wide{y->numerator} * x->denominator);
  }
  if (Internals::identical(a, b)) {
    return {false, true, false};
  }
  const Interval left = Internals::enclosed(a);
  const Interval right = Internals::enclosed(b);
  const int lowest = mpfr_cmp(&Internals::ends(left)->left, &Internals::ends(right)->right);
  const int highest = mpfr_cmp(&Internals::ends(left)->right, &Internals::ends(right)->left);
  return {lowest < 0, lowest <= 0 && highest >= 0, highest > 0};
}

}  // namespace

void Undecided::raise() {
  undecided_raised = true;
  throw Undecided{};
}
bool Undecided::was_raised() { return undecided_raised; }
void Undecided::forget() { undecided_raised = false; }

Interval::Precision::Precision(int bits) : previous_(std::exchange(working_bits, bits)) {
  ++living_precisions;
}

Interval::Precision::~Precision() {
  working_bits = previous_;
  --living_precisions;
  allows_unbounded = false;
}

long Interval::operations() { return operations_done; }

void IntervalInternals::count_series() {
  // The number of terms grows with the precision.
  constexpr int bits_per_operation = 6;
  operations_done += working_bits / bits_per_operation;
}

bool Interval::Precision::is_set() { return living_precisions > 0; }

void Interval::retain(Enclosure* enclosure) { ++enclosure->owners; }

void Interval::release(Enclosure* enclosure) {
  if (--enclosure->owners > 0) {
    return;
  }
  if (enclosure->bits != default_bits) {
    delete enclosure;
    return;
  }
  enclosure->next_unused = std::exchange(Enclosure::unused, enclosure);
}

std::optional<Interval> IntervalInternals::quotient(Wide numerator, Wide denominator) {
  Wide common = common_factor(numerator, denominator);
  common = (common < 0) == (denominator < 0) ? common : -common;
  numerator /= common;
  denominator /= common;
  if (!fits(numerator) || !fits(denominator)) {
    return std::nullopt;
  }
  Interval result;
  result.exact_ = {static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
  return result;
}

Interval IntervalInternals::not_finite(double value) {
  Interval result;
  result.exact_ = {static_cast<int>(value > 0) - static_cast<int>(value < 0), 0};
  return result;
}

Interval IntervalInternals::blank() {
  ++operations_done;
  Interval result;
  Interval::Enclosure*& unused = Interval::Enclosure::unused;
  if (working_bits != Interval::default_bits || unused == nullptr) {
    result.enclosure_ = new Interval::Enclosure(working_bits);
  } else {
    result.enclosure_ = std::exchange(unused, unused->next_unused);
    result.enclosure_->owners = 1;
  }
  return result;
}

Interval IntervalInternals::enclosed(const Interval& a) {
  if (a.enclosure_ != nullptr) {
    return a;
  }
  Interval result = blank();
  mpfi_set_si(result.enclosure_->value, a.exact_.numerator);
  if (a.exact_.denominator != 1) {
    mpfi_div_si(result.enclosure_->value, result.enclosure_->value, a.exact_.denominator);
  }
  return result;
}

Interval IntervalInternals::settled(Interval computed) {
  const mpfi_srcptr value = ends(computed);
  if (mpfi_bounded_p(value) == 0 && (!allows_unbounded || mpfi_nan_p(value) != 0)) {
    Undecided::raise();
  }
  if (mpfr_equal_p(&value->left, &value->right) != 0 && mpfr_integer_p(&value->left) != 0 &&
      mpfr_fits_sint_p(&value->left, MPFR_RNDN) != 0) {
    return mpfr_get_si(&value->left, MPFR_RNDN);
  }
  return computed;
}

Interval Interval::from_double(double value) {
  if (!std::isfinite(value)) {
    return Internals::not_finite(value);
  }
  int exponent = 0;
  const auto mantissa = static_cast<std::int64_t>(std::ldexp(std::frexp(value, &exponent), 53));
  const int shift = 53 - exponent;
  if (0 <= shift && shift < 120) {
    if (std::optional<Interval> exact = Internals::quotient(mantissa, Wide{1} << shift)) {
      return *std::move(exact);
    }
  }
  return Internals::compute([&](mpfi_ptr out) { mpfi_set_d(out, value); });
}

Interval Interval::hull(const Interval& a, const Interval& b) {
  return a.is_finite() && b.is_finite() ? apply(mpfi_union, a, b) : a + b;
}

Interval Interval::pi() { return Internals::compute(mpfi_const_pi); }

Interval Interval::anything() {
  allows_unbounded = true;
  return Internals::compute([](mpfi_ptr out) { mpfi_interv_d(out, -HUGE_VAL, HUGE_VAL); });
}

bool Interval::is_unbounded() const {
  return enclosure_ != nullptr && mpfi_bounded_p(enclosure_->value) == 0;
}

double Interval::midpoint() const {
  if (enclosure_ != nullptr) {
    return mpfi_get_d(enclosure_->value);
  }
  const auto numerator = static_cast<double>(exact_.numerator);
  return is_finite() ? numerator / static_cast<double>(exact_.denominator) : numerator * HUGE_VAL;
}

double Interval::upper_end() const {
  if (!is_finite()) {
    return midpoint();
  }
  const Interval enclosed = Internals::enclosed(*this);
  return mpfr_get_d(&Internals::ends(enclosed)->right, MPFR_RNDU);
}

bool Interval::surely_less(const Interval& other) const {
  if (is_nan() || other.is_nan()) {
    return false;
  }
  const Possible possible = possible_orders(*this, other);
  return !possible.equal && !possible.greater;
}

std::string Interval::text(int digits) const {
  if (enclosure_ != nullptr) {
    char* printed = nullptr;
    const bool has_zero = mpfi_has_zero(enclosure_->value) != 0;
    if (has_zero || mpfr_asprintf(&printed, "%.*Rg", digits, &enclosure_->value->left) < 0) {
      return fmt::format("{:.{}g}", std::abs(midpoint()) < 1e-30 ? 0 : midpoint(), digits);
    }
    std::string result = printed;
    mpfr_free_str(printed);
    return result;
  }
  if (!is_finite()) {
    return is_nan() ? "NaN" : fmt::format("{}", midpoint());
  }
  const bool is_short = std::abs(exact_.numerator) < 100'000'000 && exact_.denominator <= 10'000;
  if (!is_short) {
    return Internals::enclosed(*this).text(digits);
  }
  return 10'000 % exact_.denominator == 0
             ? fmt::format("{}", midpoint())
             : fmt::format("{}/{}", exact_.numerator, exact_.denominator);
}

Interval operator+(const Interval& a, const Interval& b) {
  if (!a.is_finite() || !b.is_finite()) {
    return Interval::from_double(zero_or_infinity(a) + zero_or_infinity(b));
  }
  if (a.is_exactly(0) || b.is_exactly(0)) {
    return a.is_exactly(0) ? b : a;
  }
  return combine(mpfi_add, a, b,
                 [](Wide p, Wide q, Wide r, Wide s) { return std::pair(p * s + r * q, q * s); });
}

Interval operator-(const Interval& a, const Interval& b) {
  if (!a.is_finite() || !b.is_finite() || b.is_exactly(0)) {
    return a + -b;
  }
  if (Internals::identical(a, b)) {
    return 0;
  }
  return combine(mpfi_sub, a, b,
                 [](Wide p, Wide q, Wide r, Wide s) { return std::pair(p * s - r * q, q * s); });
}

Interval operator*(const Interval& a, const Interval& b) {
  if (!a.is_finite() || !b.is_finite()) {
    return Interval::from_double(sign_or_infinity(a) * sign_or_infinity(b));
  }
  if (a.is_exactly(0) || b.is_exactly(0)) {
    return 0;
  }
  if (a.is_exactly(1) || b.is_exactly(1)) {
    return a.is_exactly(1) ? b : a;
  }
  if (Internals::identical(a, b)) {
    return sq(a);
  }
  return combine(mpfi_mul, a, b,
                 [](Wide p, Wide q, Wide r, Wide s) { return std::pair(p * r, q * s); });
}

Interval operator/(const Interval& a, const Interval& b) {
  if (!b.is_finite()) {
    return Interval::from_double(zero_or_infinity(a) / b.midpoint());
  }
  if (!a.is_finite() || b == 0) {
    return Interval::from_double(sign_or_infinity(a) / sign_or_infinity(b));
  }
  if (b.is_exactly(1) || Internals::identical(a, b)) {
    return b.is_exactly(1) ? a : 1;
  }
  return combine(mpfi_div, a, b,
                 [](Wide p, Wide q, Wide r, Wide s) { return std::pair(p * s, q * r); });
}

Interval operator-(const Interval& a) {
  if (a.enclosure_ != nullptr) {
    return Internals::compute([&](mpfi_ptr out) { mpfi_neg(out, Internals::ends(a)); });
  }
  Interval result = a;
  result.exact_.numerator = -a.exact_.numerator;
  return result;
}

bool operator<(const Interval& a, const Interval& b) {
  const Possible possible = possible_orders(a, b);
  if (possible.less && (possible.equal || possible.greater)) {
    Undecided::raise();
  }
  return possible.less;
}

bool operator==(const Interval& a, const Interval& b) {
  const Possible possible = possible_orders(a, b);
  if (possible.equal && (possible.less || possible.greater)) {
    Undecided::raise();
  }
  return possible.equal;
}

Interval min(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) {
    return a + b;
  }
  const Possible possible = possible_orders(a, b);
  if (!possible.greater || !possible.less) {
    return possible.greater ? b : a;
  }
  return apply(
      [](mpfi_ptr out, mpfi_srcptr x, mpfi_srcptr y) {
        mpfr_min(&out->left, &x->left, &y->left, MPFR_RNDD);
        return mpfr_min(&out->right, &x->right, &y->right, MPFR_RNDU);
      },
      a, b);
}

Interval max(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) {
    return a + b;
  }
  const Possible possible = possible_orders(a, b);
  if (!possible.greater || !possible.less) {
    return possible.less ? b : a;
  }
  return -min(-a, -b);
}

}  // namespace sgdcheck
