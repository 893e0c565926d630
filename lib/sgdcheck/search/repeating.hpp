// Supplies the choices that a case lacks once it is made larger, by repeating those that it has.
#pragma once

#include <unordered_map>

#include "sgdcheck/trial/record.hpp"

namespace sgdcheck {

class Repeating final : public ChoiceSource {
 public:
  // A vector goes on from its start again, or stays at its last entry.
  enum class Entries { cycle, stay };

  explicit Repeating(Entries entries) : entries_(entries) {}

  // The record of the small case. It must outlive the evaluation of the large one.
  void follow(const Record& small) { small_ = &small; }

  Number draw(Name name, const Domain& domain, const Record& so_far) override;

 private:
  // The name without its digits, which "delay7" and "delay8" share.
  Name stem_of(Name name);

  Entries entries_;
  const Record* small_ = nullptr;
  std::unordered_map<std::size_t, Name> stems_;
};

}  // namespace sgdcheck
