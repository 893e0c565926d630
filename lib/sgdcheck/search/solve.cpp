#include "sgdcheck/search/solve.hpp"

#include <algorithm>
#include <cmath>
#include <nlopt.hpp>
#include <span>

#include "sgdcheck/search/jump.hpp"

namespace sgdcheck {
namespace {

// SLSQP's own work grows with the cube of this.
constexpr std::size_t most_unknowns = 150;
constexpr double difference_step = 1e-7;
constexpr double feasible_within = 1e-9;
constexpr double cost_of_no_score = 1e6;
constexpr std::size_t moves_to_stall = 20;
constexpr std::size_t most_moves = 1000;
constexpr double least_gain = 0.01;

// A score of -1 is a side that has vanished. That is a flat place which is easy to fall into and
// hard to leave, so the solver sees the score on a scale that is logarithmic near it.
// Above zero it levels off, or the poles outside the constraints would attract the solver.
double cost_of(const Scored& point) {
  // SLSQP's first step is as long as the gradient.
  constexpr double weight = 0.1;
  const double height = point.score + 1;
  return -weight * std::asinh(1000 * height / (1 + std::abs(height)));
}

class Solver {
 public:
  Solver(const Solve& solve, const Scored& start, const std::vector<int>& free)
      : solve_(solve),
        free_(free),
        record_(start.outcome.record),
        here_(start),
        constraints_(start.outcome.slacks.size()),
        margins_(constraints_) {
    for (const int place : free) {
      const Choice& choice = record_[place];
      const double size = std::abs(choice.value.value());
      const bool has_own_scale = choice.domain.kind == Domain::Kind::magnitude && size > 0 &&
                                 (size > 1 || choice.domain.low > 0);
      units_.push_back(has_own_scale ? size : 1);
      at_.push_back(choice.value.value() / units_.back());
    }
  }

  void run() {
    nlopt::opt slsqp(nlopt::LD_SLSQP, free_.size());
    std::vector<double> lowest;
    std::vector<double> highest;
    for (std::size_t i = 0; i < free_.size(); ++i) {
      const Domain& domain = record_[free_[i]].domain;
      lowest.push_back(domain.low == -max_magnitude ? -HUGE_VAL : domain.low / units_[i]);
      highest.push_back(domain.high == max_magnitude ? HUGE_VAL : domain.high / units_[i]);
      at_[i] = std::clamp(at_[i], lowest[i], highest[i]);
    }
    slsqp.set_lower_bounds(lowest);
    slsqp.set_upper_bounds(highest);
    slsqp.set_min_objective(
        [](unsigned n, const double* x, double* gradient, void* self) {
          return static_cast<Solver*>(self)->cost({x, n}, gradient);
        },
        this);
    if (constraints_ > 0) {
      slsqp.add_inequality_mconstraint(
          [](unsigned m, double* excess, unsigned n, const double* x, double* jacobian,
             void* self) { static_cast<Solver*>(self)->excesses({x, n}, {excess, m}, jacobian); },
          this, std::vector(constraints_, feasible_within));
    }
    slsqp.set_xtol_abs(feasible_within);
    // SLSQP often ends early on a poor estimate of the Hessian, which a restart discards.
    for (double before = no_score; here_.score > before && !solve_.is_over() && !has_stalled();) {
      before = here_.score + least_gain * std::abs(here_.score);
      std::vector<double> x = at_;
      double least = 0;
      try {
        slsqp.optimize(x, least);
      } catch (const std::runtime_error&) {
        // Stopped, stuck in rounding or failed: every point on the way has been considered already.
        continue;
      }
    }
  }

 private:
  [[nodiscard]] bool is_usable(const Scored& tried) const {
    return std::isfinite(tried.score) && tried.outcome.slacks.size() == constraints_ &&
           std::ranges::all_of(tried.outcome.slacks,
                               [](double slack) { return std::isfinite(slack); });
  }

  void move_to(std::span<const double> x) {
    if (std::ranges::equal(x, at_)) {
      return;
    }
    at_.assign(x.begin(), x.end());
    for (std::size_t i = 0; i < free_.size(); ++i) {
      set_within_domain(record_[free_[i]], x[i] * units_[i]);
    }
    here_ = solve_.score(record_);
    has_slopes_ = false;
  }

  void differentiate() {
    const std::size_t n = free_.size();
    slopes_.assign(n, 0);
    jacobian_.assign(n * constraints_, 0);
    for (std::size_t i = 0; i < n && is_usable(here_); ++i) {
      Choice& choice = record_[free_[i]];
      const Number value = choice.value;
      const double stride = difference_step * std::max(1.0, std::abs(at_[i]));
      const double step =
          choice.domain.contains(value.value() + stride * units_[i]) ? stride : -stride;
      choice.set({value.value() + step * units_[i]});
      if (const Scored tried = solve_.score(record_); is_usable(tried)) {
        slopes_[i] = (cost_of(tried) - cost_of(here_)) / step;
        for (std::size_t row = 0; row < constraints_; ++row) {
          jacobian_[row * n + i] = (here_.outcome.slacks[row] - tried.outcome.slacks[row]) / step;
        }
      }
      choice.set(value);
    }
    for (std::size_t row = 0; row < constraints_; ++row) {
      const auto slopes = std::span(jacobian_).subspan(row * n, n);
      margins_[row] =
          solve_.clearance *
          std::abs(std::ranges::max(slopes, {}, [](double slope) { return std::abs(slope); }));
    }
    has_slopes_ = true;
    // SLSQP's own step is a dense least-squares problem, in which each bound is a constraint.
    solve_.charge(static_cast<long>(n * n * (constraints_ + 2 * n) / 120));
  }

  // Scores rise towards zero, so progress is a share of what is left.
  [[nodiscard]] bool has_stalled() const {
    if (scores_.size() <= moves_to_stall) {
      return false;
    }
    const double recent = std::ranges::max(std::span(scores_).last(moves_to_stall / 4));
    const double earlier =
        std::ranges::max(std::span(scores_).last(moves_to_stall).first(moves_to_stall / 4));
    const double needed =
        std::max(least_gain * std::min(std::abs(recent), 1.0),
                 scores_.size() > 2 * moves_to_stall ? (solve_.rival - recent) / 8 : 0);
    return !(std::abs(recent - earlier) > needed) || scores_.size() > most_moves;
  }

  double cost(std::span<const double> x, double* gradient) {
    if (solve_.is_over() || has_stalled()) {
      throw nlopt::forced_stop();
    }
    move_to(x);
    if (gradient != nullptr) {
      if (!has_slopes_) {
        differentiate();
        solve_.on_move(here_);
        scores_.push_back(here_.score);
      }
      std::ranges::copy(slopes_, gradient);
    }
    return is_usable(here_) ? cost_of(here_) : cost_of_no_score;
  }

  void excesses(std::span<const double> x, std::span<double> excess, double* jacobian) {
    move_to(x);
    for (std::size_t row = 0; row < excess.size(); ++row) {
      excess[row] = is_usable(here_) ? margins_[row] - here_.outcome.slacks[row] : 1;
    }
    if (jacobian != nullptr) {
      std::ranges::copy(jacobian_, jacobian);
    }
  }

  const Solve& solve_;
  const std::vector<int>& free_;
  Record record_;
  Scored here_;
  std::size_t constraints_;
  std::vector<double> margins_;
  std::vector<double> units_;
  std::vector<double> at_;
  bool has_slopes_ = false;
  std::vector<double> slopes_;
  std::vector<double> jacobian_;
  std::vector<double> scores_;  // of each move
};

}  // namespace

void Solve::from(const Record& start, const std::function<bool(const Choice&)>& is_free) const {
  const Scored first = score(start);
  std::vector<int> free;
  for (int place = 0; place < std::ssize(first.outcome.record); ++place) {
    const Choice& choice = first.outcome.record[place];
    if (!choice.domain.is_discrete() &&
        (choice.name.subject() == relaxed_maxima || is_free(choice))) {
      free.push_back(place);
    }
  }
  if (!free.empty() && free.size() <= most_unknowns && std::isfinite(first.score)) {
    Solver(*this, first, free).run();
  }
}

}  // namespace sgdcheck
