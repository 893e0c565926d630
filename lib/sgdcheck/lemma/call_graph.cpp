#include "sgdcheck/lemma/call_graph.hpp"

#include <algorithm>
#include <cctype>

namespace sgdcheck {
namespace {

struct Token {
  std::string_view text;
  int line;
};

bool is_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' ||
         static_cast<unsigned char>(letter) > 0x7f;
}

// The length of the comment, string or directive that the text starts with, or zero.
std::size_t length_to_skip(std::string_view text) {
  const auto until = [&](char end) {
    std::size_t at = 1;
    for (; at < text.size() && text[at] != end; ++at) {
      at += text[at] != '\\' ? 0 : (text.substr(at + 1).starts_with("\r\n") ? 2 : 1);
    }
    return std::min(at + 1, text.size());
  };
  if (text.starts_with("/*")) {
    return std::min(text.find("*/", 2), text.size() - 2) + 2;
  }
  if (text.starts_with("//") || text[0] == '#') {
    return until('\n');
  }
  if (text[0] == '"' || text[0] == '\'') {
    return until(text[0]);
  }
  return std::isspace(static_cast<unsigned char>(text[0])) != 0 ? 1 : 0;
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  for (int line = 1; !text.empty();) {
    std::size_t length = length_to_skip(text);
    if (length == 0) {
      // The apostrophe is that of a number such as 1'000.
      const auto goes_on = [](char letter) { return is_letter(letter) || letter == '\''; };
      length = is_letter(text[0]) ? std::ranges::find_if_not(text, goes_on) - text.begin()
                                  : (text.starts_with("::") ? 2 : 1);
      tokens.push_back({text.substr(0, length), line});
    }
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  }
  return tokens;
}

using Tokens = std::vector<Token>::const_iterator;

// The name of the function or lambda that this head begins. Empty for a namespace or a class.
std::string name_in(Tokens head, Tokens brace) {
  int angles = 0;
  for (Tokens at = head; at != brace; ++at) {
    angles += at->text == "<" ? 1 : (at->text == ">" ? -1 : 0);
    if (at != head && angles == 0 && (at->text == "(" || at->text == "=") &&
        is_letter(at[-1].text[0]) && at[-1].text != "requires") {
      return std::string(at[-1].text);
    }
  }
  return {};
}

// Reads the body that opens at `brace`, and returns its last token.
Tokens read_body(Tokens brace, Tokens end, CallGraph::Function& function) {
  Tokens at = brace;
  for (int depth = 1; depth > 0 && at + 1 != end;) {
    ++at;
    depth += at->text == "{" ? 1 : (at->text == "}" ? -1 : 0);
    const bool is_library_name =
        (at[-1].text == "::" || at[-1].text == ".") &&
        std::set<std::string_view>{"sgd", "std", "given"}.contains(at[-2].text);
    const std::string_view next = at + 1 == end ? "" : at[1].text;
    if (is_letter(at->text[0]) && !is_library_name) {
      if (next == "=") {
        function.locals.emplace(at->text);
      } else if (next == "(" || next == "<" || next == "{") {
        function.calls.emplace(at->text);
      }
    }
  }
  function.last_line = at->line;
  return at;
}

}  // namespace

void CallGraph::read(const std::string& file, const std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  auto head = tokens.begin();
  int parentheses = 0;
  for (auto at = tokens.begin(); at != tokens.end(); ++at) {
    parentheses += at->text == "(" ? 1 : (at->text == ")" ? -1 : 0);
    if (parentheses > 0 || (at->text != "{" && at->text != "}" && at->text != ";")) {
      continue;
    }
    if (const std::string name = at->text == "{" ? name_in(head, at) : ""; !name.empty()) {
      at = read_body(at, tokens.end(), functions_.emplace_back(file, head->line, 0, name));
    }
    head = at + 1;
  }
}

const CallGraph::Function* CallGraph::holding(Place place) const {
  const auto found = std::ranges::find_if(functions_, [&](const Function& function) {
    return function.file == place.file && function.first_line <= place.line &&
           place.line <= function.last_line;
  });
  return found == functions_.end() ? nullptr : &*found;
}

bool CallGraph::leads(Place from, Place to) const {
  const Function* const start = holding(from);
  std::vector<const Function*> reached(start == nullptr ? 0 : 1, start);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Function& function : functions_) {
      if (reached[next]->calls.contains(function.name) &&
          std::ranges::count(reached, &function) == 0) {
        reached.push_back(&function);
      }
    }
  }
  return std::ranges::count(reached, holding(to)) > 0;
}

bool CallGraph::surely_calls(Place from, Place to) const {
  const Function* const caller = holding(from);
  const Function* const called = holding(to);
  return caller != nullptr && called != nullptr && caller->calls.contains(called->name) &&
         !caller->locals.contains(called->name) &&
         std::ranges::count(functions_, called->name, &Function::name) == 1;
}

}  // namespace sgdcheck
