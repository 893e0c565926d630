// What a gate says of its optimiser after its id and its type.
#pragma once

#include <cmath>
#include <memory>

#include "sgdcheck/gate/job.hpp"
#include "sgdcheck/gate/plans/subject.hpp"

namespace sgdcheck {

struct KnownFault {
  std::string check;
};
struct SkippedCheck {
  std::string check;
};

// The check must be refuted, so the run fails once the fault is mended.
inline KnownFault known_fault(std::string check) { return {std::move(check)}; }
// The check does not apply. The report says that it did not run.
inline SkippedCheck skip_check(std::string check) { return {std::move(check)}; }
// A number of a class's own, or other values for one of its methods'. The simplest comes first.
inline Knob tuned_by(std::string name, std::vector<double> values) {
  const bool is_whole =
      std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
  return {std::move(name), std::move(values), is_whole};
}

struct GateTerms {
  Methods methods;
  std::vector<std::string> known_faults;
  std::vector<std::string> skipped;
  std::vector<Knob> knobs;

  template <class... Terms>
  static GateTerms of(const Terms&... terms) {
    GateTerms all;
    (all.add(terms), ...);
    return all;
  }

  void add(Method method) { methods.add(method); }
  void add(const KnownFault& fault) { known_faults.push_back(fault.check); }
  void add(const SkippedCheck& check) { skipped.push_back(check.check); }
  void add(const Knob& knob) { knobs.push_back(knob); }
};

struct GateEntry {
  std::string id;
  GateTerms terms;
  std::shared_ptr<const Subject> subject;
  const void* code = nullptr;  // some address in the file that holds it
  std::optional<Gate> loop{};  // if it owns its loop
};

// These put the optimiser under its checks, and the lemmas of its methods, as `<id>.<check>`.
bool register_gate(const char* id, const GateTerms& terms, Gate::AnyAdapter adapter,
                   const char* file, int line);
bool register_gate(const char* id, const GateTerms& terms, Description description,
                   Trace (*run)(const Plan&), const char* file, int line);

}  // namespace sgdcheck
