// One run of an optimiser, written out in full, and what came of it.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "sgdcheck/number/format.hpp"

namespace sgdcheck {

// Numbers that are repeated, row by row, to fill a tensor.
using Pattern = std::vector<double>;
using Numbers = std::map<std::string, double>;

// In memory. A transposed tensor has its axes reversed, and a strided one a gap after each entry.
enum class Layout { contiguous, transposed, strided };

struct TensorPlan {
  std::vector<int> shape{1};
  Pattern x0{0};
  // By step. An empty one is absent. After the last, they go round from `first_repeated`.
  std::vector<Pattern> gradients{{1}};
  int first_repeated = 0;
  int group = 0;
  Layout layout = Layout::contiguous;
  Layout gradient_layout = Layout::contiguous;

  [[nodiscard]] int size() const {
    int entries = 1;
    for (const int length : shape) {
      entries *= length;
    }
    return entries;
  }
  [[nodiscard]] const Pattern& gradient(int step) const {
    const auto count = static_cast<int>(gradients.size());
    return gradients[step < count ? step
                                  : first_repeated + (step - count) % (count - first_repeated)];
  }

  friend bool operator==(const TensorPlan&, const TensorPlan&) = default;
};

// What happens once `stop` steps have been taken.
enum class Event {
  none,
  resume,  // the state is saved, and a new optimiser loads it
  reuse,   // the tensors go back to their start, the optimiser is reset, and the run begins again
  jump,    // a new schedule jumps to that step
  jumps,   // and so does another at each later step
};

struct Plan {
  std::string options{};
  std::string variant{};
  Format format = Format::float32;
  int steps = 1;
  std::vector<Numbers> groups{};
  std::vector<TensorPlan> tensors{};
  Event event = Event::none;
  int stop = 0;
  bool returns_gradients = false;

  [[nodiscard]] bool has_absent_gradient() const {
    return std::ranges::any_of(tensors, [](const TensorPlan& tensor) {
      return std::ranges::any_of(tensor.gradients, &Pattern::empty);
    });
  }

  friend bool operator==(const Plan&, const Plan&) = default;
};

struct Trace {
  // An optimiser may refuse a plan's options or numbers when it is made.
  enum class Ending { finished, refused, threw };

  Ending ending = Ending::finished;
  std::string message{};
  // For each tensor, its entries after each step. Of a schedule, the rate that each step has.
  std::vector<std::vector<double>> paths{};
  // If asked for, the same for what each step left of its gradient. An absent one may be anything.
  std::vector<std::vector<double>> gradients{};
};

}  // namespace sgdcheck
