#include <numeric>

#include "sgdcheck/given/objective.hpp"

namespace sgdcheck {
namespace {

using Vector = sgd::Vector<Interval>;
using Function = sgd::Objective<Interval>;

// Up to here every pair of points is tried in intervals. Past it doubles pick each point's worst
// partner: among all the others, or past the second limit among some 200 near and far.
constexpr std::size_t most_points_in_intervals = 16;
constexpr std::size_t most_points_in_all_pairs = 1'100;
constexpr long screened_pairs_per_work = 100;

// All of f, or one component.
struct Part {
  const Function& f;
  std::optional<int> component;

  [[nodiscard]] Interval value(const Vector& x) const {
    return component ? f.component_value(*component, x) : f.value(x);
  }
  [[nodiscard]] Vector gradient(const Vector& x) const {
    return component ? f.component_gradient(*component, x) : f.gradient(x);
  }
};

// The parts that the hypotheses speak of.
std::vector<Part> parts_of(const GivenObjective<Interval>& given, Properties hypotheses) {
  const Function& f = *given.function();
  if (!hypotheses.has(Property::finite_sum)) {
    return {{f, std::nullopt}};
  }
  std::vector<Part> parts;
  parts.reserve(f.components());
  for (int i = 0; i < f.components(); ++i) {
    parts.push_back({f, i});
  }
  return parts;
}

// What a part answers at a point.
template <LemmaScalar S>
struct Answer {
  sgd::Vector<S> x;
  S value;
  sgd::Vector<S> gradient;
};

sgd::Vector<double> rounded(const Vector& x) {
  sgd::Vector<double> result = sgd::Vector<double>::zero(x.size());
  for (int j = 0; j < x.size(); ++j) {
    result[j] = x[j].midpoint();
  }
  return result;
}

// The curvature is at least `low`, and at most `high` if there is one. Answers that meet this at
// every pair of points are those of some such function.
template <LemmaScalar S>
struct CurvatureBounds {
  S low;
  std::optional<S> high;

  // The first must not exceed the second.
  [[nodiscard]] std::pair<S, S> sides(const Answer<S>& at_x, const Answer<S>& at_y) const {
    const sgd::Vector<S> move = at_y.x - at_x.x;
    const S excess = at_y.value - at_x.value - dot(at_x.gradient, move);
    if (!high) {
      return {low * sq(move) / 2, excess};
    }
    return {sq(at_y.gradient - at_x.gradient - low * move),
            (*high - low) * (2 * excess - low * sq(move))};
  }
};

struct PairCondition {
  Property property;
  CurvatureBounds<Interval> bounds;
  std::string_view rule;
};

std::vector<PairCondition> pair_conditions(const GivenObjective<Interval>& f) {
  const Properties kept = f.kept();
  std::vector<PairCondition> conditions;
  if (kept.has(Property::convex)) {
    conditions.push_back({Property::convex, {0, {}}, "0 <= D"});
  }
  if (kept.has(Property::strongly_convex)) {
    conditions.push_back({Property::strongly_convex, {f.mu(), {}}, "mu |y - x|^2 / 2 <= D"});
  }
  if (kept.has(Property::smooth)) {
    // The inequality says nothing if the declared mu is above the declared L.
    const bool has_floor = !conditions.empty() && !f.L().surely_less(conditions.back().bounds.low);
    const Interval least = has_floor ? conditions.back().bounds.low : -f.L();
    conditions.push_back(
        {Property::smooth,
         {least, f.L()},
         "and m the least curvature allowed, |grad f(y) - grad f(x) - m (y - x)|^2 "
         "<= (L - m) (2 D - m |y - x|^2)"});
  }
  return conditions;
}

// For each point, the partner with which it comes nearest to breaking the bounds.
std::vector<std::pair<int, int>> suspect_pairs(const std::vector<Answer<double>>& answers,
                                               const CurvatureBounds<double>& bounds) {
  const int count = static_cast<int>(answers.size());
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int i) { return answers[i].x[0]; });
  std::vector<std::pair<int, int>> suspects;
  long screened = 0;
  for (int place = 0; place < count; ++place) {
    const int i = order[place];
    std::pair<double, int> worst{0, i};
    const auto screen = [&](int j) {
      const auto [small, large] = bounds.sides(answers[i], answers[j]);
      const double rounding = 1e-12 * (std::abs(answers[i].value) + std::abs(answers[j].value)) *
                              (bounds.high ? *bounds.high - bounds.low : 1);
      const double size = std::abs(small) + std::abs(large) + rounding;
      worst = small > large ? std::max(worst, {(small - large) / size, j}) : worst;
      ++screened;
    };
    screen((i + 1) % count);
    screen((i + count - 1) % count);
    for (int offset = 1; 2 * offset <= count;
         offset += 1 + (answers.size() > most_points_in_all_pairs ? offset / 16 : 0)) {
      screen(order[(place + offset) % count]);
      screen(order[(place + count - offset) % count]);
    }
    if (worst.second != i) {
      suspects.emplace_back(i, worst.second);
    }
  }
  Trial::current().charge(screened / screened_pairs_per_work);
  return suspects;
}

std::vector<std::pair<int, int>> pairs_to_check(const std::vector<Answer<Interval>>& answers,
                                                const CurvatureBounds<Interval>& bounds) {
  if (answers.size() <= most_points_in_intervals) {
    std::vector<std::pair<int, int>> pairs;
    const int count = static_cast<int>(answers.size());
    pairs.reserve(answers.size() * answers.size());
    for (int pair = 0; pair < count * count; ++pair) {
      pairs.emplace_back(pair / count, pair % count);
    }
    return pairs;
  }
  std::vector<Answer<double>> in_doubles;
  in_doubles.reserve(answers.size());
  for (const Answer<Interval>& answer : answers) {
    in_doubles.push_back({rounded(answer.x), answer.value.midpoint(), rounded(answer.gradient)});
  }
  return suspect_pairs(
      in_doubles,
      {bounds.low.midpoint(), bounds.high ? std::optional(bounds.high->midpoint()) : std::nullopt});
}

std::vector<Answer<Interval>> answers_of(const Part& part, const Visits<Interval>& visits) {
  std::vector<Answer<Interval>> answers;
  for (const Vector& x : visits.points()) {
    if_decided([&] {
      answers.push_back({x, part.value(x), part.gradient(x)});
      return std::string();
    });
  }
  Trial::current().charge(std::ssize(answers));
  return answers;
}

std::string at_pair(const Answer<Interval>& at_x, const Answer<Interval>& at_y,
                    const std::string& problem) {
  return "at x = " + show(at_x.x) + ", y = " + show(at_y.x) +
         ", with D = f(y) - f(x) - <grad f(x), y - x>, " + problem;
}

std::string check_pairs(const GivenObjective<Interval>& given, const PairCondition& condition) {
  for (const Part& part : parts_of(given, given.kept())) {
    const std::vector<Answer<Interval>> answers = answers_of(part, given.visits());
    for (const auto& [i, j] : pairs_to_check(answers, condition.bounds)) {
      Trial::current().charge(1);
      const auto [small, large] = condition.bounds.sides(answers[i], answers[j]);
      if (const std::string problem = unless_at_most(small, large, condition.rule);
          !problem.empty()) {
        return at_pair(answers[i], answers[j], problem);
      }
    }
  }
  return {};
}

// The lemma visits the ends of each segment that it asks about one after the other.
std::string check_curvature(const GivenObjective<Interval>& given) {
  const Function& f = *given.function();
  const std::vector<Answer<Interval>> answers = answers_of({f, std::nullopt}, given.visits());
  for (std::size_t j = 1; j < answers.size(); ++j) {
    for (std::size_t i = j < most_points_in_intervals ? 0 : j - 1; i < j; ++i) {
      const Vector move = answers[j].x - answers[i].x;
      const std::string problem = if_decided([&] {
        const std::optional<sgd::Range<Interval>> range = f.curvature(answers[i].x, move);
        const Interval twice =
            2 * (answers[j].value - answers[i].value - dot(answers[i].gradient, move));
        return range ? unless_at_most(max(range->low - twice, twice - range->high), 0,
                                      "how far 2 D lies outside the range of curvature <= 0")
                     : "it has no curvature";
      });
      if (!problem.empty()) {
        return at_pair(answers[i], answers[j], problem);
      }
    }
  }
  return {};
}

// y = prox(x) minimises f + |x - .|^2 / (2 gamma), which is strongly convex if f is convex.
std::string check_prox(const GivenObjective<Interval>& given, const Vector& x,
                       const Interval& gamma) {
  const Properties kept = given.kept();
  const bool is_convex = kept.has(Property::convex) || kept.has(Property::strongly_convex);
  const int bend =
      is_convex && kept.has(Property::finite_sum) == given.stated().has(Property::finite_sum) ? 1
                                                                                              : 0;
  Interval excess = 0;
  // A lemma about a sum takes the proximal points of its components, whatever was dropped.
  for (const auto& part : parts_of(given, given.stated())) {
    const std::optional<Vector> y =
        part.component ? part.f.component_prox(*part.component, x, gamma) : part.f.prox(x, gamma);
    if (!y) {
      return "it has no prox";
    }
    const Vector aside = (x - *y) / 16;
    for (const Vector& z : {x, part.f.constants().minimiser.value_or(x), *y + aside, *y - aside}) {
      excess = max(excess, gamma * (part.value(*y) - part.value(z)) +
                               (sq(x - *y) - sq(x - z) + bend * sq(z - *y)) / 2);
    }
    Trial::current().charge(8);
  }
  return unless_at_most(excess, 0, "what another point gains over prox(x) <= 0");
}

std::string check_proximal_steps(const GivenObjective<Interval>& given) {
  auto steps = given.visits().proximal_steps();
  steps.emplace_back(given.visits().points().empty() ? Vector::zero(given.function()->dimension())
                                                     : given.visits().points().back(),
                     1);
  for (const auto& step : steps) {
    const std::string problem =
        if_decided([&] { return check_prox(given, step.first, step.second); });
    if (!problem.empty()) {
      return "at x = " + show(step.first) + ", gamma = " + show(step.second) + ", " + problem;
    }
  }
  return {};
}

std::string check_point(const GivenObjective<Interval>& given, Property property, const Vector& x) {
  const Function& f = *given.function();
  Trial::current().charge(f.components());
  if (property == Property::lipschitz) {
    Interval steepest = 0;
    for (int i = 0; i < f.components(); ++i) {
      steepest = max(steepest, norm(f.component_gradient(i, x)));
    }
    return unless_at_most(steepest, given.G(), "|grad f_i(x)| <= G");
  }
  if (property == Property::growing) {
    return unless_at_most(f.growth(given.distance(x)), f.value(x) - given.minimum(),
                          "phi(distance) <= f(x) - f*");
  }
  if (property == Property::shared_minimiser) {
    Interval fall = 0;
    for (int i = 0; i < f.components(); ++i) {
      fall = max(fall, f.component_value(i, given.minimiser()) - f.component_value(i, x));
    }
    return unless_at_most(fall, 0, "f_i(x*) - f_i(x) <= 0");
  }
  return unless_at_most(2 * given.mu() * (f.value(x) - given.minimum()), sq(f.gradient(x)),
                        "2 mu (f(x) - f*) <= |grad f(x)|^2");
}

}  // namespace

void add_checkers(const GivenObjective<Interval>& f) {
  Trial& trial = Trial::current();
  const auto named = [&](Property property) { return member(f.name(), name_of(property)); };
  if (const std::optional<Vector>& minimiser = f.function()->constants().minimiser) {
    f.visits().add(*minimiser);
    trial.add_checker(member(f.name(), "minimiser"),
                      [f] { return unless_at_most(f(f.minimiser()), f.minimum(), "f(x*) <= f*"); });
  }
  check_visits(member(f.name(), "minimum"), f.visits(),
               [f](const Vector& x) { return unless_at_most(f.minimum(), f(x), "f* <= f(x)"); });
  for (const PairCondition& condition : pair_conditions(f)) {
    trial.add_checker(named(condition.property), [=] { return check_pairs(f, condition); });
  }
  for (const Property property :
       {Property::lipschitz, Property::growing, Property::shared_minimiser, Property::pl}) {
    if (f.kept().has(property)) {
      check_visits(named(property), f.visits(),
                   [f, property](const Vector& x) { return check_point(f, property, x); });
    }
  }
  if (f.kept().has(Property::twice_differentiable)) {
    trial.add_checker(named(Property::twice_differentiable), [f] { return check_curvature(f); });
  }
  if (f.kept().has(Property::proximable)) {
    trial.add_checker(named(Property::proximable), [f] { return check_proximal_steps(f); });
  }
}

}  // namespace sgdcheck
