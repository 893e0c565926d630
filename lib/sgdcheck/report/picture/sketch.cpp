#include "sgdcheck/report/picture/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "sgdcheck/expect/observe.hpp"

namespace sgdcheck {
namespace {

constexpr std::size_t most_points = 200;
constexpr int most_paths = 8;
constexpr int paths_shown = 24;
constexpr int times_in_a_fan = 90;
constexpr int most_even_times = 2'000;

// From 1 on, evenly spaced on a logarithmic axis.
std::vector<int> spread_times(int horizon) {
  std::vector<int> times{1};
  for (int i = 1; i <= times_in_a_fan; ++i) {
    const auto n = static_cast<int>(std::lround(std::pow(horizon, 1.0 * i / times_in_a_fan)));
    if (n > times.back()) {
      times.push_back(n);
    }
  }
  return times;
}

// The least mean may fall at a time that is not shown.
std::vector<int> with_even_times(const std::vector<int>& times, int horizon) {
  std::set<int> all(times.begin(), times.end());
  for (long i = 0; i <= most_even_times; ++i) {
    all.insert(static_cast<int>(i * horizon / most_even_times));
  }
  return {all.begin(), all.end()};
}

std::vector<double> values_at(const std::vector<int>& times, const OverTime& value) {
  std::vector<double> values(times.size());
  std::ranges::transform(times, values.begin(), value);
  return values;
}

// Every time up to a short horizon, and evenly spaced ones up to a long one.
std::vector<int> times_to_sketch(int horizon) {
  const long intervals = std::clamp<long>(horizon, 1, most_points);
  std::vector<int> times;
  for (long i = 0; i <= intervals; ++i) {
    times.push_back(static_cast<int>(i * horizon / intervals));
  }
  return times;
}

Fan fan_of(const Plot& plot, int paths) {
  const auto& [name, horizon, at_times, bounded, bound] = plot;
  Fan fan{std::string(name), bounded, paths};
  fan.times = spread_times(sgd::require_count("horizon of a plot", horizon, 1, max_horizon));
  const std::vector<int> read =
      fan.bounded == BoundOn::least_mean ? with_even_times(fan.times, horizon) : fan.times;
  const auto place_of = [&](int n) {
    return static_cast<int>(std::ranges::lower_bound(read, n) - read.begin());
  };
  const Observed observed(at_times(read), {.count = fan.paths_drawn});
  for (int i = 0; i < std::min(fan.paths_drawn, paths_shown); ++i) {
    fan.paths.push_back(values_at(fan.times, [&](int n) { return observed.at(i, place_of(n)); }));
  }
  const auto quantiles = [&](double share) {
    return values_at(fan.times, [&](int n) { return observed.quantile(share, place_of(n)); });
  };
  fan.deciles = {quantiles(0.1), quantiles(0.9)};
  std::vector<double> means = values_at(read, [&](int n) { return observed.mean(place_of(n)); });
  if (fan.bounded == BoundOn::least_mean) {
    std::partial_sum(means.begin(), means.end(), means.begin(),
                     [](double least, double mean) { return std::min(least, mean); });
  }
  fan.summary = values_at(fan.times, [&](int n) { return means[place_of(n)]; });
  if (bound) {
    fan.bound = values_at(fan.times, bound);
  }
  return fan;
}

}  // namespace

void Sketcher::see_function(std::string_view name, const sgd::ObjectivePtr<double>& f,
                            const sgd::ObjectivePtr<double>& replaced) {
  std::erase(sketch_.functions, std::pair(std::string(name), replaced));
  sketch_.functions.emplace_back(name, f);
}

void Sketcher::see_point(std::string_view name, const Point& point) {
  sketch_.points.emplace_back(name, point);
}

void Sketcher::see_query(const Point& point) {
  const auto is_same = [&](const Point& seen) { return std::ranges::equal(seen, point); };
  if (!sketch_.is_closed && sketch_.visits.size() < most_points &&
      std::ranges::none_of(sketch_.visits, is_same)) {
    sketch_.visits.push_back(point);
  }
}

void Sketcher::see_paths(const Paths& paths) {
  if (!sketch_.paths.empty() || paths_per_fan_ > 0) {
    return;
  }
  sketch_.paths_are_points = paths.are_points;
  sketch_.paths_are_sampled = Trial::current().is_sampling();
  for (int i = 0; i < std::min(paths.count, most_paths); ++i) {
    Sketch::Trail trail{.name = std::string(paths.name), .times = times_to_sketch(paths.horizon)};
    const auto path = paths.path(i);
    for (const int n : trail.times) {
      trail.points.push_back(path(n));
    }
    sketch_.paths.push_back(std::move(trail));
  }
}

void Sketcher::see_plot(const Plot* plot) {
  if (plot == nullptr) {
    sketch_.facts_of_fans.push_back(Trial::current().outcome().account.facts);
  } else if (paths_per_fan_ > 0) {
    sketch_.fans.push_back(fan_of(*plot, paths_per_fan_));
  }
}

}  // namespace sgdcheck
