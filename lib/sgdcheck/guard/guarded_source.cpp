#include "sgdcheck/guard/guarded_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <sstream>
#include <utility>

#include "sgdcheck/int_math/mistakes.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

constexpr std::string_view cut_constant = "refuse_cut_quotient";

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

// Each n of an Edit<n>, in order.
std::vector<std::size_t> edits_named_in(std::string_view messages) {
  constexpr std::string_view tag = "Edit<";
  std::vector<std::size_t> numbers;
  while (holds(messages, tag)) {
    messages.remove_prefix(messages.find(tag) + tag.size());
    if (std::size_t number = 0;
        std::from_chars(messages.begin(), messages.end(), number).ec == std::errc()) {
      numbers.push_back(number);
    }
  }
  return numbers;
}

std::string lines_with(const std::string& messages, std::string_view part) {
  std::istringstream lines(messages);
  std::string found;
  for (std::string line; std::getline(lines, line);) {
    found += holds(line, part) ? line : "";
  }
  return found;
}

}  // namespace

GuardedSource::GuardedSource(const Preprocess& preprocess) {
  read(preprocess({}));
  // The marks come with sgdcheck.hpp, which may be precompiled, or follow the author's own header.
  const std::size_t marks = text_.find("struct IntDivisor");
  const bool lacks_marks =
      !edits_.empty() &&
      (marks == std::string::npos ? !holds(text_, "#pragma GCC pch_preprocess")
                                  : edits_[0].place.text.data() < text_.data() + marks);
  if (lacks_marks) {
    read(preprocess({"-include", header_folder() / "sgdcheck/int_math/marks.hpp"}));
  }
}

void GuardedSource::read(std::string text) {
  text_ = std::move(text);
  is_of_lemmas_ = holds(text_, "LemmaScalar");
  if (is_of_lemmas_) {
    edits_ = edits_for(tokens_of(authors_stretches(text_)));
  }
}

Words GuardedSource::flags() const {
  // Constants overflow before any check can run. -Wformat finds a quotient passed to printf.
  return is_of_lemmas_
             ? Words{"-fsanitize=signed-integer-overflow,integer-divide-by-zero",
                     "-fno-sanitize-recover=signed-integer-overflow,integer-divide-by-zero",
                     "-Werror=overflow", "-Wformat"}
             : Words();
}

std::string GuardedSource::edited(const Numbers& spared) const {
  std::vector<Replacement> all;
  for (std::size_t n = 0; n < edits_.size(); ++n) {
    const auto& chosen = spared.contains(n) ? edits_[n].otherwise : edits_[n].replacements;
    all.insert(all.end(), chosen.begin(), chosen.end());
  }
  std::ranges::stable_sort(all, {}, [](const Replacement& each) { return each.old_text.data(); });
  std::string text;
  const char* copied = text_.data();
  for (const Replacement& replacement : all) {
    const char* const start = replacement.old_text.data();
    text.append(copied, start).append(replacement.new_text);
    copied = start + replacement.old_text.size();
  }
  return text.append(copied, text_.data() + text_.size());
}

GuardedSource::Numbers GuardedSource::blamed_by(const Attempt& attempt,
                                                const Numbers& spared) const {
  const auto named_in = [&](const std::string& messages) {
    const std::vector<std::size_t> named = edits_named_in(messages);
    Numbers numbers(named.begin(), named.end());
    std::erase_if(numbers, [&](std::size_t n) { return n >= edits_.size() || spared.contains(n); });
    return numbers;
  };
  if (attempt.succeeded) {
    return named_in(lines_with(attempt.messages, "-Wformat"));
  }
  // The notes around an error may name innocent edits too, so they count only if they name one.
  const Numbers anywhere = named_in(attempt.messages);
  return anywhere.size() == 1 ? anywhere : named_in(lines_with(attempt.messages, "error"));
}

// By bisection, for when the messages name no edit.
GuardedSource::Numbers GuardedSource::first_to_fail(const Compile& compile,
                                                    const Numbers& spared) const {
  std::vector<std::size_t> suspects;
  for (std::size_t n = 0; n < edits_.size(); ++n) {
    if (!spared.contains(n)) {
      suspects.push_back(n);
    }
  }
  if (suspects.empty()) {
    return {};
  }
  return {*std::partition_point(suspects.begin(), suspects.end() - 1, [&](std::size_t last_made) {
    Numbers without = spared;
    without.insert(std::ranges::upper_bound(suspects, last_made), suspects.end());
    return compile(edited(without)).succeeded;
  })};
}

// g++ names the edit before the function that it could not call, and clang after it.
Attempt GuardedSource::refusal_of_constant(std::string_view messages) const {
  const std::vector<std::size_t> before =
      edits_named_in(messages.substr(0, messages.find(cut_constant)));
  const std::vector<std::size_t> all = edits_named_in(messages);
  if (all.empty()) {
    return {false, fmt::format("{}{}\n", messages, int_math::advice_on_division)};
  }
  const Token& place = edits_.at(before.empty() ? all.front() : before.back()).place;
  return {false,
          fmt::format("{}:{}: error: C++ rounds this division of ints, which is then used as "
                      "a number. {}\n",
                      place.file.substr(1, place.file.size() - 2), place.line,
                      int_math::advice_on_division)};
}

Attempt GuardedSource::compiled_by(const Compile& compile) const {
  Numbers spared;
  for (bool is_known_valid = false;;) {
    Attempt attempt = compile(edited(spared));
    if (!attempt.succeeded && holds(attempt.messages, cut_constant)) {
      return refusal_of_constant(attempt.messages);
    }
    Numbers blamed = blamed_by(attempt, spared);
    if (blamed.empty() && !attempt.succeeded && !edits_.empty()) {
      if (!std::exchange(is_known_valid, true)) {
        if (Attempt plain = compile(text_); !plain.succeeded) {
          return plain;
        }
      }
      blamed = first_to_fail(compile, spared);
    }
    if (blamed.empty()) {
      return attempt;
    }
    spared.merge(blamed);
  }
}

}  // namespace sgdcheck
