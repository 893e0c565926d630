// Compiles a user's file into a shared object, through a cache that several runs may use at once.
#pragma once

#include <filesystem>

namespace sgdcheck {

// Throws UsageError with the compiler's messages if the file does not compile.
std::filesystem::path compiled(const std::filesystem::path& source);

}  // namespace sgdcheck
