// A process and the observers that read it, written down once as loops over time.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <tuple>
#include <variant>
#include <vector>

#include "sgd/dice.hpp"
#include "sgdcheck/paths/lanes/formulas.hpp"

namespace sgd {
class Tape;
}

namespace sgdcheck {

using sgd::Lanes;
using sgd::LaneVector;
using sgd::Mask;

// The time n, while a loop's body is recorded. It stands for every time of the loop.
struct Now {};

template <class T>
concept Time = std::integral<T> || std::same_as<T, Now>;

template <class T>
concept TupleLike = requires { std::tuple_size<T>::value; };

// Lists the places on the tape that a value holds.
template <class T>
void list_places(T& value, std::vector<sgd::Taped*>& places) {
  if constexpr (std::derived_from<T, sgd::Taped>) {
    places.push_back(&value);
  } else if constexpr (TupleLike<T>) {
    std::apply([&](auto&... part) { (list_places(part, places), ...); }, value);
  } else if constexpr (!std::same_as<T, std::monostate>) {
    for (int i = 0; i < static_cast<int>(value.size()); ++i) {
      list_places(value[i], places);
    }
  }
}

template <class... T>
std::vector<sgd::Taped*> places_of(T&... values) {
  std::vector<sgd::Taped*> places;
  (list_places(values, places), ...);
  return places;
}

class Recording {
 public:
  // A word of state. Both values are nodes of the tape.
  struct Carried {
    int loop;
    int start;  // read when the loop's first time comes
    int next;
  };

  // The state of a loop that ends once true is one Mask, which never turns false again.
  enum class Ends { at_last, once_true };

  // A loop with last < first only keeps its start.
  struct Loop {
    int first;
    int last;
    std::vector<int> carried{};
    Ends ends = Ends::at_last;
  };

  // The first loop is the process, and its first words are the dice.
  static constexpr int process = 0;
  static constexpr int words_of_dice = sgd::Throws<sgd::Word>::words;

  // It is the thread's current recording while it lives.
  explicit Recording(int horizon);
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording();

  static Recording& current();

  // From `open` on, the places hold the loop's state at the time Now. `close` takes from them the
  // state for the next time, and leaves in them the state after the last.
  void open(int first, int last, const std::vector<sgd::Taped*>& places, Ends ends = Ends::at_last);
  void close(const std::vector<sgd::Taped*>& places);
  // The places come to hold what they are at time n.
  void keep(int n, const std::vector<sgd::Taped*>& places);

  // Functions with the same key, unless it is null, are the same.
  Lanes of_time(const void* key, std::function<double(int)> function);

  [[nodiscard]] int horizon() const { return horizon_; }
  [[nodiscard]] const sgd::Tape& tape() const { return *tape_; }
  [[nodiscard]] const std::vector<Loop>& loops() const { return loops_; }
  [[nodiscard]] const std::vector<Carried>& carried() const { return carried_; }
  [[nodiscard]] const std::vector<std::function<double(int)>>& functions() const {
    return functions_;
  }

 private:
  void add_loop(int first, int last, const std::vector<sgd::Taped*>& places);

  int horizon_;
  std::unique_ptr<sgd::Tape> tape_;
  Recording* outer_;
  std::vector<Loop> loops_;
  std::vector<Carried> carried_;
  std::vector<const void*> keys_;
  std::vector<std::function<double(int)>> functions_;
  int open_loop_ = -1;
};

// function(n), a plain number. On lanes it is called later, once for each time.
template <std::invocable<int> Function>
auto of_time(int n, const Function& function) {
  return function(n);
}

template <std::invocable<int> Function>
Lanes of_time(Now /*n*/, const Function& function) {
  return Recording::current().of_time(nullptr, function);
}

}  // namespace sgdcheck
