// The compiler for users' files: the one that built sgdcheck, or $SGDCHECK_CXX.
#pragma once

#include <filesystem>

#include "sgdcheck/support/child.hpp"

namespace sgdcheck {

class Toolchain {
 public:
  // Throws UsageError if it is no compiler of C++20.
  Toolchain();

  [[nodiscard]] Attempt run(const Words& arguments) const;
  [[nodiscard]] Attempt link(const std::filesystem::path& object,
                             const std::filesystem::path& library) const;

  [[nodiscard]] bool is_clang() const { return is_clang_; }
  // Changes with anything but the preprocessed text that could change an object.
  [[nodiscard]] const std::string& identity() const { return identity_; }

 private:
  Words command_;
  Words link_flags_;
  bool is_clang_ = false;
  std::string identity_;
};

// Says so if $SGDCHECK_CXX names another compiler than the one that built sgdcheck; else empty.
std::string mismatch_of_compilers();

}  // namespace sgdcheck
