// What a lemma's body leaves behind to be drawn. Nothing is kept unless a page is being made.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "sgd/objective.hpp"
#include "sgdcheck/lemma/trial.hpp"
#include "sgdcheck/paths/sampler.hpp"

namespace sgdcheck {

// What a plot's bound is a bound on: the mean at time n, or the least mean up to time n.
enum class Bounded { mean, least_mean };

struct Fan {
  std::string name;  // in TeX
  Bounded bounded = Bounded::mean;
  int paths_drawn = 0;
  std::vector<int> times{};
  // These run beside the times.
  std::vector<std::vector<double>> paths{};  // only the first few
  std::vector<double> summary{};
  std::array<std::vector<double>, 2> deciles{};  // the first and the last
  std::vector<double> bound{};                   // empty if there is none
};

struct Sketch {
  using Point = sgd::Vector<double>;

  struct Trail {
    std::string name;
    std::vector<Point> points{};
    std::vector<int> times{};
  };

  std::vector<std::pair<std::string, sgd::ObjectivePtr<double>>> functions;
  std::vector<std::pair<std::string, Point>> points;
  std::vector<Trail> paths;  // of the first process, or lists that the lemma noted
  bool paths_are_points = true;
  bool paths_are_sampled = false;
  std::vector<std::pair<Point, Point>> steps;
  std::vector<Point> visits;
  bool is_closed = false;  // the body has ended, and later visits are the checkers'

  std::vector<Fan> fans;
  std::vector<std::vector<std::string>> facts_of_fans;
};

inline constexpr int most_sketched_paths = 8;

// The current trial's, or null if no page is being made.
Sketch* current_sketch();

template <LemmaScalar S>
Sketch::Point as_point(const sgd::Vector<S>& vector) {
  Sketch::Point point = Sketch::Point::zero(vector.size());
  for (int i = 0; i < vector.size(); ++i) {
    point[i] = sgd::to_double(vector[i]);
  }
  return point;
}

template <LemmaScalar S>
Sketch::Point as_point(const S& number) {
  return {sgd::to_double(number)};
}

// A value that has been given a name. Only points and lists of points are drawn.
void sketch_value(std::string_view name, const sgd::Vector<Interval>& point);
void sketch_value(std::string_view name, const std::vector<sgd::Vector<Interval>>& points);
template <class Value>
void sketch_value(std::string_view /*name*/, const Value& /*value*/) {}

void sketch_visit(const sgd::Vector<Interval>& point);

// Every time up to a short horizon, and evenly spaced ones up to a long one.
std::vector<int> times_to_sketch(int horizon);

// Keeps the first paths of the first process whose values are points or numbers.
template <std::invocable<int> PathNumber>
void sketch_paths(std::string_view name, int count, int horizon, const PathNumber& path_number) {
  if constexpr (requires { as_point(path_number(0)(0)); }) {
    Sketch* sketch = current_sketch();
    if (sketch == nullptr || !sketch->paths.empty() || horizon == 0) {
      return;
    }
    sketch->paths_are_points = !LemmaScalar<decltype(path_number(0)(0))>;
    sketch->paths_are_sampled = Trial::current().is_sampling();
    for (int i = 0; i < std::min(count, most_sketched_paths); ++i) {
      const auto path = path_number(i);
      Sketch::Trail trail{.name = std::string(name), .times = times_to_sketch(horizon)};
      for (const int n : trail.times) {
        trail.points.push_back(as_point(path(n)));
      }
      sketch->paths.push_back(std::move(trail));
    }
  }
}

using OverTime = std::function<double(int n)>;

// Draws as many paths as the trial's conditions ask for. `bound` may be empty.
void sketch_fan(Fan fan, int horizon,
                const std::function<PathQuery(const std::vector<int>& times)>& at_times,
                const OverTime& bound);

// The last argument of Given::plot: a function of n, and what it bounds.
template <class Bound>
struct PlotBound {
  Bounded bounded;
  Bound at;
};

template <std::invocable<int> Bound>
PlotBound<Bound> mean_at_most(Bound bound) {
  return {Bounded::mean, std::move(bound)};
}

template <std::invocable<int> Bound>
PlotBound<Bound> least_mean_at_most(Bound bound) {
  return {Bounded::least_mean, std::move(bound)};
}

}  // namespace sgdcheck
