// Draws the choices of a case. It sees names and domains, and knows nothing of any lemma.
#pragma once

#include "sgd/dice.hpp"
#include "sgdcheck/trial/record.hpp"

namespace sgdcheck {

inline constexpr int largest_size = 100;

// Each drawer has one style, so that some cases are all round numbers and others all wild ones.
// Mixing every kind of value into each case would almost never give either.
class Drawer final : public ChoiceSource {
 public:
  // Counts and scales grow with `size`, from 0 to largest_size.
  Drawer(std::uint64_t seed, int size);

  Number draw(Name name, const Domain& domain, const Record& so_far) override;
  // One value, with no regard to the vector that it may belong to.
  Number draw_alone(const Domain& domain, const Record& so_far);

  bool chance(double probability) { return bits_.fraction() < probability; }
  // For two ways with no reason to prefer either.
  bool coin() { return chance(0.5); }
  double between(double low, double high) { return low + (high - low) * bits_.fraction(); }
  int below(std::size_t count) { return bits_.below(static_cast<int>(count)); }
  double either_sign(double value) { return coin() ? value : -value; }

 private:
  enum class Pattern { free, zero, axis, multiple, constant };

  Number count(const Domain& domain);
  Number bounded(const Domain& domain);
  Number magnitude(const Domain& domain, const Record& so_far);
  void plan_vector(const Record& so_far);
  Number entry(const Domain& domain, const Record& so_far);

  sgd::RandomBits bits_;
  double reach_;
  double round_chance_;
  double repeat_chance_;
  double decades_;

  // The vector being drawn.
  Pattern pattern_ = Pattern::free;
  std::size_t first_entry_ = 0;
  std::size_t model_ = 0;  // where the earlier vector that it follows begins
  std::size_t axis_ = 0;
  double factor_ = 1;
};

}  // namespace sgdcheck
