#include "sgdcheck/cli/compile/lemma_files.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <regex>
#include <set>

#include "sgdcheck/check/catalogue.hpp"
#include "sgdcheck/check/linked.hpp"
#include "sgdcheck/cli/compile/compiler.hpp"
#include "sgdcheck/cli/compile/toolchain.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view first_lemma = R"(#include "sgdcheck/sgdcheck.hpp"

// One step of SGD on a convex function, in expectation.
LEMMA("my.one-step") {
  // The hypotheses. sgdcheck draws everything that is given; `sgdcheck list` names them.
  auto f = given.objective("f", convex, lipschitz);
  auto oracle = given.oracle("g", f, unbiased, bounded);
  Vector x = given.point("x");
  Real eps = given.positive("eps");  // write Real, never double

  // sq is the square of a number or of a norm, and E an exact expectation.
  auto D = [&](const Vector& at) { return sq(at - f.minimiser()); };
  Real next = E(oracle.at(x), [&](const Vector& g) { return D(sgd::step(x, eps, g)); });

  // sharp says that a term cannot be made smaller: try --tighten 0.99, or --drop convex.
  CLAIM(next <= D(x) + sharp(sq(eps * oracle.bound())));
}
)";

// A symbol of sgdcheck's or of the standard library's is not one that the author forgot.
std::string why_not_loaded(const std::string& source, const std::string& error) {
  constexpr std::string_view heading = "undefined symbol: ";
  const std::size_t at = error.find(heading);
  const std::string mismatch = mismatch_of_compilers();
  if (at == std::string::npos) {
    return fmt::format("{} compiles, but cannot be loaded: {}\n{}", source, error, mismatch);
  }
  const std::string symbol = error.substr(at + heading.size());
  const std::string name = boost::core::demangle(symbol.c_str());
  if (!std::regex_search(symbol, std::regex("^_Z[A-Z]*(8sgdcheck|3sgd|St)"))) {
    return fmt::format("{} uses something that it does not define: {}", source, name);
  }
  return fmt::format(
      "{} compiles, but does not fit this program, which lacks {}\n{}", source, name,
      mismatch.empty()
          ? "If sgdcheck's headers have changed since it was built, build it again."
          : mismatch + ", and the two name their symbols differently. Use one compiler for both.");
}

// For a pattern that picks no lemma, and was probably meant as a file.
void refuse_as_file(const std::string& pattern) {
  if (names_cxx_file(pattern)) {
    throw UsageError(fmt::format("there is no file {0}; `sgdcheck new {0}` writes one", pattern));
  }
  if (std::error_code is_no_path; fs::exists(pattern, is_no_path)) {
    throw UsageError(fmt::format("{} is {}; name a file that ends in one of {}", pattern,
                                 fs::is_directory(pattern) ? "a folder" : "not a C++ source file",
                                 fmt::join(cxx_endings, " ")));
  }
}

// An id may end like a file, as my.C does.
bool is_source(const std::string& name) {
  std::error_code is_no_path;
  return names_cxx_file(name) && fs::exists(name, is_no_path);
}

// No exception can leave the initialiser of a global while a file is loaded.
[[noreturn]] void refuse_initialiser() {
  try {
    if (std::current_exception()) {
      throw;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sgdcheck: a global variable cannot be initialised: %s\n", error.what());
    std::_Exit(2);
  }
  std::abort();
}

bool opens(const fs::path& library) {
  const std::terminate_handler usual = std::set_terminate(refuse_initialiser);
  const bool is_open = dlopen(library.c_str(), RTLD_NOW) != nullptr;
  std::set_terminate(usual);
  return is_open;
}

void load(const std::string& source) {
  if (!contents_of(source)) {
    throw UsageError("cannot read " + source);
  }
  std::vector<Lemma>& all = registered_lemmas();
  const std::size_t before = all.size();
  if (!opens(compiled(source))) {
    throw UsageError(why_not_loaded(source, dlerror()));
  }
  if (all.size() == before) {
    throw UsageError(source + " holds no LEMMA or FALSE_CLAIM, and no GATE");
  }
  std::set<std::string> ids;
  for (Lemma& lemma : std::span(all).subspan(before)) {
    lemma.source = source;
    ids.insert(lemma.id);
  }
  std::erase_if(all,
                [&](const Lemma& lemma) { return lemma.source.empty() && ids.contains(lemma.id); });
}

}  // namespace

void write_new_file(const fs::path& path) {
  if (!names_cxx_file(path.string())) {
    throw UsageError(
        fmt::format("the name '{}' must end in {}", path.string(), fmt::join(cxx_endings, " or ")));
  }
  if (!create_whole(path, std::string(first_lemma))) {
    throw UsageError(path.string() + " exists already, and is left as it is");
  }
}

std::vector<Lemma> lemmas_named(std::span<const std::string> what) {
  std::vector<std::string> patterns;
  std::set<fs::path> loaded;
  for (const std::string& name : what) {
    if (!is_source(name)) {
      patterns.push_back(name);
    } else if (loaded.insert(fs::weakly_canonical(fs::absolute(name))).second) {
      load(name);
    }
  }
  std::vector<Lemma> lemmas = linked_lemmas();
  for (const std::string& pattern : patterns) {
    if (std::ranges::none_of(lemmas, [&](const Lemma& lemma) {
          return fnmatch(pattern.c_str(), lemma.id.c_str(), 0) == 0 || pattern == lemma.id;
        })) {
      refuse_as_file(pattern);
    }
  }
  const std::vector<Lemma> picked =
      patterns.empty() && !loaded.empty() ? std::vector<Lemma>() : select_lemmas(lemmas, patterns);
  std::erase_if(lemmas, [&](const Lemma& lemma) {
    const bool is_whole_file =
        !lemma.source.empty() && std::ranges::count(picked, lemma.source, &Lemma::source) == 0;
    return !is_whole_file && std::ranges::count(picked, lemma.id, &Lemma::id) == 0;
  });
  return lemmas;
}

}  // namespace sgdcheck
