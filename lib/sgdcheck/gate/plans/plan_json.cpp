#include "sgdcheck/gate/plans/plan_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto formats =
    std::to_array<std::string_view>({"float64", "float32", "bfloat16", "float16"});
constexpr auto layouts = std::to_array<std::string_view>({"contiguous", "transposed", "strided"});
constexpr auto events =
    std::to_array<std::string_view>({"none", "resume", "reuse", "jump", "jumps"});
constexpr int most_numbers = 10'000'000;

template <class Kind>
Kind named(const auto& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw UsageError(fmt::format("'{}' is not one of {}", name, fmt::join(names, ", ")));
  }
  return static_cast<Kind>(found - names.begin());
}

void require(bool holds, std::string_view rule) {
  if (!holds) {
    throw UsageError(fmt::format("in a plan, {}", rule));
  }
}

TensorPlan tensor_from(const Json& json, const Plan& plan) {
  TensorPlan tensor{json.at("shape"),
                    json.at("x0"),
                    json.at("gradients"),
                    json.at("first_repeated"),
                    json.at("group"),
                    named<Layout>(layouts, json.at("layout")),
                    named<Layout>(layouts, json.at("gradient_layout"))};
  require(!tensor.shape.empty() && std::ranges::min(tensor.shape) > 0,
          "each tensor needs an entry");
  require(std::accumulate(tensor.shape.begin(), tensor.shape.end(), 1.0 * plan.steps,
                          std::multiplies()) <= most_numbers,
          "steps times entries may be at most 10,000,000");
  require(!tensor.x0.empty() && std::ranges::all_of(tensor.gradients,
                                                    [&](const Pattern& g) {
                                                      return g.empty() ||
                                                             g.size() == tensor.x0.size();
                                                    }),
          "each gradient must be absent or as long as x0, which has a number");
  require(tensor.first_repeated >= 0 && tensor.first_repeated < std::ssize(tensor.gradients),
          "first_repeated must be the place of a gradient");
  require(tensor.group >= 0 && tensor.group < std::ssize(plan.groups),
          "each tensor must be in one of the groups");
  return tensor;
}

}  // namespace

std::string_view name_of(Format format) { return formats.at(static_cast<int>(format)); }
std::string_view name_of(Layout layout) { return layouts.at(static_cast<int>(layout)); }
Format format_named(const std::string& name) { return named<Format>(formats, name); }

Json json_of(const Plan& plan) {
  Json tensors = Json::array();
  for (const TensorPlan& tensor : plan.tensors) {
    tensors.push_back({{"shape", tensor.shape},
                       {"x0", tensor.x0},
                       {"gradients", tensor.gradients},
                       {"first_repeated", tensor.first_repeated},
                       {"group", tensor.group},
                       {"layout", name_of(tensor.layout)},
                       {"gradient_layout", name_of(tensor.gradient_layout)}});
  }
  return {{"options", plan.options},
          {"variant", plan.variant},
          {"format", name_of(plan.format)},
          {"steps", plan.steps},
          {"groups", plan.groups},
          {"tensors", std::move(tensors)},
          {"event", events.at(static_cast<int>(plan.event))},
          {"stop", plan.stop},
          {"returns_gradients", plan.returns_gradients}};
}

Plan plan_from(const Json& json) {
  try {
    Plan plan{.options = json.at("options"),
              .variant = json.at("variant"),
              .format = format_named(json.at("format")),
              .steps = json.at("steps"),
              .groups = json.at("groups"),
              .event = named<Event>(events, json.at("event")),
              .stop = json.at("stop"),
              .returns_gradients = json.at("returns_gradients")};
    require(plan.steps > 0 && plan.stop >= 0 && plan.stop <= most_numbers,
            "steps must be positive, and stop a count of them");
    for (const Json& tensor : json.at("tensors")) {
      plan.tensors.push_back(tensor_from(tensor, plan));
    }
    require(!plan.tensors.empty(), "there must be a tensor");
    return plan;
  } catch (const Json::exception& error) {
    throw UsageError(fmt::format("a plan is damaged: {}", error.what()));
  }
}

}  // namespace sgdcheck
