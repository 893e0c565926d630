// Plans as JSON, for case files and for other processes.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sgdcheck/gate/plans/plan.hpp"

namespace sgdcheck {

std::string_view name_of(Format format);
std::string_view name_of(Layout layout);
// Throws UsageError if it is none.
Format format_named(const std::string& name);

nlohmann::ordered_json json_of(const Plan& plan);
// Throws UsageError with what is wrong, unless it is a plan that can be run.
Plan plan_from(const nlohmann::ordered_json& json);

}  // namespace sgdcheck
