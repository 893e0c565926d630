// An optimiser or a schedule that can carry out a plan, wherever it runs.
#pragma once

#include <optional>

#include "sgdcheck/gate/plans/plan.hpp"
#include "sgdcheck/method/method.hpp"

namespace sgdcheck {

// A number that plans draw from a list. The simplest value comes first.
struct Knob {
  std::string name;
  std::vector<double> values;
  bool is_whole = false;
};

struct Formula {
  Methods methods;
  // The knob behind each parameter, where its name differs.
  std::map<std::string, std::string> knobs{};
  bool ascends = false;

  [[nodiscard]] bool has_schedule() const {
    return methods.has(Stage::schedule) || methods.has(Stage::warmup);
  }
};

// One setting of the options that are no numbers, such as "nesterov=True".
struct Configuration {
  std::string options{};
  std::optional<Formula> formula{};
};

// In each list the simplest comes first.
struct Description {
  bool is_schedule = false;
  // It runs its own loop on one vector, and its last point is its answer.
  bool owns_its_loop = false;
  std::vector<Knob> knobs{};
  std::vector<Configuration> configurations{};
  std::vector<std::string> variants{""};
  std::vector<Format> formats{};
  // If some of its arithmetic is coarser than its tensors.
  std::optional<Format> coarsest{};
  // Beside tensors of float64. Beside any others they count as float32.
  Format of_scalars = Format::float32;
  // False if only the gradients of a real function keep it from overflowing.
  bool takes_extremes = true;
  int least_rank = 1;
  int most_rank = 3;
  int most_tensors = 3;
  // The short plans at normal effort. If each new set of shapes costs a compilation, `models`
  // limits those.
  int plans = 1'500;
  int models = plans;
  // By the name of a check, why it does not run.
  std::map<std::string, std::string> left_out{};

  [[nodiscard]] bool takes_groups() const { return !left_out.contains("groups"); }
  [[nodiscard]] bool takes_absences() const {
    return !left_out.contains("absent") && !owns_its_loop && !is_schedule;
  }
};

class Subject {
 public:
  explicit Subject(Description its) : description(std::move(its)) {}
  virtual ~Subject() = default;

  [[nodiscard]] virtual Trace run(const Plan& plan) const = 0;

  Description description;
};

// Without those that float16 would round to 0 or near it, unless it has no others.
std::vector<double> values_in(Format format, const Knob& knob);
// A knob for the rate, and one for each parameter of the methods.
std::vector<Knob> knobs_of(const Methods& methods);
Tuning<double> tuning_of(const Numbers& numbers);

}  // namespace sgdcheck
