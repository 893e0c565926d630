// What the program, ./verify and the CMake files make of the system around them.
#include "tests/cli/gate.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

Finished shell(const std::string& script, const Strings& arguments = {}) {
  return execute("/usr/bin/env", joined({"bash", "-c", script, "bash"}, arguments));
}

void write_script(const std::string& path, const std::string& body) {
  fs::permissions(write_file(path, "#!/bin/sh\n" + body + '\n'), fs::perms::owner_all);
}

// The first core that this test may use.
const std::string on_one_core =
    R"(taskset -c $(grep -oP 'Cpus_allowed_list:\s*\K\d+' /proc/self/status) )";

TEST(Jobs, AreByDefaultAsManyAsTheCoresAllowed) {
  const Finished watched =
      execute("/usr/bin/env",
              {"bash", "-c", on_one_core + FIXTURE_PROGRAM " check 'good.*' --effort quick"},
              {.errors_to_terminal = true});
  EXPECT_TRUE(says(0, watched, "] good."));
  EXPECT_FALSE(contains(watched.err, ", good."));
}

TEST(Verify, CountsOnlyTheCoresAllowed) {
  EXPECT_EQ(shell("OMP_NUM_THREADS=7 " + on_one_core +
                  "bash -c 'source \"" SOURCE_DIR "/cmake/packages.sh\"; usable_cores'")
                .out,
            "1\n");
}

TEST(Verify, RefusesAnOldCompilerBeforeItInstallsAnything) {
  const Scratch folder;
  write_script(folder / "g++", "echo 11");
  for (const char* program : {"apt-get", "sudo", "dpkg-query"}) {
    write_script(folder / program, "touch '" + folder / "called'");
  }
  EXPECT_TRUE(says(2, shell(R"(PATH=$1:$PATH CXX=g++ "$2")", {folder.path(), SOURCE_DIR "/verify"}),
                   "needs g++ 12 or later, but this system has 11"));
  EXPECT_FALSE(fs::exists(folder / "called"));
}

// Configures lib/sgd against a stand-in for Eigen which, like Eigen 5, refuses other versions.
Finished configured_with_eigen(const std::string& version) {
  const Scratch folder;
  write_file(folder / "Eigen3Config.cmake",
             "include_guard(GLOBAL)\nadd_library(Eigen3::Eigen INTERFACE IMPORTED)\n");
  write_file(folder / "Eigen3ConfigVersion.cmake", "set(PACKAGE_VERSION " + version + ")\n");
  write_file(folder / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
project(user CXX)
set(SGDCHECK_ENGINE OFF CACHE BOOL "")
add_subdirectory(")" SOURCE_DIR R"(" sgdcheck))");
  Finished finished =
      execute(CMAKE_PROGRAM, {"-S", folder.path(), "-B", folder / "build", "-G", CMAKE_GENERATOR,
                              "-DEigen3_DIR:PATH=" + folder.path().string()});
  EXPECT_TRUE(contains(read_file(folder / "build/CMakeCache.txt"),
                       "Eigen3_DIR:PATH=" + folder.path().string()));
  return finished;
}

TEST(CMake, TakesEigen5AndRefusesOneThatIsTooOld) {
  EXPECT_TRUE(exits_with(0, configured_with_eigen("5.0.1")));
  EXPECT_TRUE(says(1, configured_with_eigen("3.3.9"), "needs Eigen 3.4"));
}

TEST(CMake, InstallsTheNoticesOfWhatIsCompiledIn) {
  const Scratch folder;
  // Naming the component keeps the manifest of a real installation from being overwritten.
  ASSERT_TRUE(exits_with(0, execute(CMAKE_PROGRAM, {"--install", BUILD_DIR, "--component",
                                                    "Unspecified", "--prefix", folder / "usr"})));
  EXPECT_TRUE(in_order(read_file(folder / "usr/share/doc/sgdcheck/NOTICES.txt"),
                       {"Eigen", "Boost", "RapidCheck", "CLI11", "Xbyak", "nlohmann-json", "KaTeX",
                        "SIL OPEN FONT LICENSE"}));
}

TEST(Reports, ThatCannotBeWrittenWholeLeaveNoDraftAndKeepTheOlderFile) {
  const Scratch folder;
  const std::string page = write_file(folder / "r.html", "older");
  EXPECT_TRUE(
      says(2, shell("ulimit -f 50; \"$1\" check bad.root --html \"$2\"", {FIXTURE_PROGRAM, page}),
           "File too large"));
  EXPECT_EQ(read_file(page), "older");
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder.path())), 1);
}

TEST(CaseFiles, ReplayWhenTheirNamesAreNotUtf8) {
  const Scratch folder;
  const std::string file = write_file(folder / "caf\xe9.cpp", R"(#include "sgdcheck/sgdcheck.hpp"
LEMMA("my.\xe9") { CLAIM(given.real("\xe0") <= 1 + sq(given.real("\xe1"))); }
)");
  EXPECT_TRUE(exits_with(1, check_quickly(file)));
  EXPECT_TRUE(says(1, sgdcheck({"replay", folder / "my._.case.json"}), "claimed 2 <= 1"));
  // A later check finds the case as its own, and so saves no second one.
  EXPECT_TRUE(says(1, sgdcheck({"check", file, "--seed", "2"}), "my._.case.json"));
}

}  // namespace
}  // namespace tests
