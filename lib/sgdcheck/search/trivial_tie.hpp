// Most inequalities tie in a way that says nothing of their constants, as at a step of zero.
#pragma once

#include <set>

#include "sgdcheck/search/drawer.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {

// The causes of such a tie are the one or two things that the lemma names, such as "gamma", whose
// values make the sides all but equal whatever the rest is.
class TrivialTies {
 public:
  explicit TrivialTies(Evaluator& evaluator) : evaluator_(evaluator) {}

  // Learns from where a climb ended.
  void examine(const Outcome& outcome, const Observation& claim);
  [[nodiscard]] bool were_met() const { return !all_causes_.empty(); }
  // For the next climb to leave alone.
  std::vector<std::string> some_causes(Drawer& drawer) const;
  // The causes that explain why this case is so close, if any do.
  std::vector<std::string> behind(const Record& record, const Observation& claim);

 private:
  Evaluator& evaluator_;
  std::vector<std::string> first_causes_;
  std::set<std::string> all_causes_;
  int examined_ = 0;
};

}  // namespace sgdcheck
