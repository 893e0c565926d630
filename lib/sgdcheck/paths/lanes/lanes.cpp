#include "sgdcheck/paths/lanes/lanes.hpp"

#include <limits>
#include <string>

#include "sgdcheck/paths/lanes/tape.hpp"

namespace sgd {
namespace {

using enum Operation;

template <std::derived_from<Taped> Result>
Result computed(Operation operation, Taped a, Taped b = {}, Taped c = {}) {
  return Result(Taped{Tape::current().compute(operation, a.node, b.node, c.node)});
}

constexpr Word sign_bit = Word{1} << 63U;

}  // namespace

Mask Mask::everywhere(bool value) { return Mask(LaneBits(truth(value))); }
Mask operator&&(Mask a, Mask b) { return computed<Mask>(bits_and, a, b); }
Mask operator||(Mask a, Mask b) { return computed<Mask>(bits_or, a, b); }
Mask operator!=(Mask a, Mask b) { return computed<Mask>(bits_xor, a, b); }
Mask operator!(Mask a) { return a != Mask(true); }
Mask operator==(Mask a, Mask b) { return !(a != b); }

Lanes Lanes::everywhere(double value) { return Lanes(Taped{Tape::current().number(value)}); }
Lanes operator+(Lanes a, Lanes b) { return computed<Lanes>(add, a, b); }
Lanes operator-(Lanes a, Lanes b) { return computed<Lanes>(subtract, a, b); }
Lanes operator*(Lanes a, Lanes b) { return computed<Lanes>(multiply, a, b); }
Lanes operator/(Lanes a, Lanes b) { return computed<Lanes>(divide, a, b); }
Lanes operator-(Lanes a) { return -1 * a; }
Mask operator<(Lanes a, Lanes b) { return computed<Mask>(less, a, b); }
Mask operator<=(Lanes a, Lanes b) { return computed<Mask>(at_most, a, b); }
Mask operator==(Lanes a, Lanes b) { return computed<Mask>(equal, a, b); }
Lanes min(Lanes a, Lanes b) { return computed<Lanes>(minimum, a, b); }
Lanes max(Lanes a, Lanes b) { return computed<Lanes>(maximum, a, b); }
Lanes abs(Lanes a) { return computed<Lanes>(bits_and, a, LaneBits(~sign_bit)); }
Lanes sqrt(Lanes a) { return computed<Lanes>(root, a); }

LaneBits::LaneBits(std::uint64_t value) : Taped{Tape::current().constant(value)} {}
LaneBits operator+(LaneBits a, LaneBits b) { return computed<LaneBits>(bits_add, a, b); }
LaneBits operator^(LaneBits a, LaneBits b) { return computed<LaneBits>(bits_xor, a, b); }
LaneBits operator|(LaneBits a, LaneBits b) { return computed<LaneBits>(bits_or, a, b); }
LaneBits operator<<(LaneBits a, unsigned distance) {
  return computed<LaneBits>(shift_left, a, LaneBits(distance));
}
LaneBits operator>>(LaneBits a, unsigned distance) {
  return computed<LaneBits>(shift_right, a, LaneBits(distance));
}
LaneBits rotl(LaneBits a, int distance) {
  return computed<LaneBits>(rotate_left, a, LaneBits(distance));
}
LaneBits and_or(LaneBits a, LaneBits b, LaneBits c) {
  return computed<LaneBits>(bits_and_or, a, b, c);
}
LaneBits xor3(LaneBits a, LaneBits b, LaneBits c) { return computed<LaneBits>(bits_xor3, a, b, c); }
LaneBits blend(std::uint64_t which, LaneBits a, LaneBits b) {
  return computed<LaneBits>(Operation::choose, LaneBits(which), a, b);
}

Lanes select(Mask condition, Lanes then, Lanes otherwise) {
  return computed<Lanes>(Operation::choose, condition, then, otherwise);
}

Lanes provided(Mask condition, Lanes value) {
  const LaneBits infinity(word_of(std::numeric_limits<double>::infinity()));
  const Lanes poison = select(condition, 0, number_of(infinity));
  return value + computed<Lanes>(subtract, poison, poison);
}

Lanes whole_part(Lanes value) {
  const Lanes nearest = (value + 0x1p52) - 0x1p52;
  return nearest - select(nearest > value, 1, 0);
}

Lanes with_entry(Lanes so_far, Lanes index, int k, Lanes value) {
  return value.node == Tape::zero ? so_far : select(index == k, value, so_far);
}

Range<int> possible_indices(Lanes index, int count) {
  const Tape& tape = Tape::current();
  if (!tape.is_constant(index.node)) {
    return {0, count - 1};
  }
  const int only = whole_part(number_of(tape[index.node].word));
  if (only < 0 || only >= count) {
    throw NotOnLanes("an index is out of range");
  }
  return {only, only};
}

}  // namespace sgd
