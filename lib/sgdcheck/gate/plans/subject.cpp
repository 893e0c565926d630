#include "sgdcheck/gate/plans/subject.hpp"

namespace sgdcheck {
namespace {

std::vector<double> values_of(Parameter::Range range) {
  switch (range) {
    case Parameter::positive:
      return {1, 0.1, 1e-3, 1e-8, 1e-6, 3};
    case Parameter::nonnegative:
      return {0, 0.1, 0.01, 0.3};
    case Parameter::probability:
      return {1, 0, 0.5, 0.1, 0.7};
    case Parameter::fraction:
      return {0.5, 0.1, 0.9, 0.3};
    case Parameter::decay_rate:
      return {0.9, 0.5, 0.99, 0.999, 0.95};
    case Parameter::share_of_rate:
      return {0, 1e-3, 1e-4};
    case Parameter::above_one:
      return {2, 1.2, 3};
    default:
      return {1, 2, 3, 4, 7, 30, 300, 1'000};
  }
}

}  // namespace

std::vector<double> values_in(Format format, const Knob& knob) {
  constexpr double least_float16 = 0x1p-14;
  std::vector<double> values = knob.values;
  std::erase_if(values, [&](double value) {
    return format == Format::float16 && value > 0 && value < least_float16;
  });
  return values.empty() ? knob.values : values;
}

std::vector<Knob> knobs_of(const Methods& methods) {
  std::vector<Knob> knobs{{"rate", {1, 0.1, 0.01, 1e-3}}};
  for (const Method method : methods) {
    for (const auto& [name, range] : method->parameters) {
      knobs.push_back({std::string(name), values_of(range), range == Parameter::steps});
    }
  }
  return knobs;
}

Tuning<double> tuning_of(const Numbers& numbers) {
  Tuning<double> tuning{.rate = numbers.contains("rate") ? numbers.at("rate") : 1};
  for (const auto& [name, value] : numbers) {
    if (name == "period" || name == "warmup") {
      tuning.set_steps(name, static_cast<int>(value));
    } else {
      tuning.set(name, value);
    }
  }
  return tuning;
}

}  // namespace sgdcheck
