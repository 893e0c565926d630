#include "sgdcheck/paths/blocks.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <optional>
#include <thread>
#include <utility>

#include "sgdcheck/paths/flags.hpp"
#include "sgdcheck/paths/interpreter.hpp"
#include "sgdcheck/paths/machine_code.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck::simd {
namespace {

// So many blocks share the values of time, which cost about as much as a block's step.
constexpr int blocks_at_once = 128;
// Between two looks at the blocks there are at most so many steps, and so many instructions.
constexpr long most_steps_at_once = 8'192;
constexpr long most_instructions_at_once = 4'000'000;
constexpr long first_look_for_settled = 16;
constexpr long block_steps_worth_machine_code = 400;
constexpr long instructions_worth_a_thread = 1'000'000;

// A unit of work takes about as long as this many instructions on a block.
constexpr double instructions_per_work = 200;
// A step waits for the one before, however short it is.
constexpr long instructions_per_wait = 40;
constexpr double work_per_value_of_time = 0.3;
constexpr double work_per_compiled_instruction = 16;
constexpr double work_to_seed_a_block = 12;

long length_of(const Phase& phase) {
  return std::ssize(phase.program.instructions) + instructions_per_wait;
}

struct Block {
  enum class Stage { running, settled, not_finite };

  std::vector<Row> state;
  Stage stage = Stage::running;
};

// Spare lanes repeat the last path, so they settle with it.
Block seeded_block(const PhasedProgram& phased, const PathRange& paths, int first_path) {
  Block block{std::vector<Row>(phased.rows)};
  for (int lane = 0; lane < lanes_per_block; ++lane) {
    const auto throws = sgd::throws_of(paths.seed(std::min(first_path + lane, paths.count - 1)));
    for (int word = 0; word < Recording::words_of_dice; ++word) {
      block.state[word].lanes[lane] = throws.state[word];
    }
  }
  return block;
}

bool is_settled(const Block& block, const Phase& phase) {
  return !phase.settling_rows.empty() && std::ranges::all_of(phase.settling_rows, [&](int row) {
    return std::ranges::count(block.state[row].lanes, 0) == 0;
  });
}

class Runner {
 public:
  Runner(const PhasedProgram& phased, const PathRange& paths)
      : phased_(phased),
        paths_(paths),
        readings_{phased.outputs, std::vector<double>(1L * paths.count * phased.outputs),
                  std::vector<PathEnd>(paths.count)} {}

  Readings run() && {
    for (int first = 0; first < paths_.count; first += blocks_at_once * lanes_per_block) {
      blocks_.clear();
      for (int path = first; path < paths_.count && std::ssize(blocks_) < blocks_at_once;
           path += lanes_per_block) {
        blocks_.push_back(seeded_block(phased_, paths_, path));
        work_ += work_to_seed_a_block;
      }
      for (const Phase& phase : phased_.phases) {
        run_phase(phase);
      }
      read_outputs(first);
    }
    readings_.work = std::lround(work_);
    return std::move(readings_);
  }

 private:
  std::vector<Block*> blocks_to_run(const Phase& phase) {
    std::vector<Block*> chosen;
    for (Block& block : blocks_) {
      if (block.stage == Block::Stage::running ||
          (block.stage == Block::Stage::settled && &phase == &phased_.phases.back())) {
        chosen.push_back(&block);
      }
    }
    return chosen;
  }

  void run_phase(const Phase& phase) {
    const long longest =
        std::clamp(most_instructions_at_once / length_of(phase), 1L, most_steps_at_once);
    std::optional<Kernel> compiled;
    bool has_paid = false;
    for (long done = 0; done < phase.steps;) {
      const std::vector<Block*> blocks = blocks_to_run(phase);
      if (blocks.empty()) {
        return;
      }
      const long wanted =
          phase.settling_rows.empty() ? longest : std::max(done, first_look_for_settled);
      const long steps = std::min({wanted, longest, phase.steps - done});
      const bool pays = (done + steps) * std::ssize(blocks) >= block_steps_worth_machine_code;
      if (!compiled && (pays || path_settings().machine_code == MachineCode::always)) {
        compiled = machine_code(phase.program, path_settings().instruction_set);
      }
      if (pays && !std::exchange(has_paid, true)) {
        work_ += work_per_compiled_instruction * length_of(phase);
      }
      if (tabulate(phase, phase.first + done, steps)) {
        advance(phase, compiled.value_or(nullptr), blocks, steps);
      } else {
        std::ranges::for_each(blocks,
                              [](Block* block) { block->stage = Block::Stage::not_finite; });
      }
      work_ += steps * (std::ssize(blocks) * length_of(phase) / instructions_per_work +
                        std::ssize(phase.program.functions_of_time) * work_per_value_of_time);
      done += steps;
    }
  }

  // On this thread alone, since the functions are the author's. False if a value is not finite.
  bool tabulate(const Phase& phase, long first, long steps) {
    of_time_.clear();
    for (long n = first; n < first + steps; ++n) {
      for (const int number : phase.program.functions_of_time) {
        of_time_.push_back(phased_.functions_of_time[number](static_cast<int>(n)));
      }
    }
    return !left_the_finite() &&
           std::ranges::all_of(of_time_, [](double value) { return std::isfinite(value); });
  }

  void advance(const Phase& phase, const Kernel& compiled, const std::vector<Block*>& blocks,
               long steps) {
    const Program& program = phase.program;
    std::atomic<std::size_t> next = 0;
    const auto take_blocks = [&] {
      std::vector<Row> temporaries(program.temporaries);
      for (std::size_t taken = next++; taken < blocks.size(); taken = next++) {
        Block& block = *blocks[taken];
        const Frame frame{block.state.data(), temporaries.data(), program.constants.data(),
                          of_time_.data(), steps};
        compiled ? compiled(frame) : interpret(program, frame);
        if (left_the_finite()) {
          block.stage = Block::Stage::not_finite;
        } else if (is_settled(block, phase)) {
          block.stage = Block::Stage::settled;
        }
        heartbeat.fetch_add(1, std::memory_order_relaxed);
      }
    };
    const long threads =
        std::min({1L * path_settings().threads, 1L * std::ssize(blocks),
                  steps * std::ssize(blocks) * length_of(phase) / instructions_worth_a_thread});
    std::vector<std::jthread> helpers;
    while (std::ssize(helpers) + 1 < threads) {
      helpers.emplace_back(take_blocks);
    }
    take_blocks();
  }

  void read_outputs(int first) {
    const int count = std::min(paths_.count - first, blocks_at_once * lanes_per_block);
    for (int path = 0; path < count; ++path) {
      const Block& block = blocks_[path / lanes_per_block];
      if (block.stage == Block::Stage::not_finite) {
        continue;
      }
      for (int output = 0; output < phased_.outputs; ++output) {
        readings_.values[1L * (first + path) * phased_.outputs + output] = sgd::number_of(
            block.state[phased_.rows - phased_.outputs + output].lanes[path % lanes_per_block]);
      }
      readings_.ends[first + path] = PathEnd::finite;
      ++readings_.paths_on_lanes;
    }
  }

  const PhasedProgram& phased_;
  PathRange paths_;
  Readings readings_;
  std::vector<Block> blocks_;
  std::vector<double> of_time_;
  double work_ = 0;
};

}  // namespace

double work_per_block(const PhasedProgram& phased) {
  double total = work_to_seed_a_block;
  for (const Phase& phase : phased.phases) {
    total += phase.steps * (length_of(phase) / instructions_per_work);
  }
  return total;
}

Readings draw_on_lanes(const PhasedProgram& phased, const PathRange& paths) {
  return Runner(phased, paths).run();
}

}  // namespace sgdcheck::simd
