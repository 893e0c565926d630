#include "sgdcheck/paths/one_by_one.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <span>
#include <utility>

#include "sgdcheck/paths/flags.hpp"
#include "sgdcheck/paths/forks.hpp"
#include "sgdcheck/paths/settings.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

// Forking changes neither the readings nor the work, so the clock may decide it.
constexpr std::chrono::milliseconds time_worth_a_fork(4);

struct Drawn {
  long work = 0;
  PathEnd end = PathEnd::not_drawn;
};

std::vector<std::pair<Standing, double>> claims_so_far() {
  std::vector<std::pair<Standing, double>> worst;
  if (const Trial* trial = Trial::running()) {
    for (const Observation& claim : trial->outcome().claims) {
      worst.emplace_back(claim.standing, claim.margin);
    }
  }
  return worst;
}

class Drawing {
 public:
  Drawing(const PathReader& read, const PathRange& paths, Readings& readings)
      : read_(read), paths_(paths), readings_(readings) {}

  void draw_here(int path) {
    const Drawn drawn = follow(path);
    keep(path, drawn, values_);
  }

  // A path that throws, crashes or makes a CLAIM of its own in a helper stays undrawn, and does the
  // same here afterwards.
  void draw_in_helpers(std::span<const int> wanted, int helpers) {
    const std::size_t width = readings_.width;
    const SharedArray<std::atomic<std::size_t>> next(1);
    const SharedArray<Drawn> drawn(wanted.size());
    const SharedArray<double> values(wanted.size() * width);
    run_in_forks(
        helpers,
        [&] {
          for (std::size_t i = next.all()[0]++; i < wanted.size(); i = next.all()[0]++) {
            const auto claimed = claims_so_far();
            const Drawn result = follow(wanted[i]);
            if (values_.size() == width && claims_so_far() == claimed) {
              std::ranges::copy(values_, values.all().begin() + i * width);
              drawn.all()[i] = result;
            }
          }
        },
        [&] { return next.all()[0].load(); });
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      if (drawn.all()[i].end != PathEnd::not_drawn) {
        keep(wanted[i], drawn.all()[i], values.all().subspan(i * width, width));
      }
    }
  }

 private:
  Drawn follow(int path) {
    values_.clear();
    const long before = charged_so_far();
    PathEnd end = PathEnd::finite;
    try {
      read_(paths_.seed(path), values_);
    } catch (const Undecided&) {
      Undecided::forget();
      values_.clear();
      end = PathEnd::undecided;
    }
    // A comparison with NaN is just false, so only the flags can tell that an event met one.
    const bool is_flagged = left_the_finite();
    if (end == PathEnd::finite &&
        (is_flagged || !std::ranges::all_of(values_, [](double v) { return std::isfinite(v); }))) {
      end = PathEnd::not_finite;
    }
    heartbeat.fetch_add(1, std::memory_order_relaxed);
    // The caller charges the total, wherever the paths were drawn.
    const long work = charged_so_far() - before;
    charge_any_trial(-work);
    return {std::max(work, 1L), end};
  }

  void keep(int path, const Drawn& drawn, std::span<const double> values) {
    if (readings_.width == 0) {
      readings_.width = static_cast<int>(values.size());
      readings_.values.resize(values.size() * paths_.count);
    }
    if (drawn.end != PathEnd::undecided) {
      sgd::require_count("readings of a path", std::ssize(values), readings_.width,
                         readings_.width);
      std::ranges::copy(values, readings_.values.begin() + 1L * path * readings_.width);
    }
    readings_.ends[path] = drawn.end;
    readings_.work += drawn.work;
  }

  const PathReader& read_;
  const PathRange& paths_;
  Readings& readings_;
  std::vector<double> values_;
};

}  // namespace

void draw_one_by_one(const PathReader& read, const PathRange& paths, Helpers helpers,
                     Readings& readings) {
  std::vector<int> wanted;
  for (int path = 0; path < paths.count; ++path) {
    if (readings.ends[path] == PathEnd::not_drawn) {
      wanted.push_back(path);
    }
  }
  if (wanted.empty()) {
    return;
  }
  Drawing drawing(read, paths, readings);
  const auto start = std::chrono::steady_clock::now();
  drawing.draw_here(wanted.front());
  const auto expected = (std::chrono::steady_clock::now() - start) * (std::ssize(wanted) - 1);
  const long cores = std::min({1L * path_settings().threads, 1L * std::ssize(wanted) - 1,
                               static_cast<long>(expected / time_worth_a_fork)});
  if (helpers == Helpers::allowed && cores > 1) {
    drawing.draw_in_helpers(std::span(wanted).subspan(1), static_cast<int>(cores));
  }
  for (const int path : wanted) {
    if (readings.ends[path] == PathEnd::not_drawn) {
      drawing.draw_here(path);
    }
  }
}

}  // namespace sgdcheck
