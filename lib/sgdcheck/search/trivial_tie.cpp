#include "sgdcheck/search/trivial_tie.hpp"

#include <algorithm>
#include <cmath>

namespace sgdcheck {
namespace {

constexpr double tied_within = 0.005;
constexpr int ties_to_meet = 24;
// Wild numbers elsewhere can outweigh a small step.
constexpr int exceptions_allowed = 2;
constexpr double near_a_tie = 1e-3;
constexpr int most_to_examine = 16;
constexpr double share_left_alone = 0.8;
constexpr int most_draws = 80;
constexpr std::size_t most_subjects = 12;

// Whether the claim ties in nearly every case that keeps these choices and draws the others.
bool ties_throughout(Evaluator& evaluator, const Record& record, const Observation& claim,
                     const std::vector<std::string>& subjects) {
  Record kept;
  std::ranges::copy_if(record, std::back_inserter(kept), [&](const Choice& choice) {
    return choice.name.text() == dimension_name ||
           std::ranges::count(subjects, choice.name.subject()) > 0;
  });
  int ties = 0;
  int exceptions = 0;
  for (int seed = 0; seed < most_draws && ties < ties_to_meet && exceptions <= exceptions_allowed;
       ++seed) {
    Drawer drawer(seed, 0);
    const Outcome drawn = evaluator.in_doubles(kept, &drawer);
    const Observation* seen = same_claim(drawn, claim);
    if (seen != nullptr && seen->standing > Standing::zeros) {
      ++(std::abs(seen->margin) <= tied_within ? ties : exceptions);
    }
  }
  return ties == ties_to_meet;
}

std::vector<std::string> causes_of_tie(Evaluator& evaluator, const Record& record,
                                       const Observation& claim) {
  // A whole family may meet a bound, and that is tightness. So only plain numbers and points count.
  std::vector<std::string> subjects;
  for (const Choice& choice : record) {
    const std::string subject(choice.name.subject());
    const bool is_family = std::ranges::count(record, member(subject, "family"), &Choice::name) > 0;
    if (!choice.domain.is_discrete() && !is_family && subjects.size() < most_subjects &&
        std::ranges::count(subjects, subject) == 0) {
      subjects.push_back(subject);
    }
  }
  if (claim.relation == Relation::equal || ties_throughout(evaluator, record, claim, {})) {
    return {};
  }
  for (const std::string& one : subjects) {
    if (ties_throughout(evaluator, record, claim, {one})) {
      return {one};
    }
  }
  for (auto one = subjects.begin(); one != subjects.end(); ++one) {
    for (auto other = one + 1; other != subjects.end(); ++other) {
      if (ties_throughout(evaluator, record, claim, {*one, *other})) {
        return {*one, *other};
      }
    }
  }
  return {};
}

}  // namespace

void TrivialTies::examine(const Outcome& outcome, const Observation& claim) {
  const Observation* seen = same_claim(outcome, claim);
  if (seen != nullptr && seen->margin > -near_a_tie && examined_++ < most_to_examine) {
    const std::vector<std::string> causes = causes_of_tie(evaluator_, outcome.record, claim);
    all_causes_.insert(causes.begin(), causes.end());
    if (first_causes_.empty()) {
      first_causes_ = causes;
    }
  }
}

std::vector<std::string> TrivialTies::some_causes(Drawer& drawer) const {
  std::vector<std::string> some;
  std::ranges::copy_if(all_causes_, std::back_inserter(some),
                       [&](const std::string&) { return drawer.chance(share_left_alone); });
  return some;
}

std::vector<std::string> TrivialTies::behind(const Record& record, const Observation& claim) {
  if (claim.margin <= -near_a_tie) {
    return {};
  }
  // Once any tie is trivial, a ratio of 1 is bound to come.
  return were_met() ? first_causes_ : causes_of_tie(evaluator_, record, claim);
}

}  // namespace sgdcheck
