#include "sgdcheck/paths/lanes/tape.hpp"

#include <utility>

#include "sgdcheck/paths/lanes/lanes.hpp"

namespace sgd {
namespace {

using enum Operation;

thread_local Tape* current_tape = nullptr;

// Then x / divisor and x * (1 / divisor) round alike.
bool is_power_of_two(double divisor) {
  int exponent = 0;
  return std::abs(std::frexp(divisor, &exponent)) == 0.5 && std::isnormal(1 / divisor);
}

}  // namespace

Tape::Tape() : outer_(std::exchange(current_tape, this)) { constant(0); }

Tape::~Tape() { current_tape = outer_; }

Tape& Tape::current() {
  if (current_tape == nullptr) {
    throw std::logic_error("Lanes can only be used while a process or an event is recorded");
  }
  return *current_tape;
}

std::size_t Tape::Hash::operator()(const Node& node) const noexcept {
  Word mixed = node.word + static_cast<Word>(node.kind) + (static_cast<Word>(node.operation) << 8U);
  for (const int operand : node.operands) {
    mixed = std::rotl(mixed * 0x9e3779b97f4a7c15U, 32) + operand;
  }
  return mixed;
}

int Tape::add(const Node& node) {
  if (size() == most_nodes) {
    throw NotOnLanes("a step takes too many operations");
  }
  const auto [place, is_new] = places_.try_emplace(node, size());
  if (is_new) {
    nodes_.push_back(node);
  }
  return place->second;
}

int Tape::number(double value) {
  if (!std::isfinite(value)) {
    throw NotOnLanes("a constant is not finite");
  }
  return value == 0 ? zero : constant(word_of(value));
}

int Tape::fold(Operation operation, int a, int b, int c) {
  const Word word = result_of(operation, nodes_[a].word, nodes_[b].word, nodes_[c].word);
  const bool is_number = operation >= Operation::add && operation <= maximum;
  return is_number ? number(number_of(word)) : constant(word);
}

std::optional<int> Tape::with_constant(Operation operation, int a, Word b) {
  switch (operation) {
    case Operation::add:
    case subtract:
    case bits_xor:
      return b == 0 ? std::optional(a) : std::nullopt;
    case multiply:
      if (b == 0) {
        return zero;
      }
      return b == word_of(1) ? std::optional(a) : std::nullopt;
    case divide:
      if (is_power_of_two(number_of(b))) {
        return compute(multiply, a, number(1 / number_of(b)));
      }
      return std::nullopt;
    case bits_and:
    case bits_or:
      if (b == 0 || b == all_bits) {
        return (b == 0) == (operation == bits_or) ? a : constant(b);
      }
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

std::optional<int> Tape::simplified(Operation operation, int a, int b, int c) {
  if (operation == Operation::choose) {
    if (a == zero || b == c) {
      return c;
    }
    return is_constant(a) && nodes_[a].word == all_bits ? std::optional(b) : std::nullopt;
  }
  if (arity(operation) == 2 && is_constant(b)) {
    return with_constant(operation, a, nodes_[b].word);
  }
  return std::nullopt;
}

int Tape::compute(Operation operation, int a, int b, int c) {
  if (is_constant(a) && is_constant(b) && is_constant(c)) {
    return fold(operation, a, b, c);
  }
  if (commutes(operation) && std::pair(is_constant(b), b) < std::pair(is_constant(a), a)) {
    std::swap(a, b);
  }
  if (const std::optional<int> simpler = simplified(operation, a, b, c)) {
    return *simpler;
  }
  return add({.kind = Kind::computed, .operation = operation, .operands = {a, b, c}});
}

}  // namespace sgd
