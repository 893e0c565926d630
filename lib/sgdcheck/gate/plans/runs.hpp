// What the checks of a plan share: its runs, and the form of what they find.
#pragma once

#include <list>

#include "sgdcheck/gate/plans/subject.hpp"

namespace sgdcheck {

struct Place {
  int tensor = 0;
  int steps = 0;  // that have been taken
  int entry = 0;
};

struct Reading {
  Plan plan;
  Place place;
  double value = 0;
};

struct Fault {
  Reading found;
  double due = 0;
  double allowance = 0;
  std::optional<Reading> source_of_due{};  // if another run, or another place, gave it
  std::optional<std::string> thrown{};     // by the plan that was to be read
};

struct Judgement {
  bool has_tested = false;
  std::optional<Fault> fault{};
};

// Runs each plan once.
class PlanRuns {
 public:
  explicit PlanRuns(const Subject& subject) : subject_(subject) {}

  const Trace& of(const Plan& plan);

  [[nodiscard]] const Description& subject() const { return subject_.description; }
  // For the tensors of a plan.
  [[nodiscard]] Precision precision(const Plan& plan) const;
  [[nodiscard]] Precision of_scalars(const Plan& plan) const;
  [[nodiscard]] const std::optional<Formula>& formula(const Plan& plan) const;
  // In steps.
  [[nodiscard]] long work() const { return work_; }

 private:
  const Subject& subject_;
  std::list<std::pair<Plan, Trace>> done_;
  long work_ = 0;
};

// Contiguous, and with no event.
Plan plain(Plan plan);
// Before the first step it is x0.
double value_at(const Plan& plan, const Trace& trace, const Place& place);
Fault thrown_by(const Plan& plan, const Trace& trace);

}  // namespace sgdcheck
