#pragma once

#include <filesystem>
#include <string>

namespace sgdcheck {

// A report's destination. It is tried before the run, and an earlier report there stays whole
// until the new one is.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);

  void write(const std::string& text) const;

 private:
  [[nodiscard]] std::filesystem::path draft() const;

  std::filesystem::path path_;
  bool is_stream_;  // a device or a pipe, which cannot be replaced
};

}  // namespace sgdcheck
