// Which function of a source file calls which. C++ cannot tell what helpers a lemma uses, so this
// reads their names in its text.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace sgdcheck {

class CallGraph {
 public:
  struct Place {
    std::string_view file;
    int line;
  };

  void read(const std::string& file, const std::string& text);

  // Whether the function that holds `from` is that which holds `to`, or calls it through any
  // others.
  [[nodiscard]] bool leads(Place from, Place to) const;
  // Whether it calls it directly, by a name that can mean nothing else.
  [[nodiscard]] bool surely_calls(Place from, Place to) const;

  struct Function {
    std::string file;
    int first_line;
    int last_line;
    std::string name;
    std::set<std::string> calls{};
    std::set<std::string> locals{};  // names that are assigned to, which may hide a function
  };

 private:
  [[nodiscard]] const Function* holding(Place place) const;

  std::vector<Function> functions_;
};

}  // namespace sgdcheck
