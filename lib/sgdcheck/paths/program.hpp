// One step for a block of paths, as straight-line code.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "sgdcheck/paths/lanes/tape.hpp"

namespace sgdcheck::simd {

// The same for every instruction set, so that the work counted is too.
inline constexpr int lanes_per_block = 32;

// One word for each path of a block.
struct alignas(64) Row {
  std::array<sgd::Word, lanes_per_block> lanes;
};

struct Place {
  enum class Kind { constant, of_time, state, temporary };

  Kind kind = Kind::constant;
  int index = 0;

  [[nodiscard]] bool is_row() const { return kind == Kind::state || kind == Kind::temporary; }
  friend bool operator==(const Place&, const Place&) = default;
};

struct Instruction {
  sgd::Operation operation;
  std::array<Place, 3> operands;
  Place result;
};

// The memory of one call: `steps` steps, each with its own row of the values of time.
struct Frame {
  Row* state;
  Row* temporaries;
  const sgd::Word* constants;
  const double* of_time;
  long steps;
};

struct Program {
  // A row of the state, and the node that is its next value.
  struct Assignment {
    int row;
    int node;
  };

  // All assignments read the old state. `rows` gives the row of each carried word of the tape.
  Program(const sgd::Tape& tape, std::span<const int> rows,
          std::span<const Assignment> assignments);

  std::vector<Instruction> instructions;
  std::vector<sgd::Word> constants;
  std::vector<int> functions_of_time;  // by their numbers in the recording
  int temporaries = 0;
};

}  // namespace sgdcheck::simd
