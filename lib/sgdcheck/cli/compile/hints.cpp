#include "sgdcheck/cli/compile/hints.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <set>
#include <sstream>

namespace sgdcheck {
namespace {

struct Hint {
  const char* pattern;
  const char* advice;
};

// The first that matches an error is given.
constexpr std::array hints{
    Hint{"this_double_is_inexact",
         "a double such as 1.0 / 3 is already rounded, and its error could pass for a "
         "counterexample. Write Real(1) / 3."},
    Hint{"int_math::(Computed|Whole|Fractional)",
         "what sq, sum, sqrt and the like make of ints is neither an int nor a Real yet. Say which "
         "you mean, as in int(sq(n)) or Real(sqrt(n))."},
    Hint{"Werror=overflow", "this constant does not fit in an int. Make one side a Real."},
    Hint{"Compared",
         "CLAIM and ASSUME take exactly one comparison, as in CLAIM(a <= b). Write two for a chain "
         "or for &&."},
    Hint{"not a constant expression|usable in a constant expression|convert .*Interval.* to "
         ".{1,3}(const )?(double|float)|conflicting types.*double|conflicting deduc|Stated<.*fix",
         "a lemma also runs in interval arithmetic, which a double would defeat. Declare every "
         "number Real, and pass a literal to a function as Real(0.5)."},
    Hint{"no matching function for call to "
         ".{1,3}(sqrt|pow|exp|log|abs|fabs|sin|cos|tanh|min|max)\\(",
         "call sqrt, pow, max and the like without std::, and with at least one Real argument."},
    Hint{"Real.{1,3} (was not declared|does not name)",
         "outside a lemma's body, write template <LemmaScalar Real> before the function."},
};

constexpr std::size_t longest_line = 400;
constexpr std::size_t most_places = 6;

}  // namespace

std::string without_carets(const std::string& messages) {
  std::istringstream lines(messages);
  std::string text;
  for (std::string line; std::getline(lines, line);) {
    const std::size_t start = line.find_first_not_of(' ');
    text += start != std::string::npos && line[start] == '|' ? "" : line + '\n';
  }
  return text;
}

std::string explained(const std::string& messages, const std::filesystem::path& log) {
  const std::regex relevant(
      "error|required from here|requested here|expansion of .{1,3}(sgdcheck::)?Interval");
  const std::regex quoted_source(R"(^ *\d* \| )");
  std::istringstream lines(without_carets(messages));
  std::string text;
  std::set<std::string> advice;
  // Each mistake shows twice, once for each scalar type.
  std::set<std::pair<std::string, bool>> places;
  bool is_shown = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.size() > longest_line) {
      line.resize(longest_line);
      line += "...";
    }
    if (!std::regex_search(line, quoted_source)) {
      is_shown =
          places.size() < most_places && std::regex_search(line, relevant) &&
          places.emplace(line.substr(0, line.find(": ")), line.find("error") != std::string::npos)
              .second;
      const auto* hint = std::ranges::find_if(hints, [&](const Hint& each) {
        return is_shown && std::regex_search(line, std::regex(each.pattern));
      });
      if (hint != hints.end()) {
        advice.insert(hint->advice);
      }
    }
    text += is_shown ? line + '\n' : "";
  }
  text = text.empty() ? messages : text;
  for (const std::string& sentence : advice) {
    text += "hint: " + sentence + '\n';
  }
  return text + "The compiler's whole output is in " + log.string();
}

}  // namespace sgdcheck
