// What a page adds to a result, in plain values that can leave a worker process.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace sgdcheck {

struct Spot {
  double x = 0;
  double y = 0;

  friend bool operator==(const Spot&, const Spot&) = default;
};

// Plain words, then a formula in TeX. Either may be empty.
struct Caption {
  std::string words{};
  std::string formula{};

  friend bool operator==(const Caption&, const Caption&) = default;
};

struct Trace {
  enum class Role {
    function,
    contour,   // its spots are the ends of separate segments
    iterates,  // an arrow from each spot to the next
    visits,    // dots only
    path,
    mean,
    bound,
    decile,
    point,  // labelled where it lies, and not in the legend
  };

  Role role = Role::function;
  Caption label;
  std::vector<Spot> spots{};  // all finite
};

struct Chart {
  // A plane has one scale for both axes, and no margin around its contours.
  enum class Scale { linear, plane, log_x, log_both };

  Caption title;
  std::string x_name;
  Scale scale = Scale::linear;
  std::vector<Trace> traces{};
  std::vector<std::string> facts{};  // the case, unless it is the counterexample
};

struct Illustration {
  bool is_from_users_file = false;
  std::vector<std::string> claims;  // the text of each CLAIM
  std::vector<std::string> hypotheses;
  std::vector<Chart> counterexample;
  std::vector<Chart> fans;
  std::string failure;  // why something is missing
};

// By the id of the result.
using Illustrations = std::map<std::string, Illustration>;

}  // namespace sgdcheck
