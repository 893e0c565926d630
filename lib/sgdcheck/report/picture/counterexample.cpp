#include "sgdcheck/report/picture/counterexample.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "sgdcheck/report/picture/contours.hpp"
#include "sgdcheck/report/picture/sketch.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {
namespace {

using Point = Sketch::Point;
using Role = Trace::Role;

constexpr int curve_pieces = 240;
constexpr double margin = 1.35;
// Of the width of a plane's picture.
constexpr double plane_height = 0.65;
// Arrows for more steps than this would hide the function.
constexpr std::size_t most_arrows = 16;

// The text of a choice is a label, a decimal or a fraction. The labels point into the example.
Record record_of(const Case& example) {
  Record record;
  for (const auto& [name, text] : example.choices) {
    char* end = nullptr;
    const double numerator = std::strtod(text.c_str(), &end);
    const double denominator = *end == '/' ? std::strtod(end + 1, nullptr) : 1;
    record.push_back({name, Domain::real(), {numerator, denominator}, text});
  }
  return record;
}

// A horizon that only sampling allows would be cut short in the exact regime.
Regime regime_of(const Lemma& lemma, const Case& example, const Settings& settings) {
  if (std::ranges::count(example.choices, paths_name, &NamedValue::name) > 0) {
    return Regime::exact;
  }
  if (lemma.runs != Runs::also_sampled) {
    return lemma.runs == Runs::exact ? Regime::exact : Regime::sampled;
  }
  if (example.claim && example.claim->kind == ClaimKind::sampled) {
    return Regime::sampled;
  }
  Evaluator exact(lemma, settings.conditions(Regime::exact));
  return std::ranges::equal(named_values(exact.in_doubles(record_of(example)).record),
                            example.choices, {}, &NamedValue::value, &NamedValue::value)
             ? Regime::exact
             : Regime::sampled;
}

// The iterates are those of the intervals, which may leave a kink by another side than doubles do.
// Doubles supply what would be slow in intervals: the functions, and long sampled paths.
Sketch sketch_of(const Lemma& lemma, const Case& example, const Settings& settings) {
  Conditions conditions = settings.conditions(regime_of(lemma, example, settings));
  Sketcher sketcher;
  conditions.spectator = &sketcher;
  Evaluator evaluator(lemma, conditions);
  const Record record = record_of(example);
  evaluator.in_doubles(record);
  Sketch rounded = sketcher.sketch();
  if (rounded.paths_are_sampled) {
    return rounded;
  }
  evaluator.in_intervals(conditions, record);
  Sketch sketch = sketcher.sketch();
  sketch.functions = std::move(rounded.functions);
  return sketch;
}

struct Iterates {
  std::string label;
  std::vector<std::vector<Point>> runs{};
};

// The best account of where the method went.
Iterates iterates_in(const Sketch& sketch) {
  Iterates iterates{sketch.paths_are_sampled ? "some iterates of sample paths" : "iterates"};
  if (!sketch.paths.empty() && sketch.paths_are_points) {
    for (const Sketch::Trail& path : sketch.paths) {
      iterates.runs.push_back(path.points);
    }
    return iterates;
  }
  return {"points where it is evaluated, in order", {sketch.visits}};
}

void add_if_finite(Trace& trace, const Spot& spot) {
  if (std::isfinite(spot.x) && std::isfinite(spot.y)) {
    trace.spots.push_back(spot);
  }
}

// The corners of a view of all the chart's spots, with room around them.
std::pair<Spot, Spot> view_of(const Chart& chart, bool is_plane) {
  Spot low{HUGE_VAL, HUGE_VAL};
  Spot high{-HUGE_VAL, -HUGE_VAL};
  for (const Trace& trace : chart.traces) {
    for (const Spot& spot : trace.spots) {
      low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
      high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
    }
  }
  if (low.x > high.x) {
    low = high = {};
  }
  const double extent = std::max(high.x - low.x, is_plane ? (high.y - low.y) / plane_height : 0);
  const Spot centre{std::midpoint(low.x, high.x), std::midpoint(low.y, high.y)};
  const double reach = extent > 0 ? margin * extent / 2 : std::max(1.0, std::abs(centre.x));
  return {{centre.x - reach, centre.y - reach * plane_height},
          {centre.x + reach, centre.y + reach * plane_height}};
}

Trace curve_of(const std::string& name, const sgd::Objective<double>& f, const Chart& chart) {
  const auto [low, high] = view_of(chart, f.dimension() == 2);
  if (f.dimension() == 2) {
    const auto value = [&](const Spot& at) { return f.value({at.x, at.y}); };
    return {Role::contour, {"level curves of " + name}, contours(value, low, high)};
  }
  Trace curve{Role::function, {name}};
  for (int i = 0; i <= curve_pieces; ++i) {
    const double x = std::lerp(low.x, high.x, 1.0 * i / curve_pieces);
    add_if_finite(curve, {x, f.value({x})});
  }
  return curve;
}

Chart function_chart(const std::string& name, const sgd::Objective<double>& f,
                     const Sketch& sketch) {
  const bool is_plane = f.dimension() == 2;
  Chart chart{.title = {"The function " + name},
              .x_name = is_plane ? "" : "x",
              .scale = is_plane ? Chart::Scale::plane : Chart::Scale::linear};
  const auto add = [&](Role role, const std::string& label, const std::vector<Point>& points) {
    Trace trace{role, {label}};
    for (const Point& x : points) {
      if (x.size() == f.dimension() && std::isfinite(sq(x))) {
        add_if_finite(trace, {x[0], is_plane ? x[1] : f.value(x)});
      }
    }
    if (!trace.spots.empty()) {
      chart.traces.push_back(std::move(trace));
    }
  };
  const Iterates iterates = iterates_in(sketch);
  for (const std::vector<Point>& run : iterates.runs) {
    add(run.size() > most_arrows + 1 ? Role::visits : Role::iterates, iterates.label, run);
  }
  for (const auto& [label, point] : sketch.points) {
    add(Role::point, label, {point});
  }
  if (const std::optional<Point>& minimiser = f.constants().minimiser) {
    add(Role::point, "min", {*minimiser});
  }
  chart.traces.insert(chart.traces.begin(), curve_of(name, f, chart));
  return chart;
}

// On a line, iterates that go to and fro hide each other. Against time they do not.
std::optional<Chart> time_chart(const Sketch& sketch) {
  std::vector<Sketch::Trail> trails = sketch.paths;
  if (trails.empty() && sketch.visits.size() > 3) {
    trails.push_back({"x", sketch.visits, std::vector<int>(sketch.visits.size())});
    std::iota(trails.back().times.begin(), trails.back().times.end(), 0);
  }
  const std::size_t least = sketch.functions.empty() ? 2 : 3;
  std::erase_if(trails, [&](const Sketch::Trail& trail) {
    return trail.points.size() < least || trail.points.front().size() != 1;
  });
  if (trails.empty()) {
    return std::nullopt;
  }
  const std::string& name = trails.front().name;
  Chart chart{.title = {(name.empty() ? "The process" : name) + " against time"}, .x_name = "n"};
  for (const Sketch::Trail& trail : trails) {
    Trace trace{trail.points.size() > most_arrows + 1 ? Role::path : Role::iterates,
                {sketch.paths_are_sampled ? "sample paths" : "paths"}};
    for (std::size_t i = 0; i < trail.points.size(); ++i) {
      add_if_finite(trace, {1.0 * trail.times[i], trail.points[i][0]});
    }
    chart.traces.push_back(std::move(trace));
  }
  return chart;
}

}  // namespace

std::vector<Chart> draw_counterexample(const Lemma& lemma, const Case& example,
                                       const Settings& settings) {
  if (example.dimension > 2) {
    return {};
  }
  const Sketch sketch = sketch_of(lemma, example, settings);
  // An author's objective may expect to be called inside a trial.
  const Conditions conditions;
  const Record no_choices;
  const Trial trial(conditions, no_choices, nullptr);
  std::vector<Chart> charts;
  for (const auto& [name, f] : sketch.functions) {
    // A function derived from another, as by a regulariser, has the same name.
    const bool is_derived = std::ranges::find(sketch.functions, name, [](const auto& named) {
                              return named.first;
                            })->second != f;
    if (f->dimension() <= 2) {
      charts.push_back(function_chart(is_derived ? name + " (derived)" : name, *f, sketch));
    }
  }
  if (std::optional<Chart> chart = time_chart(sketch)) {
    charts.push_back(*std::move(chart));
  }
  return charts;
}

}  // namespace sgdcheck
