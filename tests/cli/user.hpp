// A user's folder, and the built program run on files in it.
#pragma once

#include <fstream>

#include "tests/cli/report.hpp"

namespace tests {

// The tests share one cache, so that the header is precompiled once.
inline Finished sgdcheck(Strings arguments, Strings environment = {}) {
  environment.emplace_back("XDG_CACHE_HOME=" BUILD_DIR "/cache");
  return execute(SGDCHECK_PROGRAM, std::move(arguments), {std::move(environment)});
}

inline std::string write_file(const std::string& path, const std::string& text) {
  std::ofstream(path, std::ios::binary) << text;
  return path;
}

inline std::string lemma_file(const Scratch& folder, const std::string& lemmas) {
  return write_file(folder / "my.cpp", "#include \"sgdcheck/sgdcheck.hpp\"\n" + lemmas + '\n');
}

inline Finished check_quickly(const std::string& file) {
  return sgdcheck({"check", file, "--effort", "quick"});
}

inline testing::AssertionResult says(int status, const Finished& finished, std::string_view part) {
  const testing::AssertionResult ended = exits_with(status, finished);
  return ended ? contains(finished.out + finished.err, part) : ended;
}

}  // namespace tests
