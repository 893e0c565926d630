// Where sgdcheck's own files are, and the file operations that must be safe against other runs.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

namespace sgdcheck {

// The checkout that this program was built from, which need not exist any more.
std::filesystem::path source_tree();

// The folder that holds sgd/ and sgdcheck/: beside an installed program, or in the checkout.
std::filesystem::path header_folder();

// Those that g++ takes for C++.
inline constexpr std::array cxx_endings{".cpp", ".cc", ".cxx", ".c++", ".cp", ".C", ".CPP"};

// Whether the name ends as those of C++ source files do.
bool names_cxx_file(std::string_view name);

std::optional<std::string> contents_of(const std::filesystem::path& path);

// Throws UsageError if it cannot.
void write_file(const std::filesystem::path& path, const std::string& text);

// Differs once the file has been written or replaced, whatever its size and date. Empty if the path
// is not that of a file.
std::string stamp_of(const std::filesystem::path& path);

std::string from_environment(const char* name, const std::string& otherwise);

// A file that is needed only for a while.
class Draft {
 public:
  explicit Draft(std::filesystem::path path) : path_(std::move(path)) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// The file appears with all its text or not at all. False if the name is taken.
bool create_whole(const std::filesystem::path& path, const std::string& text);

}  // namespace sgdcheck
