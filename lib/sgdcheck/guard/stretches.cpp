#include "sgdcheck/guard/stretches.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>
#include <sstream>

#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

// A marker reads: # 12 "file" 1 3
std::optional<Stretch> marked_by(std::string_view line) {
  int number = 0;
  if (!line.starts_with("# ") ||
      std::from_chars(line.data() + 2, line.data() + line.size(), number).ec != std::errc() ||
      line.find('"') == line.rfind('"')) {
    return std::nullopt;
  }
  const std::size_t open = line.find('"');
  const std::string_view flags = line.substr(line.rfind('"') + 1);
  return Stretch{.file = line.substr(open, line.size() - flags.size() - open),
                 .line = number,
                 .begins = flags.starts_with(" 1")   ? Stretch::Begins::a_header
                           : flags.starts_with(" 2") ? Stretch::Begins::after_a_header
                                                     : Stretch::Begins::anywhere,
                 .is_system = flags.find('3') != std::string_view::npos};
}

// Undoes the escapes, which are octal for what clang cannot print.
fs::path path_of(std::string_view file) {
  std::string name;
  for (std::size_t at = 1; at + 1 < file.size(); ++at) {
    int code = static_cast<unsigned char>(file[at]);
    if (code == '\\') {
      const std::string_view digits = file.substr(++at, 3);
      code = static_cast<unsigned char>(file[at]);
      at += std::from_chars(digits.begin(), digits.end(), code, 8).ec == std::errc() ? 2 : 0;
    }
    name += static_cast<char>(code);
  }
  return fs::weakly_canonical(fs::absolute(name));
}

bool lies_in(const fs::path& file, const fs::path& folder) {
  return file.string().starts_with((fs::weakly_canonical(fs::absolute(folder)) / "").string());
}

// Compilers count these folders as the system's, but authors name their own by it.
bool is_on_include_path(const fs::path& file) {
  std::istringstream folders(from_environment("CPLUS_INCLUDE_PATH", ""));
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (lies_in(file, folder.empty() ? "." : folder)) {
      return true;
    }
  }
  return false;
}

bool is_authors(const Stretch& header) {
  const fs::path file = path_of(header.file);
  if (header.is_system &&
      (!is_on_include_path(file) || std::ranges::any_of(file, [](const fs::path& folder) {
        return folder == "Eigen" || folder == "c++";
      }))) {
    return false;
  }
  return !lies_in(file, header_folder() / "sgd") && !lies_in(file, header_folder() / "sgdcheck");
}

}  // namespace

std::vector<Stretch> stretches_of(std::string_view preprocessed) {
  std::vector<Stretch> stretches;
  while (!preprocessed.empty()) {
    const std::string_view line =
        preprocessed.substr(0, std::min(preprocessed.find('\n'), preprocessed.size() - 1) + 1);
    preprocessed.remove_prefix(line.size());
    if (const std::optional<Stretch> next = marked_by(line)) {
      stretches.emplace_back(*next).text = preprocessed.substr(0, 0);
    } else if (!stretches.empty()) {
      std::string_view& text = stretches.back().text;
      text = {text.data(), text.size() + line.size()};
    }
  }
  return stretches;
}

std::vector<Stretch> authors_stretches(std::string_view preprocessed) {
  std::vector<Stretch> own;
  std::vector<bool> open_files{true};  // whether each is the author's
  for (const Stretch& stretch : stretches_of(preprocessed)) {
    if (stretch.begins == Stretch::Begins::a_header) {
      open_files.push_back(open_files.back() && is_authors(stretch));
    } else if (stretch.begins == Stretch::Begins::after_a_header && open_files.size() > 1) {
      open_files.pop_back();
    }
    if (open_files.back()) {
      own.push_back(stretch);
    }
  }
  return own;
}

}  // namespace sgdcheck
