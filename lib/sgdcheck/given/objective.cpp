#include "sgdcheck/given/objective.hpp"

#include <fmt/format.h>

#include "sgd/objectives/regularised.hpp"
#include "sgdcheck/expect/averages.hpp"
#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/family.hpp"
#include "sgdcheck/given/hypotheses.hpp"
#include "sgdcheck/given/objective_checks.hpp"
#include "sgdcheck/given/objective_notes.hpp"
#include "sgdcheck/given/plain_objectives.hpp"
#include "sgdcheck/given/tilted.hpp"

namespace sgdcheck {
namespace {

// An answer reads every parameter, and a data matrix in many dimensions has thousands.
constexpr long parameters_for_free = 256;
constexpr long parameters_per_work = 16;

}  // namespace

template <LemmaScalar S>
GivenObjective<S>::GivenObjective(const GivenObjective&) = default;
template <LemmaScalar S>
GivenObjective<S>::GivenObjective(GivenObjective&&) noexcept = default;
template <LemmaScalar S>
GivenObjective<S>& GivenObjective<S>::operator=(const GivenObjective&) = default;
template <LemmaScalar S>
GivenObjective<S>& GivenObjective<S>::operator=(GivenObjective&&) noexcept = default;
template <LemmaScalar S>
GivenObjective<S>::~GivenObjective() = default;

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::draw(Name name, int dimension, const Stated<S>& stated) {
  const ObjectiveHypotheses kept = stated.hypotheses.kept_for(name);
  ConstantList<S> fixed;
  for (const ObjectiveRules* rules : kept) {
    if (const std::optional<S>& value = stated.arguments.of(rules->name).constant) {
      fixed.entries.emplace_back(rules->name, sgd::require_positive(rules->symbol, *value));
    }
  }
  std::optional<int> components;
  if (stated.components && kept.has(finite_sum)) {
    components =
        sgd::require_count("number of components", *stated.components, 1, max_sequence_length);
  }
  const bool has_components =
      stated.hypotheses.has(finite_sum) ||
      std::ranges::any_of(stated.hypotheses, [](const ObjectiveRules* rules) {
        return rules->traits.compares_components;
      });
  const ObjectiveRequest request{name,
                                 dimension,
                                 kept,
                                 components,
                                 has_components ? stated.components.value_or(1) : 0,
                                 &stated.arguments};
  const Record& record = Trial::current().outcome().record;
  const auto choices_before = std::ssize(record);
  GivenObjective f(name, draw_objective(request, fixed), stated, kept, Source::family);
  f.work_of_parameters_ =
      std::max<long>(std::ssize(record) - choices_before - parameters_for_free, 0) /
      parameters_per_work;
  return f;
}

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::adopt(Name name, sgd::ObjectivePtr<S> f,
                                           const Stated<S>& stated) {
  const int components = sgd::require_present(name, f).components();
  sgd::require_count("number of components", components, stated.components.value_or(1),
                     stated.components.value_or(sgd::no_limit));
  const DrawnObjective<S> own{std::move(f), {}};
  return {name, own, stated, stated.hypotheses, Source::author};
}

template <LemmaScalar S>
GivenObjective<S>::GivenObjective(Name name, const DrawnObjective<S>& drawn,
                                  const Stated<S>& stated, const ObjectiveHypotheses& kept,
                                  Source source)
    : name_(name),
      f_(drawn.function),
      stated_(stated.hypotheses),
      kept_(kept),
      source_(source),
      arguments_(stated.arguments) {
  constants_.entries.reserve(stated_.size());
  // One that follows from another of the same symbol, as PL from strong convexity, takes its value.
  const auto lender = [&](const ObjectiveRules& rules) -> const ObjectiveRules* {
    const auto found = std::ranges::find_if(stated_, [&](const ObjectiveRules* other) {
      return !rules.symbol.empty() && other->symbol == rules.symbol && rules.follows(other->name);
    });
    return found == stated_.end() ? nullptr : *found;
  };
  for (const ObjectiveRules* rules : stated_) {
    if (lender(*rules) == nullptr) {
      constants_.entries.emplace_back(rules->name, find_constant(*rules, drawn, stated));
    }
    if (rules->traits.has_list) {
      take_list(*rules, drawn);
    }
  }
  for (const ObjectiveRules* rules : stated_) {
    if (const ObjectiveRules* other = lender(*rules)) {
      constants_.entries.emplace_back(rules->name, supplied(other->symbol, other->name));
    }
  }
  if constexpr (is_reported<S>) {
    add_checkers(*this);
    note_answers(*this);
  } else if (Spectator* spectator = current_spectator(); spectator != nullptr && drawn.is_total) {
    spectator->see_function(name_, f_, nullptr);
  }
}

template <LemmaScalar S>
S GivenObjective<S>::find_constant(const ObjectiveRules& rules, const DrawnObjective<S>& drawn,
                                   const Stated<S>& stated) const {
  const bool is_kept = kept_.find(rules.name) != nullptr;
  const std::string_view symbol =
      is_kept || !rules.symbol.empty() ? rules.symbol : rules.traits.stand_in;
  if (symbol.empty()) {
    return 0;
  }
  if (const std::optional<S> fixed = stated.arguments.of(rules.name).constant) {
    return noted<S>(symbol, *fixed);
  }
  if (!is_kept) {
    return noted<S>(symbol, choose_number<S>(member(name_, symbol), Domain::positive()));
  }
  const S value = drawn.constant_of(rules, name_);
  return rules.traits.has_list ? value : noted<S>(symbol, value);
}

template <LemmaScalar S>
void GivenObjective<S>::take_list(const ObjectiveRules& rules, const DrawnObjective<S>& drawn) {
  const Name name = member(name_, rules.name);
  std::vector<S> list = kept_.find(rules.name) != nullptr
                            ? drawn.list
                            : choose_numbers<S>(name, f_->dimension(), Domain::positive());
  arguments_.set(rules.name, {.parameters = noted<S>("each L", std::move(list))});
}

template <LemmaScalar S>
GivenObjective<S>::GivenObjective(Name name, sgd::ObjectivePtr<S> f)
    : name_(name), f_(std::move(f)), source_(Source::author) {}

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::half_square(Name name, int dimension, int weight) {
  return {name, std::make_shared<const HalfSquare<S>>(dimension, weight)};
}

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::component(int i) const {
  GivenObjective part = *this;
  part.name_ = indexed(name_, sgd::require_count("component", i, 0, components() - 1));
  part.f_ = std::make_shared<const OneComponent<S>>(f_, i, kept_.has(finite_sum));
  part.lacks_minimum_ = "as one component";
  const auto is_of_each = [&](const ObjectiveRules& rules) {
    return rules.traits.parts == Parts::components ||
           (rules.traits.parts == Parts::as_stated && stated_.has(finite_sum));
  };
  part.stated_ = stated_.filtered(is_of_each);
  part.kept_ = kept_.filtered(is_of_each);
  return part;
}

template <LemmaScalar S>
S GivenObjective<S>::with_symbol(std::string_view symbol, std::string_view usual) const {
  return supplied(symbol, stated_.supplier_of(symbol, usual));
}

template <LemmaScalar S>
void GivenObjective<S>::cover_components() const {
  if (!stated_.has(finite_sum)) {
    Trial::current().cover(member(name(), "components"), components());
  }
}

template <LemmaScalar S>
S GivenObjective<S>::rho() const {
  return with_symbol(rho_weakly_convex.symbol, rho_weakly_convex.name);
}

template <LemmaScalar S>
S GivenObjective<S>::zeta() const {
  return with_symbol(bounded_heterogeneity.symbol, bounded_heterogeneity.name);
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::L_each() const {
  const auto found = std::ranges::find_if(
      stated_, [](const ObjectiveRules* rules) { return rules->traits.has_list; });
  const std::string_view hypothesis =
      found == stated_.end() ? coordinate_smooth.name : (*found)->name;
  std::ignore = supplied("an L for each coordinate", hypothesis);
  const std::vector<S>& list = arguments_.of(hypothesis).parameters;
  return Vector::generated(static_cast<int>(list.size()), [&](int j) { return list[j]; });
}

template <LemmaScalar S>
sgd::Matrix<S> GivenObjective<S>::hessian() const {
  std::ignore = supplied("a Hessian", quadratic.name);
  const int d = f_->dimension();
  const Vector centre = minimiser();
  std::vector<Vector> rows;
  rows.reserve(d);
  for (int j = 0; j < d; ++j) {
    rows.push_back(f_->gradient(centre + Vector::axis(d, j)));
  }
  return Matrix::generated(d, d, [&](int i, int j) { return rows[max(i, j)][min(i, j)]; });
}

template <LemmaScalar S>
S GivenObjective<S>::moreau(const Vector& x, const S& gamma) const {
  const Vector y = prox(x, gamma);
  return (*this)(y) + sq(x - y) / (2 * gamma);
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::moreau_gradient(const Vector& x, const S& gamma) const {
  return (x - prox(x, gamma)) / gamma;
}

template <LemmaScalar S>
S GivenObjective<S>::supplied(std::string_view what, std::string_view hypothesis) const {
  if (stated_.find(hypothesis) == nullptr) {
    throw std::invalid_argument(fmt::format(
        "no hypothesis supplies {}: give {} the hypothesis `{}`", what, name_.text(), hypothesis));
  }
  return constants_.find(hypothesis).value();
}

template <LemmaScalar S>
Known<S> GivenObjective<S>::known_to(const ObjectiveRules& rules) const {
  Known<S> known{supplied(rules.symbol, rules.name), minimum(), {}, {}};
  known.parameters = arguments_.of(rules.name).parameters;
  for (const ObjectiveRules* other : kept_) {
    known.kept.emplace_back(other->name, supplied(other->symbol, other->name));
  }
  return known;
}

template <LemmaScalar S>
S GivenObjective<S>::G() const {
  return constant(lipschitz);
}

template <LemmaScalar S>
S GivenObjective<S>::L() const {
  return with_symbol(smooth.symbol, smooth.name);
}

template <LemmaScalar S>
void GivenObjective<S>::refuse_unknown(std::string_view what, std::string_view remedy) const {
  if (source_ == Source::family) {
    Trial::current().leave_out(
        fmt::format("in some families, {}'s {} is not known exactly", name_.text(), what));
  }
  throw std::invalid_argument(
      fmt::format("{}'s {} is not known exactly: {}", name_.text(), what, remedy));
}

template <LemmaScalar S>
void GivenObjective<S>::visit(const Vector& x, int work) const {
  if constexpr (is_reported<S>) {
    if (!Trial::current().is_probing) {
      visits_.add(x);
      if (Spectator* spectator = current_spectator()) {
        spectator->see_query(as_point(x));
      }
    }
  }
  Trial::current().charge(work + work * work_of_parameters_ / components());
}

template <LemmaScalar S>
sgd::Vector<Interval> GivenObjective<S>::any_gradient() const
  requires std::same_as<S, Interval>
{
  Vector gradient = anything_like(Vector::zero(f_->dimension()));
  if (const std::optional<S>& G = f_->constants().G) {
    for (int j = 0; j < gradient.size(); ++j) {
      gradient[j] = clamp(gradient[j], -*G, *G);
    }
  }
  return gradient;
}

template <LemmaScalar S>
S GivenObjective<S>::operator()(const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (stands_for_any(x)) {
      return lacks_minimum_.empty() && !is_tilted_ ? max(S::anything(), minimum()) : S::anything();
    }
  }
  visit(x, components());
  return f_->value(x);
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::gradient(const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (stands_for_any(x)) {
      return any_gradient();
    }
  }
  visit(x, components());
  return f_->gradient(x);
}

template <LemmaScalar S>
S GivenObjective<S>::component(int i, const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (stands_for_any(x)) {
      return S::anything();
    }
  }
  visit(x, 1);
  return f_->component_value(sgd::require_count("component", i, 0, components() - 1), x);
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::component_gradient(int i, const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (stands_for_any(x)) {
      return anything_like(x);
    }
  }
  visit(x, 1);
  return f_->component_gradient(sgd::require_count("component", i, 0, components() - 1), x);
}

template <LemmaScalar S>
S GivenObjective<S>::bregman(const Vector& y, const Vector& x) const {
  const S at_x = (*this)(x);
  return (*this)(y)-at_x - dot(gradient(x), y - x);
}

template <LemmaScalar S>
S GivenObjective<S>::component_bregman(int i, const Vector& y, const Vector& x) const {
  const S at_y = component(i, y);
  const S at_x = component(i, x);
  return at_y - at_x - dot(component_gradient(i, x), y - x);
}

template <LemmaScalar S>
S GivenObjective<S>::L_of_mean() const {
  const auto& own = f_->constants().of_mean;
  // A linear function has no least positive L.
  return own && kept_.has(smooth) && own->high > 0 ? min(L(), own->high) : L();
}

template <LemmaScalar S>
S GivenObjective<S>::mu_of_mean() const {
  const auto& own = f_->constants().of_mean;
  return own && kept_.has(strongly_convex) ? max(mu(), own->low) : mu();
}

template <LemmaScalar S>
S GivenObjective<S>::noise() const {
  const Vector x_star = minimiser();
  const Vector centre = gradient(x_star);
  return mean(0, components() - 1,
              [&](int i) { return sq(component_gradient(i, x_star) - centre); });
}

template <LemmaScalar S>
S GivenObjective<S>::mu() const {
  return stated_.has(polyak_lojasiewicz)
             ? constant(polyak_lojasiewicz)
             : with_symbol(strongly_convex.symbol, strongly_convex.name);
}

template <LemmaScalar S>
S GivenObjective<S>::growth(const S& rho) const {
  return kept_.has(growing) ? f_->growth(rho) : rho * supplied("phi", growing.name);
}

template <LemmaScalar S>
sgd::Range<S> GivenObjective<S>::curvature(const Vector& x, const Vector& s) const {
  if (!kept_.has(twice_differentiable)) {
    const S bound = sq(s) * supplied("the curvature", twice_differentiable.name);
    return {-bound, bound};
  }
  if (!f_->constants().has_exact_curvature) {
    refuse_unknown("range of curvature", "its formula gives only bounds");
  }
  visit(x, components());
  visit(x + s, 0);
  if (const auto range = f_->curvature(x, s)) {
    return *range;
  }
  throw std::invalid_argument(name_.text() +
                              " is said to be twice_differentiable but has no curvature");
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::prox(const Vector& x, const S& gamma) const {
  const S size = sgd::require_positive("gamma", gamma);
  std::ignore = supplied("prox", proximable.name);
  if constexpr (is_reported<S>) {
    if (stands_for_any(x)) {
      return anything_like(x);
    }
  }
  if (const std::optional<Vector> y = f_->prox(x, size)) {
    Trial::current().charge(1);
    visits_.add_prox(x, size);
    return *y;
  }
  throw std::invalid_argument(name_.text() + " is said to be proximable but has no prox");
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::component_prox(int i, const Vector& x, const S& gamma) const {
  const S size = sgd::require_positive("gamma", gamma);
  std::ignore = supplied("prox", proximable.name);
  if (const auto y =
          f_->component_prox(sgd::require_count("component", i, 0, components() - 1), x, size)) {
    Trial::current().charge(1);
    visits_.add_prox(x, size);
    return *y;
  }
  throw std::invalid_argument(name_.text() + " is said to be proximable but has no component_prox");
}

template <LemmaScalar S>
S GivenObjective<S>::component_minimum(int i) const {
  if (const auto point =
          f_->component_minimiser(sgd::require_count("component", i, 0, components() - 1))) {
    return component(i, *point);
  }
  throw std::invalid_argument("no hypothesis supplies the minimum of a component: give " +
                              name_.text() +
                              " the hypotheses `finite_sum`, `strongly_convex` and `proximable`");
}

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::tilted(const Vector& normal) const {
  const Vector x_star = minimiser();
  if (sgd::to_double(sq(normal)) != 0) {
    note_fact<S>([&] {
      return fmt::format("{} is tilted by -<{}, {}>", name_.text(), show(normal),
                         show_offset("x", x_star));
    });
  }
  GivenObjective result = *this;
  result.f_ = share(Tilted<S>(f_, normal));
  for (auto& [hypothesis, value] : result.constants_.entries) {
    value += hypothesis == lipschitz.name ? norm(normal) : S(0);
  }
  result.is_tilted_ |= sgd::to_double(sq(normal)) != 0;
  const auto survives = [](const ObjectiveRules& rules) { return rules.traits.survives_tilting; };
  result.stated_ = stated_.filtered(survives);
  result.kept_ = kept_.filtered(survives);
  if constexpr (!is_reported<S>) {
    if (Spectator* spectator = current_spectator()) {
      spectator->see_function(name_, result.f_, f_);
    }
  }
  return result;
}

template <LemmaScalar S>
S GivenObjective<S>::minimum() const {
  if (!lacks_minimum_.empty()) {
    refuse_unknown(fmt::format("least value {}", lacks_minimum_), "give the objective a prox");
  }
  return f_->constants().minimum;
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::minimiser() const {
  if (const auto& point = f_->constants().minimiser) {
    return *point;
  }
  if (!lacks_minimum_.empty()) {
    refuse_unknown(fmt::format("minimiser {}", lacks_minimum_), "give the objective a prox");
  }
  throw std::invalid_argument(name_.text() + " declares no minimiser");
}

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::regularised(const S& C) const {
  // A copy shares f's visits, so that f's hypotheses are checked wherever the sum is used.
  GivenObjective result = *this;
  result.f_ = share(sgd::Regularised<S>::towards_origin(f_, C));
  result.stated_ = result.kept_ = {};
  result.lacks_minimum_ = result.f_->constants().minimiser ? "" : "after regularising";
  return result;
}

template class GivenObjective<double>;
template class GivenObjective<Interval>;

}  // namespace sgdcheck
