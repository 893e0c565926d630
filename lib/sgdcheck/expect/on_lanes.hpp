// The mark that lets an update or an observer run across SIMD lanes, and the types that it meets.
#pragma once

#include "sgdcheck/paths/recording.hpp"

namespace sgdcheck {

using sgd::among;
using sgd::select;

template <class F>
struct OnLanes : F {};

// Says that the lambda's text also compiles for Lanes, and has no effects but its result or state:
// it takes `auto` for points, times and dice, and chooses with select.
template <class F>
  requires std::is_class_v<F>
OnLanes<F> on_lanes(F text) {
  return {std::move(text)};
}

template <class F>
inline constexpr bool is_on_lanes = false;
template <class F>
inline constexpr bool is_on_lanes<OnLanes<F>> = true;

template <class T>
concept LaneValue = std::derived_from<T, sgd::Taped> || std::same_as<T, LaneVector>;

// The same value on every lane.
inline Mask spread(bool value) { return value; }
inline Lanes spread(int value) { return value; }
inline Lanes spread(double value) { return value; }
inline LaneVector spread(const sgd::Vector<double>& value) { return value; }
inline std::monostate spread(std::monostate nothing) { return nothing; }

template <class T, std::size_t size>
auto spread(const std::array<T, size>& values) {
  return std::apply([](const auto&... value) { return std::array{spread(value)...}; }, values);
}

template <class T>
concept Spreadable = requires(const T& value) { spread(value); };

template <class T>
struct LanesOf {
  using type = std::monostate;
};
template <Spreadable T>
struct LanesOf<T> {
  using type = decltype(spread(std::declval<const T&>()));
};

template <class Value, class Memory>
struct LaneState {
  typename LanesOf<Value>::type value;
  typename LanesOf<Memory>::type memory;
};

// Every path of a block. X(n) takes a fixed time, or the time that an observer hands its term.
template <class Value, class Memory>
class LanePath {
 public:
  // Records the process.
  template <std::invocable<LaneState<Value, Memory>&, Now, sgd::LaneDice&> Update>
  LanePath(const Value& value, const Memory& memory, const Update& update)
      : now_{spread(value), spread(memory)} {
    Recording& recording = Recording::current();
    sgd::LaneDice dice;
    recording.open(0, recording.horizon() - 1,
                   places_of(dice.throws.state, now_.value, now_.memory));
    update(now_, Now{}, dice);
    recording.close(places_of(dice.throws.state, now_.value, now_.memory));
  }

  auto operator()(Now /*n*/) const { return now_.value; }
  auto operator()(int n) const { return at(n, now_.value); }
  [[nodiscard]] auto memory(Now /*n*/) const { return now_.memory; }
  [[nodiscard]] auto memory(int n) const { return at(n, now_.memory); }

 private:
  template <class Part>
  static Part at(int n, Part part) {
    Recording::current().keep(n, places_of(part));
    return part;
  }

  LaneState<Value, Memory> now_;
};

}  // namespace sgdcheck
