#include "sgdcheck/guard/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

namespace sgdcheck {
namespace {

// Longer ones come first.
constexpr std::array<std::string_view, 26> long_operators{
    "<<=", ">>=", "<=>", "->*", "...", "::", "->", ".*", "++", "--", "<<", ">>", "<=",
    ">=",  "==",  "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_of_word(char letter) {
  const auto code = static_cast<unsigned char>(letter);
  return std::isalnum(code) != 0 || letter == '_' || letter == '$' || letter == '\\' || code > 127;
}

std::size_t length_through(std::string_view text, std::string_view end, std::size_t from) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

// With the lines that a backslash joins to it.
std::size_t length_of_line(std::string_view text) {
  std::size_t end = length_through(text, "\n", 0);
  while (end < text.size() &&
         (text.substr(0, end).ends_with("\\\n") || text.substr(0, end).ends_with("\\\r\n"))) {
    end = length_through(text, "\n", end);
  }
  return end;
}

std::size_t length_of_quoted(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0]) {
    at += text[at] == '\\' ? 2 : 1;
  }
  return std::min(at + 1, text.size());
}

std::size_t length_of_number(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() &&
         (is_of_word(text[at]) || text[at] == '.' || text[at] == '\'' ||
          ((text[at] == '+' || text[at] == '-') &&
           std::string_view("eEpP").find(text[at - 1]) != std::string_view::npos))) {
    ++at;
  }
  return at;
}

// A raw string begins like a word.
std::size_t length_of_word(std::string_view text) {
  const std::size_t end = std::ranges::find_if_not(text, is_of_word) - text.begin();
  if (text[end - 1] != 'R' || !text.substr(end).starts_with('"')) {
    return end;
  }
  const std::size_t open = text.find('(', end);
  return length_through(text, ')' + std::string(text.substr(end + 1, open - end - 1)) + '"', open);
}

std::size_t length_of_token(std::string_view text) {
  if (text[0] == '#' || text.starts_with("//")) {
    return length_of_line(text);
  }
  if (text.starts_with("/*")) {
    return length_through(text, "*/", 2);
  }
  if (text[0] == '"' || text[0] == '\'') {
    return length_of_quoted(text);
  }
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
    return length_of_number(text);
  }
  if (is_of_word(text[0])) {
    return length_of_word(text);
  }
  const auto* found = std::ranges::find_if(
      long_operators, [&](std::string_view symbol) { return text.starts_with(symbol); });
  return found == long_operators.end() ? 1 : found->size();
}

bool is_code(std::string_view token) {
  return std::isspace(static_cast<unsigned char>(token[0])) == 0 && token[0] != '#' &&
         !token.starts_with("//") && !token.starts_with("/*");
}

void pair_brackets(std::vector<Token>& tokens) {
  std::vector<int> open;
  for (int i = 0; i < std::ssize(tokens); ++i) {
    const std::string_view text = tokens[i].text;
    if (text == "(" || text == "[" || text == "{") {
      open.push_back(i);
    } else if ((text == ")" || text == "]" || text == "}") && !open.empty()) {
      tokens[i].partner = open.back();
      tokens[open.back()].partner = i;
      open.pop_back();
    }
  }
}

}  // namespace

std::vector<Token> tokens_of(std::span<const Stretch> stretches) {
  std::vector<Token> tokens;
  for (const Stretch& stretch : stretches) {
    int line = stretch.line;
    for (std::string_view rest = stretch.text; !rest.empty();) {
      const std::string_view token = rest.substr(0, length_of_token(rest));
      if (is_code(token)) {
        tokens.push_back({token, stretch.file, line});
      }
      line += static_cast<int>(std::ranges::count(token, '\n'));
      rest.remove_prefix(token.size());
    }
  }
  pair_brackets(tokens);
  return tokens;
}

}  // namespace sgdcheck
