// Whatever changes what a user's file means must change its verdict, and any compiler that fits
// must do. These files hold a gate alone where they can, since that compiles fastest.
#include "tests/cli/user.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

// Its gate is named by the macro NAME, so a listing shows what the file was compiled with.
std::string gate_named_by(const Scratch& folder, const std::string& start) {
  return write_file(folder / "my.cpp", start + R"(
#include "sgdcheck/gate.hpp"
GATE(NAME, double, sgdcheck::Method::gradient_descent) { return job.x0; }
)");
}

void define_name(const fs::path& header, const std::string& name) {
  fs::create_directories(header.parent_path());
  write_file(header, "#define NAME \"" + name + "\"\n");
}

std::string compiler_script(const Scratch& folder, const std::string& command) {
  const std::string path = write_file(folder / "cxx", "#!/bin/sh\nexec " + command + " \"$@\"\n");
  fs::permissions(path, fs::perms::owner_all);
  return "SGDCHECK_CXX=" + path;
}

TEST(Cache, FollowsTheIncludePathOfTheEnvironment) {
  const Scratch folder;
  const std::string file = gate_named_by(folder, "#include <name.hpp>");
  const std::string both = "CPLUS_INCLUDE_PATH=" + folder / "front" + ':' + folder / "back";
  define_name(folder / "back/name.hpp", "one");
  EXPECT_TRUE(says(0, sgdcheck({"list", file}, {both}), "one.update"));

  const auto modified = fs::last_write_time(folder / "back/name.hpp");
  define_name(folder / "back/name.hpp", "two");
  fs::last_write_time(folder / "back/name.hpp", modified);
  EXPECT_TRUE(says(0, sgdcheck({"list", file}, {both}), "two.update"));

  define_name(folder / "front/name.hpp", "shadow");
  EXPECT_TRUE(says(0, sgdcheck({"list", file}, {both}), "shadow.update"));
  EXPECT_TRUE(says(0, sgdcheck({"list", file}, {"CPATH=" + folder / "back"}), "two.update"));
  EXPECT_TRUE(says(2, sgdcheck({"list", file}), "name.hpp"));
}

TEST(Cache, SeesAHeaderThatWasOnlyAskedAbout) {
  const Scratch folder;
  const std::string file = gate_named_by(folder, R"(#if __has_include("switch.hpp")
#define NAME "with"
#else
#define NAME "without"
#endif)");
  EXPECT_TRUE(says(0, sgdcheck({"list", file}), "without.update"));
  write_file(folder / "switch.hpp", "");
  EXPECT_TRUE(says(0, sgdcheck({"list", file}), "with.update"));
}

TEST(Cache, SeesACompilerChangeBehindItsName) {
  const Scratch folder;
  // The two scripts have one name and one size.
  const std::string file =
      gate_named_by(folder, R"(#define NAME (char(-1) < 0 ? "minus" : "plus"))");
  const auto list_with = [&](const std::string& flag) {
    return sgdcheck({"list", file}, {compiler_script(folder, CXX_PROGRAM " " + flag)});
  };
  EXPECT_TRUE(says(0, list_with("-fsigned-char  "), "minus.update"));
  EXPECT_TRUE(says(0, list_with("-funsigned-char"), "plus.update"));
}

TEST(OtherCompiler, ThatIsAbsentOrDoesNotFitIsNamedAsTheCause) {
  const Scratch folder;
  const std::string file = gate_named_by(folder, R"(#define NAME "my"
namespace sgdcheck { int named_differently(); }
int n = sgdcheck::named_differently();)");
  EXPECT_TRUE(says(2, sgdcheck({"list", file}, {"SGDCHECK_CXX=" + folder / "absent"}),
                   "cannot run the compiler"));
  EXPECT_TRUE(says(2, sgdcheck({"list", file}, {"SGDCHECK_CXX=true"}), "not a compiler of C++20"));
  EXPECT_TRUE(says(2, sgdcheck({"list", file}, {compiler_script(folder, CXX_PROGRAM)}),
                   "Use one compiler for both"));
}

TEST(OtherCompiler, MayBeAClangThatNamesSymbolsByTheirConcepts) {
  if (std::string_view(NEWER_CLANG).ends_with("NOTFOUND")) {
    GTEST_SKIP() << "clang 19 or later is not installed";
  }
  const Scratch folder;
  const std::string file = lemma_file(folder, R"(
FALSE_CLAIM("my.wrong") { CLAIM(given.objective("f", convex).gap(given.point("x")) <= 1); }
LEMMA("my.cut") { CLAIM(1 / given.index("T", 2) * given.real("x") <= 0); })");
  const Finished run = sgdcheck({"check", file}, {"SGDCHECK_CXX=" NEWER_CLANG});
  EXPECT_TRUE(says(2, run, "Real(3) / 4"));
  EXPECT_TRUE(contains(run.out, "certified"));
}

}  // namespace
}  // namespace tests
