#include "sgdcheck/report/html/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sgdcheck/report/html/embedded.hpp"
#include "sgdcheck/report/html/markdown.hpp"
#include "sgdcheck/report/html/markup.hpp"

namespace sgdcheck {
namespace {

constexpr std::string_view folder = "notes/";

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

// A labelled paragraph decides for those after it, such as a displayed formula.
bool is_stating(std::string_view block, bool was_stating) {
  return starts_with_any(block, {"**Statement.**", "**Claim.**", "**Hypotheses.**"}) ||
         (was_stating && !starts_with_any(block, {"**Proof.**", "**Counterexample.**",
                                                  "**Repair.**", "**Check.**"}));
}

}  // namespace

Notes::Notes(const Illustrations& illustrations) : illustrations_(illustrations) {
  for (const auto& [name, contents] : embedded_files()) {
    if (name.starts_with(folder)) {
      read(std::string(name.substr(folder.size())), contents);
    }
  }
}

void Notes::read(const std::string& page, std::string_view markdown) {
  const std::size_t notes_before = notes_.size();
  std::string* target = nullptr;
  bool in_lemma = false;
  bool stating = false;
  for (const std::string_view block : split(markdown, "\n\n")) {
    const std::string_view heading = block.substr(block.find(' ') + 1);
    if (starts_with_any(block, {"## `", "### `"}) && !passages_.empty()) {
      const std::size_t end = heading.find('`', 1);
      const std::size_t colon = heading.find(": ", end);
      Note& note = notes_[std::string(heading.substr(1, end - 1))];
      note = {colon == heading.npos ? "" : inline_html(heading.substr(colon + 2)),
              passages_.size() - 1};
      target = &note.statement;
      in_lemma = true;
      stating = false;
    } else if (starts_with_any(block, {"# ", "## "})) {
      passages_.push_back({page, inline_html(heading), notes_.size() == notes_before});
      target = &passages_.back().text;
      in_lemma = false;
    } else if (block.starts_with("### ")) {
      target = nullptr;
    } else {
      stating = is_stating(block, stating);
      if (target != nullptr && (stating || !in_lemma)) {
        *target += block_html(block);
      }
    }
  }
}

const Note* Notes::of(const Result& result) const {
  const auto found = notes_.find(result.id);
  const bool is_built_in =
      ('/' + result.file).find("/properties/") != std::string::npos &&
      !(illustrations_.contains(result.id) && illustrations_.at(result.id).is_from_users_file);
  return is_built_in && found != notes_.end() ? &found->second : nullptr;
}

std::string Notes::notation(std::string_view proof, std::span<const Result* const> lemmas) const {
  std::vector<std::size_t> wanted;
  const auto want = [&](std::size_t place) {
    if (!passages_[place].text.empty() && std::ranges::count(wanted, place) == 0) {
      wanted.push_back(place);
    }
  };
  const auto want_opening = [&](const std::string& page) {
    for (std::size_t place = 0; place < passages_.size(); ++place) {
      if (passages_[place].page == page && passages_[place].opens_page) {
        want(place);
      }
    }
  };
  for (const Result* lemma : lemmas) {
    if (const Note* note = of(*lemma)) {
      want_opening(std::string(proof) + ".md");
      want_opening(passages_[note->passage].page);
      want(note->passage);
    }
  }
  std::string html;
  for (const std::size_t place : wanted) {
    const Passage& passage = passages_[place];
    html += fmt::format("<h4>{} <small>proofs-notes/{}</small></h4>\n{}", passage.heading,
                        escaped(passage.page), passage.text);
  }
  return html;
}

}  // namespace sgdcheck
