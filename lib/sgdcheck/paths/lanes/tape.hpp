// Where arithmetic on Lanes is written down. Constants are folded and equal expressions are shared,
// so a zero centre or a sparse row costs nothing, and no result changes by it.
#pragma once

#include <array>
#include <optional>
#include <unordered_map>
#include <vector>

#include "sgdcheck/paths/lanes/operation.hpp"

namespace sgd {

class Tape {
 public:
  enum class Kind : std::uint8_t {
    constant,  // `word` is its value
    carried,   // from the step before; `word` is its number
    of_time,   // the same on every lane; `word` is its number
    computed,
  };

  struct Node {
    Kind kind = Kind::constant;
    Operation operation = Operation::copy;
    std::array<int, 3> operands{};  // earlier nodes
    Word word = 0;

    friend bool operator==(const Node&, const Node&) = default;
  };

  // The node of the constant 0, which is also `false`.
  static constexpr int zero = 0;
  static constexpr int most_nodes = 200'000;

  // It is the thread's current tape while it lives.
  Tape();
  Tape(const Tape&) = delete;
  Tape& operator=(const Tape&) = delete;
  ~Tape();

  static Tape& current();

  int constant(Word word) { return add({.word = word}); }
  // Refuses one that is not finite, since no flag would show it later.
  int number(double value);
  int leaf(Kind kind, int number) { return add({.kind = kind, .word = static_cast<Word>(number)}); }
  int compute(Operation operation, int a, int b = zero, int c = zero);

  const Node& operator[](int node) const { return nodes_.at(node); }
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
  [[nodiscard]] bool is_constant(int node) const { return (*this)[node].kind == Kind::constant; }

 private:
  struct Hash {
    std::size_t operator()(const Node& node) const noexcept;
  };

  int add(const Node& node);
  int fold(Operation operation, int a, int b, int c);
  std::optional<int> simplified(Operation operation, int a, int b, int c);
  std::optional<int> with_constant(Operation operation, int a, Word b);

  Tape* outer_;
  std::vector<Node> nodes_;
  std::unordered_map<Node, int, Hash> places_;
};

}  // namespace sgd
