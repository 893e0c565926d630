#include "sgdcheck/check/case_folder.hpp"

#include <algorithm>
#include <set>

#include "sgdcheck/support/files.hpp"
#include "sgdcheck/support/output_file.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view suffix = ".case.json";

fs::path folder_beside(const Lemma& lemma) {
  const fs::path file = lemma.source.empty() ? source_tree() / lemma.file : fs::path(lemma.source);
  return file.parent_path();
}

std::vector<StoredCase> cases_in(const fs::path& folder) {
  std::set<fs::path> in_order;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, absent)) {
    const std::string name = entry.path().filename();
    // Editors and archivers leave hidden companions beside a file.
    if (name.ends_with(suffix) && !name.starts_with('.')) {
      in_order.insert(folder / name);
    }
  }
  std::vector<StoredCase> cases;
  std::ranges::transform(in_order, std::back_inserter(cases), read_case_file);
  return cases;
}

}  // namespace

CaseFolder::CaseFolder(const Lemma& lemma, Saving saving)
    : CaseFolder(lemma, saving, cases_in(folder_beside(lemma))) {}

CaseFolder::CaseFolder(const Lemma& lemma, Saving saving, std::span<const StoredCase> beside)
    : lemma_(lemma), saving_(saving) {
  std::ranges::copy_if(beside, std::back_inserter(kept_),
                       [&](const StoredCase& stored) { return stored.id == lemma.id; });
}

std::map<std::string, CaseFolder> CaseFolder::of_each(std::span<const Lemma> lemmas,
                                                      Saving saving) {
  std::map<fs::path, std::vector<StoredCase>> read;
  std::map<std::string, CaseFolder> folders;
  for (const Lemma& lemma : lemmas) {
    const auto [folder, is_new] = read.try_emplace(folder_beside(lemma));
    if (is_new) {
      folder->second = cases_in(folder->first);
    }
    folders.emplace(lemma.id, CaseFolder(lemma, saving, folder->second));
  }
  return folders;
}

fs::path CaseFolder::numbered(int number) const {
  std::string name = lemma_.id.substr(0, 100);
  std::ranges::replace_if(
      name,
      [](unsigned char letter) {
        return std::isalnum(letter) == 0 && letter != '.' && letter != '-';
      },
      '_');
  name.front() = std::isalnum(static_cast<unsigned char>(name.front())) == 0 ? '_' : name.front();
  name += number == 1 ? "" : "." + std::to_string(number);
  return fs::path(lemma_.source).parent_path() / name.append(suffix);
}

fs::path CaseFolder::save(StoredCase stored) {
  // Every run would otherwise leave a file for each built-in false claim.
  if (saving_ == Saving::never || (lemma_.source.empty() && lemma_.expected == Verdict::refuted)) {
    return {};
  }
  stored.id = lemma_.id;
  stored.source = fs::path(lemma_.source).filename();
  const std::string text = case_file_text(stored);
  for (int number = 1;; ++number) {
    fs::path path = numbered(number);
    if (path != own_ && fs::exists(fs::symlink_status(path))) {
      if (contents_of(path) != text) {
        continue;
      }
      if (!own_.empty()) {
        fs::remove(std::exchange(own_, {}));
      }
      return path;
    }
    if (!own_.empty()) {
      OutputFile(own_).write(text);
      return own_;
    }
    if (create_whole(path, text)) {
      return own_ = path;
    }
  }
}

void save_case(CaseFolder* folder, StoredCase stored, Result& result) {
  try {
    if (folder != nullptr) {
      result.case_file = folder->save(std::move(stored));
    }
  } catch (const std::runtime_error& error) {
    if (std::ranges::count(result.remarks, error.what()) == 0) {
      result.remarks.emplace_back(error.what());
    }
  }
}

}  // namespace sgdcheck
