// Numbers that differ from path to path. Arithmetic on them computes nothing yet: it is written to
// the current Tape, which then runs across SIMD lanes. So a formula that is a template on its
// scalar needs no second text to be fast, and the file that holds it needs no compiler flags.
// They join the namespace of the formulas, which must find select and the like there.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "sgd/scalar.hpp"

namespace sgd {

// Thrown by what has no formula on lanes. The paths are then drawn one by one.
struct NotOnLanes : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A place on the tape.
struct Taped {
  int node = 0;
};

// A truth value on each lane. No `if` can read it: choose with select.
struct Mask : Taped {
  Mask() = default;
  explicit Mask(Taped place) : Taped(place) {}
  template <std::same_as<bool> B>
  Mask(B value) : Mask(everywhere(value)) {}

  static Mask everywhere(bool value);

  friend Mask operator&&(Mask a, Mask b);
  friend Mask operator||(Mask a, Mask b);
  friend Mask operator!(Mask a);
  friend Mask operator==(Mask a, Mask b);
  friend Mask operator!=(Mask a, Mask b);
};

// A double on each lane. Whole numbers, such as a drawn index, are held as doubles too.
struct Lanes : Taped {
  Lanes() = default;
  explicit Lanes(Taped place) : Taped(place) {}
  template <BuiltIn T>
  Lanes(T value) : Lanes(everywhere(static_cast<double>(value))) {}

  static Lanes everywhere(double value);

  Lanes& operator+=(Lanes other) { return *this = *this + other; }
  Lanes& operator-=(Lanes other) { return *this = *this - other; }
  Lanes& operator*=(Lanes other) { return *this = *this * other; }
  Lanes& operator/=(Lanes other) { return *this = *this / other; }

  friend Lanes operator+(Lanes a, Lanes b);
  friend Lanes operator-(Lanes a, Lanes b);
  friend Lanes operator*(Lanes a, Lanes b);
  friend Lanes operator/(Lanes a, Lanes b);
  friend Lanes operator-(Lanes a);

  friend Mask operator<(Lanes a, Lanes b);
  friend Mask operator<=(Lanes a, Lanes b);
  friend Mask operator==(Lanes a, Lanes b);
  friend Mask operator>(Lanes a, Lanes b) { return b < a; }
  friend Mask operator>=(Lanes a, Lanes b) { return b <= a; }
  friend Mask operator!=(Lanes a, Lanes b) { return !(a == b); }

  // These give the same bits as doubles do.
  friend Lanes min(Lanes a, Lanes b);
  friend Lanes max(Lanes a, Lanes b);
  friend Lanes abs(Lanes a);
  friend Lanes sq(Lanes a) { return a * a; }
  friend Lanes sqrt(Lanes a);

  // These are within a few units in the last place, and the same on every machine.
  friend Lanes exp(Lanes x);
  friend Lanes expm1(Lanes x);
  friend Lanes log(Lanes x);
  friend Lanes log1p(Lanes x);
  friend Lanes sin(Lanes x);
  friend Lanes cos(Lanes x);
  friend Lanes tanh(Lanes x);
};

template <>
struct ScalarTraits<Lanes> {
  using Single = double;
};

// 64 bits on each lane.
struct LaneBits : Taped {
  LaneBits() = default;
  explicit LaneBits(Taped place) : Taped(place) {}
  LaneBits(std::uint64_t value);

  LaneBits& operator^=(LaneBits other) { return *this = *this ^ other; }

  friend LaneBits operator+(LaneBits a, LaneBits b);
  friend LaneBits operator^(LaneBits a, LaneBits b);
  friend LaneBits operator|(LaneBits a, LaneBits b);
  friend LaneBits operator<<(LaneBits a, unsigned distance);
  friend LaneBits operator>>(LaneBits a, unsigned distance);
  friend LaneBits rotl(LaneBits a, int distance);
};

inline Lanes number_of(LaneBits bits) { return Lanes(Taped(bits)); }
inline LaneBits word_of(Lanes number) { return LaneBits(Taped(number)); }
LaneBits and_or(LaneBits a, LaneBits b, LaneBits c);
LaneBits xor3(LaneBits a, LaneBits b, LaneBits c);
// The bits of `a` where `which` is set, and those of `b` elsewhere.
LaneBits blend(std::uint64_t which, LaneBits a, LaneBits b);

Lanes select(Mask condition, Lanes then, Lanes otherwise);

// The value. Where the condition fails the invalid flag is raised, which sends the lane's path to
// be drawn again alone, where it is refused or computed with care.
Lanes provided(Mask condition, Lanes value);

// The whole part of a number in [0, 2^31).
Lanes whole_part(Lanes value);

// One step of `among`: the value where index = k, and elsewhere `so_far`, which is zero there.
Lanes with_entry(Lanes so_far, Lanes index, int k, Lanes value);
// The indices below `count` that a lane may hold, ends included.
Range<int> possible_indices(Lanes index, int count);

}  // namespace sgd
