#include "sgdcheck/search/call_graph.hpp"

#include <algorithm>
#include <cctype>

#include "sgdcheck/guard/tokens.hpp"

namespace sgdcheck {
namespace {

bool is_name(const Token& token) {
  const auto first = static_cast<unsigned char>(token.text[0]);
  return std::isalpha(first) != 0 || first == '_' || first > 0x7f;
}

using Tokens = std::vector<Token>::const_iterator;

// The name of the function or lambda that this head begins. Empty for a namespace or a class.
std::string name_in(Tokens head, Tokens brace) {
  int angles = 0;
  for (Tokens at = head; at != brace; ++at) {
    angles += at->text == "<" ? 1 : 0;
    angles -= at->text == ">" || at->text == ">>" ? static_cast<int>(at->text.size()) : 0;
    if (at != head && angles == 0 && (at->text == "(" || at->text == "=") && is_name(at[-1]) &&
        at[-1].text != "requires") {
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
    if (is_name(*at) && !is_library_name) {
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
  const Stretch whole{.file = file, .line = 1, .text = text};
  const std::vector<Token> tokens = tokens_of({&whole, 1});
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
