#include "sgdcheck/number/rounded.hpp"

namespace sgdcheck {

Arithmetic Rounded::arithmetic{precision_of(Format::float64), precision_of(Format::float64)};

std::partial_ordering operator<=>(const Rounded& a, const Rounded& b) {
  const double error = a.error_ + b.error_;
  Rounded::arithmetic.is_in_doubt |= error > 0 && std::abs(a.value_ - b.value_) <= error;
  return a.value_ <=> b.value_;
}

Rounded if_less(const Rounded& a, const Rounded& b, const Rounded& then, const Rounded& otherwise) {
  const double error = a.error_ + b.error_;
  // What is chosen entry by entry is kept in a tensor.
  const bool is_entry = a.is_entry_ || b.is_entry_ || then.is_entry_ || otherwise.is_entry_;
  if (error == 0 || std::abs(a.value_ - b.value_) > error) {
    const Rounded& chosen = a.value_ < b.value_ ? then : otherwise;
    return {chosen.value_, chosen.error_, is_entry};
  }
  return {(then.value_ + otherwise.value_) / 2,
          std::abs(then.value_ - otherwise.value_) / 2 + std::max(then.error_, otherwise.error_),
          is_entry};
}

Rounded sign(const Rounded& a) {
  const bool is_sure = a.error_ == 0 || std::abs(a.value_) > a.error_;
  return {is_sure ? sgd::sign(a.value_) : 0, is_sure ? 0.0 : 1.0, a.is_entry_};
}

Rounded max(const Rounded& a, const Rounded& b) {
  const double top = std::max(a.value_, b.value_);
  return {top, std::max(a.error_ - (top - a.value_), b.error_ - (top - b.value_)),
          a.is_entry_ || b.is_entry_};
}

// A difference that is zero in truth may come out below it here too.
Rounded sqrt(const Rounded& a) {
  if (a.value_ < -a.error_) {
    return Rounded::unknown();
  }
  const double root = std::sqrt(std::max(a.value_, 0.0));
  return Rounded::result(root, a.error_ < a.value_ ? a.error_ / root : std::sqrt(a.error_),
                         a.is_entry_);
}

Rounded cos(const Rounded& a) { return Rounded::result(std::cos(a.value_), a.error_, a.is_entry_); }

Rounded tanh(const Rounded& a) {
  return Rounded::result(std::tanh(a.value_), a.error_, a.is_entry_);
}

Rounded exp(const Rounded& a) {
  const double value = std::exp(a.value_);
  return Rounded::result(value, std::exp(a.value_ + a.error_) - value, a.is_entry_);
}

Rounded log(const Rounded& a) {
  return a.value_ > a.error_
             ? Rounded::result(std::log(a.value_), a.error_ / (a.value_ - a.error_), a.is_entry_)
             : Rounded::unknown();
}

Rounded pow(const Rounded& base, const Rounded& exponent) {
  const bool is_entry = base.is_entry_ || exponent.is_entry_;
  const double power = std::pow(base.value_, exponent.value_);
  if (std::abs(base.value_) > base.error_) {
    const Rounded logarithm = exponent * log(abs(base));
    return logarithm.error_ < 1
               ? Rounded::result(power, std::abs(power) * std::expm1(logarithm.error_), is_entry)
               : Rounded::unknown();
  }
  const double least_exponent = exponent.value_ - exponent.error_;
  if (base.error_ == 0 && exponent.error_ == 0) {
    return Rounded::result(power, 0, is_entry);
  }
  return least_exponent > 0 && base.error_ < 0.5
             ? Rounded::result(0, std::pow(2 * base.error_, least_exponent), is_entry)
             : Rounded::unknown();
}

}  // namespace sgdcheck
