#include "sgdcheck/gate/plans/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "sgdcheck/gate/plans/plan_json.hpp"
#include "sgdcheck/trial/facts.hpp"

namespace sgdcheck {
namespace {

std::string pattern_text(const Pattern& numbers) {
  if (numbers.size() <= 1) {
    return numbers.empty() ? "absent" : fmt::format("{}", numbers[0]);
  }
  return fmt::format("({})", fmt::join(numbers, ", "));
}

std::string gradients_text(const TensorPlan& tensor, int steps) {
  std::vector<std::string> texts;
  std::ranges::transform(tensor.gradients, std::back_inserter(texts), pattern_text);
  if (steps <= std::ssize(texts)) {
    texts.resize(steps);
    return folded(texts);
  }
  const auto cycle = texts.begin() + tensor.first_repeated;
  return fmt::format("{}{}{} {}", folded({texts.begin(), cycle}),
                     cycle == texts.begin() ? "" : ", then ", fmt::join(cycle, texts.end(), ", "),
                     cycle + 1 == texts.end() ? "at every step" : "in turn");
}

std::string tensor_name(const Plan& plan, int tensor) {
  return plan.tensors.size() == 1 ? "x" : std::string(1, static_cast<char>('a' + tensor % 26));
}

std::string tensor_text(const Plan& plan, int number) {
  const TensorPlan& tensor = plan.tensors[number];
  const auto layout_text = [](Layout layout) {
    return layout == Layout::contiguous ? "" : fmt::format(" ({})", name_of(layout));
  };
  return fmt::format("{}{}{}{} starts at {}; gradients{}: {}", tensor_name(plan, number),
                     tensor.size() == 1 ? "" : fmt::format("[{}]", fmt::join(tensor.shape, " x ")),
                     layout_text(tensor.layout),
                     plan.groups.size() == 1 ? "" : fmt::format(" of group {}", tensor.group + 1),
                     pattern_text(tensor.x0), layout_text(tensor.gradient_layout),
                     gradients_text(tensor, plan.steps));
}

std::string event_text(const Plan& plan) {
  switch (plan.event) {
    case Event::resume:
      return fmt::format("saved and loaded after step {}", plan.stop);
    case Event::reuse:
      return fmt::format("reset after step {} of an earlier run", plan.stop);
    case Event::jump:
      return fmt::format("a jump to step {}", plan.stop + 1);
    case Event::jumps:
      return fmt::format("a jump to each step after step {}", plan.stop);
    default:
      return {};
  }
}

std::string outcome_text(const Description& subject, const Check& check, const Fault& fault) {
  const auto& [plan, place, value] = fault.found;
  std::string what = tensor_name(plan, place.tensor);
  what += plan.tensors[place.tensor].size() == 1 ? "" : fmt::format("[{}]", place.entry);
  what = check.name == "gradients" ? "the gradient of " + what : what;
  what = subject.is_schedule ? "the rate" : what;
  return fmt::format("{} step {}, {} is {:.7g}{}", subject.is_schedule ? "in" : "after",
                     place.steps, what, std::isnan(value) ? std::abs(value) : value + 0.0,
                     check.source_of_due.empty()
                         ? ""
                         : fmt::format("; {}: {:.7g}", check.source_of_due, fault.due + 0.0));
}

}  // namespace

std::vector<std::string> facts_of(const Description& subject, const Check& check,
                                  const Fault& fault) {
  const Plan& plan = fault.found.plan;
  std::vector<std::string> facts{
      fmt::format("steps = {}", plan.steps), plan.options,
      subject.formats.size() == 1 ? "" : std::string(name_of(plan.format))};
  for (std::size_t group = 0; group < plan.groups.size(); ++group) {
    facts.push_back(plan.groups.size() == 1 ? "" : fmt::format("group {}:", group + 1));
    for (const Knob& knob : subject.knobs) {
      facts.push_back(knob.values.size() == 1
                          ? ""
                          : fmt::format("{} = {}", knob.name, plan.groups[group].at(knob.name)));
    }
  }
  for (int tensor = 0; tensor < std::ssize(plan.tensors) && !subject.is_schedule; ++tensor) {
    facts.push_back(tensor_text(plan, tensor));
  }
  facts.push_back(event_text(plan));
  facts.push_back(fault.thrown ? "" : outcome_text(subject, check, fault));
  std::erase(facts, "");
  return facts;
}

}  // namespace sgdcheck
