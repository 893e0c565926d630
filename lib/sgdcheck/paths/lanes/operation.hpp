// All that a lane can do. A lane holds 64 bits: a double, random bits, or a truth value that is
// all ones or all zeros.
#pragma once

#include <cmath>

#include "sgd/word.hpp"

namespace sgd {

enum class Operation : std::uint8_t {
  copy,
  add,
  subtract,
  multiply,
  divide,
  root,
  minimum,
  maximum,
  less,
  at_most,
  equal,
  choose,
  bits_and,
  bits_or,
  bits_xor,
  bits_xor3,
  bits_and_or,
  bits_add,
  // The distance of these three is a constant.
  shift_left,
  shift_right,
  rotate_left,
};

inline constexpr int operations = static_cast<int>(Operation::rotate_left) + 1;
inline constexpr Word all_bits = ~Word{0};

constexpr int arity(Operation operation) {
  using enum Operation;
  if (operation == copy || operation == root) {
    return 1;
  }
  return operation == choose || operation == bits_xor3 || operation == bits_and_or ? 3 : 2;
}

constexpr bool commutes(Operation operation) {
  using enum Operation;
  return operation == add || operation == multiply || operation == equal || operation == bits_and ||
         operation == bits_or || operation == bits_xor || operation == bits_add;
}

constexpr Word truth(bool condition) { return condition ? all_bits : 0; }

// minimum and maximum may drop a NaN. Whoever runs lanes must watch the floating-point flags.
[[gnu::always_inline]] inline Word result_of(Operation operation, Word a, Word b, Word c) {
  const double x = number_of(a);
  const double y = number_of(b);
  switch (operation) {
    case Operation::copy:
      return a;
    case Operation::add:
      return word_of(x + y);
    case Operation::subtract:
      return word_of(x - y);
    case Operation::multiply:
      return word_of(x * y);
    case Operation::divide:
      return word_of(x / y);
    case Operation::root:
      return word_of(std::sqrt(x));
    case Operation::minimum:
      return word_of(x < y ? x : y);
    case Operation::maximum:
      return word_of(x > y ? x : y);
    case Operation::less:
      return truth(x < y);
    case Operation::at_most:
      return truth(x <= y);
    case Operation::equal:
      return truth(x == y);
    case Operation::choose:
      return (a & b) | (~a & c);
    case Operation::bits_and:
      return a & b;
    case Operation::bits_or:
      return a | b;
    case Operation::bits_xor:
      return a ^ b;
    case Operation::bits_xor3:
      return xor3(a, b, c);
    case Operation::bits_and_or:
      return and_or(a, b, c);
    case Operation::bits_add:
      return a + b;
    case Operation::shift_left:
      return a << b;
    case Operation::shift_right:
      return a >> b;
    default:
      return (a << b) | (a >> (64 - b));
  }
}

}  // namespace sgd
