// The case files of one lemma. No file that was there before is ever changed or removed.
#pragma once

#include <map>
#include <span>

#include "sgdcheck/check/case_file.hpp"
#include "sgdcheck/search/result.hpp"

namespace sgdcheck {

class CaseFolder {
 public:
  enum class Saving { never, counterexamples };

  // Reads the cases kept beside the lemma's file, and throws UsageError if one there is damaged.
  CaseFolder(const Lemma& lemma, Saving saving);
  // By id. Each folder is read once, however many of the lemmas lie in it.
  static std::map<std::string, CaseFolder> of_each(std::span<const Lemma> lemmas, Saving saving);

  [[nodiscard]] const std::vector<StoredCase>& kept() const { return kept_; }

  // Beside a user's file, or for a built-in lemma in the working folder. A second call replaces
  // what the first wrote. Returns the path, which is empty if this case is not one to save.
  // It fills in the case's id and source.
  std::filesystem::path save(StoredCase stored);
  // The next save goes to a new file.
  void keep_saved() { own_.clear(); }

 private:
  CaseFolder(const Lemma& lemma, Saving saving, std::span<const StoredCase> beside);

  [[nodiscard]] std::filesystem::path numbered(int number) const;

  Lemma lemma_;
  Saving saving_;
  std::vector<StoredCase> kept_;
  std::filesystem::path own_;
};

// Into the folder, if there is one. A file that cannot be written is a remark, and costs no
// verdict.
void save_case(CaseFolder* folder, StoredCase stored, Result& result);

}  // namespace sgdcheck
