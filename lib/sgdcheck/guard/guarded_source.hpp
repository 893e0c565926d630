// A preprocessed file, compiled so that mistakes in its author's int arithmetic cannot go unseen.
#pragma once

#include <functional>
#include <set>

#include "sgdcheck/guard/edits.hpp"
#include "sgdcheck/support/child.hpp"

namespace sgdcheck {

class GuardedSource {
 public:
  // Gives the preprocessor's output under these further flags.
  using Preprocess = std::function<std::string(const Words& flags)>;
  using Compile = std::function<Attempt(const std::string& text)>;

  explicit GuardedSource(const Preprocess& preprocess);
  // The edits are views of the text.
  GuardedSource(const GuardedSource&) = delete;
  GuardedSource& operator=(const GuardedSource&) = delete;

  [[nodiscard]] const std::string& text() const { return text_; }
  // False for a file of gates alone, which is someone's optimiser and is compiled untouched.
  [[nodiscard]] bool is_of_lemmas() const { return is_of_lemmas_; }
  // What `compile` must pass to the compiler, though not to the linker.
  [[nodiscard]] Words flags() const;

  // Compiles the text with every edit that the compiler accepts. The messages of a failure are
  // about the text without edits.
  [[nodiscard]] Attempt compiled_by(const Compile& compile) const;

 private:
  using Numbers = std::set<std::size_t>;

  void read(std::string text);
  [[nodiscard]] std::string edited(const Numbers& spared) const;
  [[nodiscard]] Numbers blamed_by(const Attempt& attempt, const Numbers& spared) const;
  [[nodiscard]] Numbers first_to_fail(const Compile& compile, const Numbers& spared) const;
  [[nodiscard]] Attempt refusal_of_constant(std::string_view messages) const;

  std::string text_;
  bool is_of_lemmas_ = false;
  std::vector<Edit> edits_;
};

}  // namespace sgdcheck
