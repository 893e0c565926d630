// What proofs-notes/ says of each built-in lemma, as HTML.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "sgdcheck/report/picture/chart.hpp"
#include "sgdcheck/search/result.hpp"

namespace sgdcheck {

// Text outside every lemma's section, which defines the symbols of the lemmas after it.
struct Passage {
  std::string page;
  std::string heading;
  bool opens_page = false;  // it comes before the page's first lemma, and serves them all
  std::string text{};
};

struct Note {
  std::string title;
  std::size_t passage = 0;  // that of the section which holds it
  std::string statement{};  // with the hypotheses
};

class Notes {
 public:
  // The illustrations tell which lemmas are an author's own.
  explicit Notes(const Illustrations& illustrations);

  // Null for an author's own lemma, even if it borrows the id of a built-in one.
  [[nodiscard]] const Note* of(const Result& result) const;
  // The passages that these lemmas of one proof rely on.
  [[nodiscard]] std::string notation(std::string_view proof,
                                     std::span<const Result* const> lemmas) const;

 private:
  void read(const std::string& page, std::string_view markdown);

  const Illustrations& illustrations_;
  std::map<std::string, Note> notes_;
  std::vector<Passage> passages_;
};

}  // namespace sgdcheck
