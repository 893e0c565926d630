// How every JSON file that a user keeps is read and refused.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>

namespace sgdcheck {

// Passes the file's contents to `take`. Throws UsageError with the file's name if it cannot be read
// or is not JSON, or if `take` throws one.
void read_json_file(const std::filesystem::path& path,
                    const std::function<void(const nlohmann::ordered_json&)>& take);

// Refuses a "format" other than the one known.
void require_format(const nlohmann::ordered_json& file, int known);

}  // namespace sgdcheck
