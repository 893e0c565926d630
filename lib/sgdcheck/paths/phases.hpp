// A recording cut into phases, in each of which the same loops run. What no output needs is left
// out.
#pragma once

#include "sgdcheck/paths/program.hpp"
#include "sgdcheck/paths/recording.hpp"

namespace sgdcheck::simd {

struct Phase {
  int first;  // time
  int steps;
  Program program;
  // Once these rows are true on every lane, only the last phase remains to be run.
  std::vector<int> settling_rows{};
};

// The first rows of the state are the dice, and the last are the outputs.
struct PhasedProgram {
  // Throws NotOnLanes if an observer needs what is only known later.
  PhasedProgram(const Recording& recording, const std::vector<Lanes>& outputs);

  std::vector<Phase> phases;
  std::vector<std::function<double(int)>> functions_of_time;
  int rows = 0;
  int outputs = 0;
  int nodes = 0;  // of the tape
};

}  // namespace sgdcheck::simd
