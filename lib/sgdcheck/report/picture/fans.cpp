#include "sgdcheck/report/picture/fans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "sgd/dice.hpp"
#include "sgdcheck/report/picture/sketch.hpp"
#include "sgdcheck/search/evaluator.hpp"

namespace sgdcheck {
namespace {

constexpr int candidates = 40;
// A lemma that has ended this often without a plot is taken to have none.
constexpr int tries_without_plot = 3;
constexpr int paths_per_candidate = 12;
constexpr int paths_per_fan = 400;

// The search's cases are wild on purpose. These are small and round.
class TameSource final : public ChoiceSource {
 public:
  explicit TameSource(std::uint64_t seed) : bits_(seed) {}

  Number draw(Name /*name*/, const Domain& domain, const Record& /*so_far*/) override {
    static constexpr std::array sizes{0.5, 1.0, 1.0, 2.0, 3.0};
    switch (domain.kind) {
      case Domain::Kind::count:
        return {domain.low + (bits_.below(4) == 0 ? 1 : 0)};
      case Domain::Kind::option:
        return {std::floor(bits_.fraction() * (domain.high + 1))};
      case Domain::Kind::bounded:
        return {domain.low + (domain.high - domain.low) * (1 + bits_.below(4)) / 4};
      default:
        const double size = sizes.at(bits_.below(sizes.size()));
        return {domain.low < 0 && bits_.below(2) == 0 ? -size : size};
    }
  }

 private:
  sgd::RandomBits bits_;
};

bool wants_logarithms(const Fan& fan) {
  const auto [least, most] = std::ranges::minmax(fan.summary);
  return least > 0 && most > 20 * least;
}

// High when the paths spread, their mean moves, its bound is near, and the case is short to state.
double readability(const Fan& fan, std::size_t choices) {
  const bool is_log = wants_logarithms(fan);
  const auto height = [&](double value) { return is_log ? std::log(value) : value; };
  double low = is_log ? HUGE_VAL : 0;
  double high = -HUGE_VAL;
  double spread = 0;
  double drawable = 0;
  for (std::size_t i = 0; i < fan.times.size(); ++i) {
    std::vector<double> heights;
    heights.reserve(fan.paths.size());
    for (const std::vector<double>& path : fan.paths) {
      heights.push_back(height(path[i]));
    }
    std::erase_if(heights, [](double value) { return !std::isfinite(value); });
    if (!heights.empty()) {
      const auto [least, most] = std::ranges::minmax(heights);
      const double bound = fan.bound.empty() ? most : height(fan.bound[i]);
      low = std::min(low, least);
      high = std::max({high, most, bound});
      spread += most - least;
      drawable += 1.0 * heights.size() / fan.paths.size();
    }
  }
  const double count = std::ssize(fan.times);
  const double motion = std::abs(height(fan.summary.front()) - height(fan.summary.back()));
  const double score = std::min(spread / count / (high - low), 0.25) *
                       (0.02 + motion / (high - low)) * std::pow(drawable / count, 8) / choices;
  return std::isfinite(score) ? score : 0;
}

Trace trace_of(Trace::Role role, Caption label, const Fan& fan, const std::vector<double>& values) {
  Trace trace{role, std::move(label)};
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isfinite(values[i])) {
      trace.spots.push_back({1.0 * fan.times[i], values[i]});
    }
  }
  return trace;
}

Chart chart_of(const Fan& fan) {
  const bool is_least = fan.bounded == BoundOn::least_mean;
  Chart chart{.title = {"Sample paths of", fan.name},
              .x_name = "n",
              .scale = wants_logarithms(fan) ? Chart::Scale::log_both : Chart::Scale::log_x};
  for (const std::vector<double>& path : fan.paths) {
    chart.traces.push_back(
        trace_of(Trace::Role::path, {fmt::format("{} paths", fan.paths.size())}, fan, path));
  }
  for (const std::vector<double>& decile : fan.deciles) {
    chart.traces.push_back(trace_of(Trace::Role::decile, {"10% and 90% quantiles"}, fan, decile));
  }
  const Caption mean{fmt::format("from {} paths:", fan.paths_drawn),
                     (is_least ? "\\min E\\," : "E\\,") + fan.name};
  chart.traces.push_back(trace_of(Trace::Role::mean, mean, fan, fan.summary));
  if (!fan.bound.empty()) {
    chart.traces.push_back(
        trace_of(Trace::Role::bound, {"bound on", mean.formula}, fan, fan.bound));
  }
  return chart;
}

bool has_fans(const Outcome& outcome, const Sketcher& sketcher) {
  return outcome.ending == Ending::finished && !sketcher.sketch().fans.empty();
}

std::optional<Record> most_readable_case(Evaluator& evaluator) {
  Sketcher sketcher(paths_per_candidate);
  Conditions conditions = evaluator.conditions();
  conditions.spectator = &sketcher;
  std::optional<Record> best;
  double best_score = -1;
  int without_plot = 0;
  std::string complaint;
  for (int i = 0; i < candidates && (best || without_plot < tries_without_plot); ++i) {
    TameSource source(sgd::split_seed(0, i));
    const Outcome outcome = evaluator.in_doubles(conditions, {}, &source);
    if (outcome.ending == Ending::threw) {
      complaint = outcome.message;
    }
    if (!has_fans(outcome, sketcher)) {
      without_plot += outcome.ending == Ending::finished ? 1 : 0;
      continue;
    }
    double score = 0;
    for (const Fan& fan : sketcher.sketch().fans) {
      score += readability(fan, outcome.record.size());
    }
    if (score > best_score) {
      best_score = score;
      best = outcome.record;
    }
  }
  if (!best && without_plot == 0 && !complaint.empty()) {
    throw std::runtime_error(complaint);
  }
  return best;
}

}  // namespace

std::vector<Chart> draw_fans(const Lemma& lemma, const Settings& settings) {
  Conditions conditions =
      settings.conditions(lemma.runs == Runs::exact ? Regime::exact : Regime::sampled);
  Evaluator evaluator(lemma, conditions);
  const std::optional<Record> record = most_readable_case(evaluator);
  if (!record) {
    return {};
  }
  Sketcher sketcher(paths_per_fan);
  conditions.spectator = &sketcher;
  const Outcome outcome = evaluator.in_doubles(conditions, *record);
  if (!has_fans(outcome, sketcher)) {
    throw std::runtime_error(outcome.message);
  }
  const std::vector<Fan> fans = sketcher.sketch().fans;
  evaluator.in_intervals(conditions, *record);
  const auto& facts = sketcher.sketch().facts_of_fans;
  std::vector<Chart> charts;
  for (const Fan& fan : fans) {
    Chart chart = chart_of(fan);
    if (charts.size() < facts.size()) {
      chart.facts = facts[charts.size()];
    }
    charts.push_back(std::move(chart));
  }
  return charts;
}

}  // namespace sgdcheck
