// The rules of docs/architecture.md, read from that page and held against the sources.
#include <algorithm>
#include <regex>

#include "tests/support/text.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

struct Source {
  std::string path;   // from lib/
  std::string layer;  // "sgd", the engine's folder, or empty for a header at its top
  std::string text;
};

std::string layer_of(const std::string& path) {
  const fs::path whole(path);
  const Strings parts(whole.begin(), whole.end());
  return parts.at(0) == "sgd" ? "sgd" : (parts.size() > 2 ? parts[1] : "");
}

std::vector<Source> sources() {
  std::vector<Source> all;
  for (const auto& file : fs::recursive_directory_iterator(SOURCE_DIR "/lib")) {
    if (file.path().extension() == ".cpp" || file.path().extension() == ".hpp") {
      const std::string path = file.path().lexically_relative(SOURCE_DIR "/lib");
      all.push_back({path, layer_of(path), read_file(file)});
    }
  }
  return all;
}

Strings matches(const std::string& text, const char* pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

// The lowest first.
Strings layers() {
  return matches(read_file(SOURCE_DIR "/docs/architecture.md"), R"(\n\| `(\w+)/` \|)");
}

// The includes of a source that lead to a higher layer, or to none that is listed.
Strings upward_includes(const Source& source) {
  const Strings order = layers();
  const auto height = [&](const std::string& layer) { return std::ranges::find(order, layer); };
  Strings found = matches(source.text, R"re((?:^|\n)#include "(sgd\w*/[^"]+)")re");
  std::erase_if(found, [&](const std::string& header) {
    return source.layer.empty() || (height(source.layer) != order.end() &&
                                    height(layer_of(header)) <= height(source.layer));
  });
  return found;
}

TEST(Layers, AnUpwardIncludeIsSeen) {
  const std::string text = "#include \"sgdcheck/gate/job.hpp\"\n#include \"sgd/vector.hpp\"\n";
  EXPECT_EQ(upward_includes({"", "given", text}), Strings{"sgdcheck/gate/job.hpp"});
  EXPECT_EQ(upward_includes({"", "search", text}), Strings{});
  EXPECT_EQ(upward_includes({"", "unlisted", text}).size(), 2U);
}

TEST(Layers, NoIncludeLeadsUpward) {
  for (const Source& source : sources()) {
    EXPECT_EQ(upward_includes(source), Strings{}) << source.path;
  }
}

// The files in which the pattern occurs, outside those whose paths begin as allowed.
Strings trespassers(const char* pattern, const Strings& allowed) {
  Strings found;
  for (const Source& source : sources()) {
    const auto is_here = [&](const std::string& start) { return source.path.starts_with(start); };
    if (std::ranges::none_of(allowed, is_here) && !matches(source.text, pattern).empty()) {
      found.push_back(source.path);
    }
  }
  return found;
}

TEST(Layers, OneWrapperStartsChildProcesses) {
  const char* const start = R"([^:\w](::fork|v?fork|posix_spawnp?|popen|system|exec[lv]p?e?)\()";
  EXPECT_EQ(trespassers(start, {"sgdcheck/support/child.hpp"}),
            Strings{"sgdcheck/support/child.cpp"});
}

TEST(Layers, OnlyAScalarKeepsStateForEachThread) {
  EXPECT_EQ(trespassers("(thread_local)", {"sgdcheck/number/", "sgdcheck/paths/lanes/tape."}),
            Strings{"sgdcheck/paths/recording.cpp"});
}

}  // namespace
}  // namespace tests
