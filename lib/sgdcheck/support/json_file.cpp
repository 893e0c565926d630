#include "sgdcheck/support/json_file.hpp"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {
namespace {

using Json = nlohmann::ordered_json;

constexpr int most_depth = 16;

// JSON readers keep the last of two equal keys, which would silently undo an edit.
Json parse_without_repeats(std::istream& in) {
  std::vector<std::set<std::string>> keys;
  return Json::parse(in, [&](int depth, Json::parse_event_t event, const Json& parsed) {
    if (depth > most_depth) {
      throw UsageError("it is nested too deeply to be a file of sgdcheck's");
    }
    if (event == Json::parse_event_t::object_start) {
      keys.emplace_back();
    } else if (event == Json::parse_event_t::object_end) {
      keys.pop_back();
    } else if (event == Json::parse_event_t::key && !keys.back().insert(parsed).second) {
      throw UsageError("the key " + parsed.dump() + " appears twice");
    }
    return true;
  });
}

}  // namespace

void read_json_file(const std::filesystem::path& path,
                    const std::function<void(const Json&)>& take) {
  const auto refusal = [&](std::string_view cause) {
    return UsageError(fmt::format("{}: {}", path.string(), cause));
  };
  std::ifstream in(path);
  if (!in || std::filesystem::is_directory(path)) {
    throw refusal(in ? "it is a folder" : std::strerror(errno));
  }
  try {
    take(parse_without_repeats(in));
  } catch (const Json::exception& error) {
    const std::string_view detail = error.what();
    throw refusal(
        fmt::format("it is cut short or is not JSON:{}", detail.substr(detail.find(']') + 1)));
  } catch (const UsageError& error) {
    throw refusal(error.what());
  }
}

void require_format(const Json& file, int known) {
  const Json format = file.value("format", Json());
  if (!format.is_number()) {
    throw UsageError(R"("format" must be present as a number)");
  }
  if (const auto version = format.get<double>(); version != known) {
    throw UsageError(fmt::format("it has format {}, and this release reads format {}{}", version,
                                 known, version > known ? "; it needs a newer sgdcheck" : ""));
  }
}

}  // namespace sgdcheck
