#include "sgdcheck/support/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <fstream>
#include <sstream>

#include <algorithm>
#include "sgdcheck/support/errors.hpp"

namespace sgdcheck {

namespace fs = std::filesystem;

fs::path source_tree() { return SGDCHECK_SOURCE_DIR; }

fs::path header_folder() {
  const fs::path installed =
      fs::canonical("/proc/self/exe").parent_path().parent_path() / "include";
  for (const fs::path& folder : {installed, source_tree() / "lib"}) {
    if (fs::exists(folder / "sgdcheck" / "sgdcheck.hpp")) {
      return folder;
    }
  }
  throw UsageError("sgdcheck's headers are not in " + installed.string() +
                   ", and its checkout has moved; install it, or build it again");
}

bool names_cxx_file(std::string_view name) {
  return std::ranges::any_of(cxx_endings,
                             [&](const char* ending) { return name.ends_with(ending); });
}

std::optional<std::string> contents_of(const fs::path& path) {
  const std::ifstream in(path, std::ios::binary);
  if (!in || !fs::is_regular_file(path)) {
    return std::nullopt;
  }
  std::ostringstream text;
  text << in.rdbuf();
  return text.str();
}

void write_file(const fs::path& path, const std::string& text) {
  if (!(std::ofstream(path, std::ios::binary) << text << std::flush)) {
    throw UsageError("cannot write '" + path.string() + "': " + std::strerror(errno));
  }
}

std::string stamp_of(const fs::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) {
    return "";
  }
  std::ostringstream stamp;
  stamp << status.st_ino << ' ' << status.st_size << ' ' << status.st_ctim.tv_sec << ' '
        << status.st_ctim.tv_nsec << '\n';
  return stamp.str();
}

std::string from_environment(const char* name, const std::string& otherwise) {
  const char* value = std::getenv(name);
  return value == nullptr || *value == '\0' ? otherwise : value;
}

Draft::~Draft() { unlink(path_.c_str()); }

bool create_whole(const fs::path& path, const std::string& text) {
  const fs::path draft = path.string() + ".part" + std::to_string(getpid());
  std::ofstream out(draft);
  out << text;
  out.close();
  // Unlike a rename, a link never replaces a file.
  const int cause = !out || link(draft.c_str(), path.c_str()) != 0 ? errno : 0;
  unlink(draft.c_str());
  if (cause != 0 && cause != EEXIST) {
    throw UsageError("cannot write '" + path.string() + "': " + std::strerror(cause));
  }
  return cause == 0;
}

}  // namespace sgdcheck
