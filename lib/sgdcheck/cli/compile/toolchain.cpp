#include "sgdcheck/cli/compile/toolchain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iomanip>
#include <sstream>

#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

// From these versions on, the name of a template's symbol includes its concepts.
constexpr long first_gnu_abi_with_concepts = 1019;
constexpr long first_clang_with_concepts = 18;
#ifdef __clang__
constexpr bool engine_names_concepts = __clang_major__ >= first_clang_with_concepts;
#else
constexpr bool engine_names_concepts = __GXX_ABI_VERSION >= first_gnu_abi_with_concepts;
#endif

std::string compiler() { return from_environment("SGDCHECK_CXX", SGDCHECK_COMPILER); }

// In the output of -dM. Zero if the macro is not defined.
long value_of(const std::string& macro, const std::string& definitions) {
  const std::string start = "#define " + macro + ' ';
  const std::size_t at = definitions.find(start);
  return at == std::string::npos ? 0 : std::atol(definitions.c_str() + at + start.size());
}

// Of every program that this name may mean.
std::string stamps_of(const std::string& program) {
  if (program.find('/') != std::string::npos) {
    return stamp_of(program);
  }
  std::istringstream folders(from_environment("PATH", ""));
  std::string stamps;
  for (std::string folder; std::getline(folders, folder, ':');) {
    stamps += stamp_of(fs::path(folder) / program);
  }
  return stamps;
}

// The output of -### shows the programs and flags behind any wrapper or environment.
std::string identity_of(const std::string& plan) {
  std::istringstream words(plan);
  std::string identity;
  for (std::string word; words >> std::quoted(word);) {
    // Clang notes the current folder, which matters only to a debugger.
    if (word.find("compilation-dir=") == std::string::npos) {
      identity += word + ' ' + (word.starts_with('/') || word == "as" ? stamps_of(word) : "");
    }
  }
  return identity;
}

}  // namespace

Toolchain::Toolchain() : command_{compiler(), "-std=c++20"} {
  Attempt macros;
  try {
    macros = run({"-dM", "-E", "-x", "c++", "-include", "cstddef", "/dev/null"});
  } catch (const std::system_error& error) {
    throw UsageError(fmt::format("{}; SGDCHECK_CXX can name another", error.what()));
  }
  const auto macro = [&](const std::string& name) { return value_of(name, macros.messages); };
  constexpr long cxx20 = 202002;
  if (!macros.succeeded || macro("__cplusplus") < cxx20 || macro("_GLIBCXX_RELEASE") == 0) {
    throw UsageError(fmt::format(
        "{} is not a compiler of C++20 with libstdc++; SGDCHECK_CXX can name another\n{}",
        compiler(), macros.succeeded ? "" : macros.messages));
  }
  is_clang_ = macro("__clang_major__") > 0;
  command_ = command_ + Words{"-O1", "-fPIC", "-ffp-contract=off", "-pipe"};
  if (!engine_names_concepts && macro("__clang_major__") >= first_clang_with_concepts) {
    command_.push_back(fmt::format("-fclang-abi-compat={}", first_clang_with_concepts - 1));
  }
  if (!engine_names_concepts && macro("__GXX_ABI_VERSION") >= first_gnu_abi_with_concepts) {
    command_.push_back(fmt::format("-fabi-version={}", first_gnu_abi_with_concepts - 1001));
  }
  // The library that this program has loaded lacks what newer headers call.
  if (macro("_GLIBCXX_RELEASE") > _GLIBCXX_RELEASE) {
    link_flags_ = {"-static-libstdc++"};
  }
  identity_ = fmt::format(
      "{}\n{}{}\n{}", fmt::join(command_, " "), stamps_of(compiler()),
      identity_of(run({"-###", "-c", "-x", "c++", "/dev/null", "-o", "/dev/null"}).messages),
      from_environment("LD_RUN_PATH", ""));
}

Attempt Toolchain::run(const Words& arguments) const { return run_compiler(command_ + arguments); }

Attempt Toolchain::link(const fs::path& object, const fs::path& library) const {
  return run(link_flags_ + Words{"-shared", object, "-o", library});
}

std::string mismatch_of_compilers() {
  return compiler() == SGDCHECK_COMPILER ? ""
                                         : fmt::format("SGDCHECK_CXX is {}, but {} built sgdcheck",
                                                       compiler(), SGDCHECK_COMPILER);
}

}  // namespace sgdcheck
