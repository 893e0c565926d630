#include "sgdcheck/check/report.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sgdcheck {

std::string_view name_of(Effort effort) {
  static const std::map<Effort, std::string_view> names{
      {Effort::quick, "quick"}, {Effort::normal, "normal"}, {Effort::deep, "deep"}};
  return names.at(effort);
}

std::string alterations_text(const Settings& settings) {
  std::string text =
      settings.tighten.value() == 1 ? "" : fmt::format(" --tighten {}", settings.tighten.value());
  for (const std::string& hypothesis : std::set(settings.dropped.begin(), settings.dropped.end())) {
    text += " --drop " + hypothesis;
  }
  return text.erase(0, 1);
}

std::vector<NamedValue> named_settings(const Settings& settings) {
  const std::string alterations = alterations_text(settings);
  return {{"seed", std::to_string(settings.seed)},
          {"effort", std::string(name_of(settings.effort))},
          {"alterations", alterations.empty() ? "none" : alterations}};
}

}  // namespace sgdcheck
