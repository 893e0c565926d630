#include "sgdcheck/given/objective.hpp"

#include <fmt/format.h>

#include "sgd/objectives/regularised.hpp"
#include "sgdcheck/expect/averages.hpp"
#include "sgdcheck/given/family.hpp"

namespace sgdcheck {
namespace {

constexpr std::size_t most_points_shown = 11;
// An answer reads every parameter, and a data matrix in many dimensions has thousands.
constexpr long parameters_for_free = 256;
constexpr long parameters_per_work = 16;

// A lemma that walks a tree shows its paths. For any other, the points that f met are the iterates.
void note_iterates(const GivenObjective<Interval>& f) {
  Trial::current().add_closing_note([f] {
    if (Sketch* sketch = current_sketch()) {
      sketch->is_closed = true;
    }
    Account& account = Trial::current().outcome().account;
    std::vector<sgd::Vector<Interval>> points = f.visits().points();
    // The checkers put the minimiser first.
    points.erase(points.begin(), points.begin() + (f.function()->constants().minimiser ? 1 : 0));
    const bool is_cut = points.size() > most_points_shown;
    points.resize(std::min(points.size(), most_points_shown));
    if (points.size() > 1 && !account.shows_paths) {
      account.facts.push_back(fmt::format("{} is met at x = {}{}", f.name().text(), show(points),
                                          is_cut ? ", ..." : ""));
    }
  });
}

template <LemmaScalar S>
class Tilted final : public sgd::Objective<S> {
 public:
  using Vector = sgd::Vector<S>;

  Tilted(const sgd::ObjectivePtr<S>& f, const Vector& normal)
      : sgd::Objective<S>(f->dimension(), f->components(), derive(f->constants(), normal)),
        f_(f),
        normal_(normal) {}

  [[nodiscard]] S component_value(int i, const Vector& x) const override {
    return f_->component_value(i, x) - dot(normal_, x - *f_->constants().minimiser);
  }
  [[nodiscard]] Vector component_gradient(int i, const Vector& x) const override {
    return f_->component_gradient(i, x) - normal_;
  }
  // Which points are least depends on the set, which the objective does not know.
  [[nodiscard]] Vector nearest_minimiser(const Vector& /*x*/) const override {
    if (!sgd::surely_less(S(0), this->constants().mu)) {
      throw std::invalid_argument(
          "a tilted objective has a known set of minimisers only if it is strongly_convex");
    }
    return *this->constants().minimiser;
  }
  [[nodiscard]] std::optional<sgd::Range<S>> curvature(const Vector& x,
                                                       const Vector& s) const override {
    return f_->curvature(x, s);
  }
  [[nodiscard]] std::optional<Vector> prox(const Vector& x, const S& gamma) const override {
    return f_->prox(x + gamma * normal_, gamma);
  }
  [[nodiscard]] std::optional<Vector> component_prox(int i, const Vector& x,
                                                     const S& gamma) const override {
    return f_->component_prox(i, x + gamma * normal_, gamma);
  }
  [[nodiscard]] std::optional<Vector> component_minimiser(int /*i*/) const override {
    return std::nullopt;
  }

 private:
  static sgd::Constants<S> derive(sgd::Constants<S> constants, const Vector& normal) {
    if (constants.G) {
      *constants.G += norm(normal);
    }
    return constants;
  }

  sgd::ObjectivePtr<S> f_;
  Vector normal_;
};

}  // namespace

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::draw(Name name, int dimension, const Stated<S>& stated) {
  const Properties kept = stated.properties.kept_for(name);
  const auto fixed = [&](Property property, std::string_view symbol,
                         const std::optional<S>& value) {
    return value && kept.has(property) ? std::optional(sgd::require_positive(symbol, *value))
                                       : std::nullopt;
  };
  Stated<S> wanted{kept, fixed(Property::lipschitz, "G", stated.G),
                   fixed(Property::smooth, "L", stated.L),
                   fixed(Property::strongly_convex, "mu", stated.mu)};
  if (stated.components && kept.has(Property::finite_sum)) {
    wanted.components =
        sgd::require_count("number of components", *stated.components, 1, max_sequence_length);
  }
  const int components_stated =
      stated.properties.has(Property::finite_sum) ? stated.components.value_or(1) : 0;
  const ObjectiveRequest request{name, dimension, kept, wanted.components, components_stated};
  const Record& record = Trial::current().outcome().record;
  const auto choices_before = std::ssize(record);
  GivenObjective f(name, draw_objective(request, wanted), stated, kept, Source::family);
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
  return {name, std::move(f), stated, stated.properties, Source::author};
}

template <LemmaScalar S>
GivenObjective<S>::GivenObjective(Name name, sgd::ObjectivePtr<S> f, const Stated<S>& stated,
                                  Properties kept, Source source)
    : name_(name),
      f_(std::move(f)),
      stated_(stated.properties),
      kept_(kept),
      source_(source),
      G_(constant(Property::lipschitz, "G", f_->constants().G, stated.G)),
      L_(constant(Property::smooth, "L", f_->constants().L, stated.L)),
      mu_(stated_.has(Property::pl) && !stated_.has(Property::strongly_convex)
              ? constant(Property::pl, "mu", max(f_->constants().mu, f_->constants().pl))
              : constant(Property::strongly_convex, "mu", f_->constants().mu, stated.mu)),
      free_growth_(kept.has(Property::growing) ? 0 : constant(Property::growing, "phi(1)", 0)),
      free_curvature_(kept.has(Property::twice_differentiable)
                          ? 0
                          : constant(Property::twice_differentiable, "curvature", 0)) {
  if constexpr (is_reported<S>) {
    add_checkers(*this);
    note_iterates(*this);
  } else if (Sketch* sketch = current_sketch()) {
    sketch->functions.emplace_back(name_, f_);
  }
}

template <LemmaScalar S>
S GivenObjective<S>::constant(Property property, std::string_view symbol,
                              const std::optional<S>& derived,
                              const std::optional<S>& fixed) const {
  if (!stated_.has(property)) {
    return 0;
  }
  if (fixed) {
    return noted<S>(symbol, *fixed);
  }
  if (!kept_.has(property)) {
    return noted<S>(symbol, choose_number<S>(member(name_, symbol), Domain::positive()));
  }
  if (!derived) {
    throw std::invalid_argument(fmt::format("{} is said to be {} but declares no {}", name_.text(),
                                            name_of(property), symbol));
  }
  return noted<S>(symbol, *derived);
}

template <LemmaScalar S>
S GivenObjective<S>::supplied(const S& value, std::string_view symbol, Property property) const {
  if (!stated_.has(property)) {
    throw std::invalid_argument(
        fmt::format("no hypothesis supplies {}: give {} the hypothesis `{}`", symbol, name_.text(),
                    name_of(property)));
  }
  return value;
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
  visits_.add(x);
  if constexpr (is_reported<S>) {
    sketch_visit(x);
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
      return has_minimum_ && !is_tilted_ ? max(S::anything(), minimum()) : S::anything();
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
  return own && kept_.has(Property::smooth) && own->high > 0 ? min(L(), own->high) : L();
}

template <LemmaScalar S>
S GivenObjective<S>::mu_of_mean() const {
  const auto& own = f_->constants().of_mean;
  return own && kept_.has(Property::strongly_convex) ? max(mu(), own->low) : mu();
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
  return stated_.has(Property::pl) ? mu_ : supplied(mu_, "mu", Property::strongly_convex);
}

template <LemmaScalar S>
S GivenObjective<S>::growth(const S& rho) const {
  return kept_.has(Property::growing) ? f_->growth(rho)
                                      : rho * supplied(free_growth_, "phi", Property::growing);
}

template <LemmaScalar S>
sgd::Range<S> GivenObjective<S>::curvature(const Vector& x, const Vector& s) const {
  if (!kept_.has(Property::twice_differentiable)) {
    const S bound =
        sq(s) * supplied(free_curvature_, "the curvature", Property::twice_differentiable);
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
  const S size = supplied(sgd::require_positive("gamma", gamma), "prox", Property::proximable);
  if (const std::optional<Vector> y = f_->prox(x, size)) {
    Trial::current().charge(1);
    visits_.add_prox(x, size);
    return *y;
  }
  throw std::invalid_argument(name_.text() + " is said to be proximable but has no prox");
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::component_prox(int i, const Vector& x, const S& gamma) const {
  const S size = supplied(sgd::require_positive("gamma", gamma), "prox", Property::proximable);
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
  result.G_ += norm(normal);
  result.is_tilted_ |= sgd::to_double(sq(normal)) != 0;
  // These speak of the least value over the whole space, which a tilt moves.
  for (const Property lost : {Property::pl, Property::growing}) {
    result.stated_.remove(lost);
    result.kept_.remove(lost);
  }
  if constexpr (!is_reported<S>) {
    if (Sketch* sketch = current_sketch()) {
      std::ranges::replace(sketch->functions, std::pair(name_.text(), f_),
                           std::pair(name_.text(), result.f_));
    }
  }
  return result;
}

template <LemmaScalar S>
S GivenObjective<S>::minimum() const {
  if (!has_minimum_) {
    refuse_unknown("least value after regularising", "give the objective a prox");
  }
  return f_->constants().minimum;
}

template <LemmaScalar S>
sgd::Vector<S> GivenObjective<S>::minimiser() const {
  if (const auto& point = f_->constants().minimiser) {
    return *point;
  }
  if (!has_minimum_) {
    refuse_unknown("minimiser after regularising", "give the objective a prox");
  }
  throw std::invalid_argument(name_.text() + " declares no minimiser");
}

template <LemmaScalar S>
GivenObjective<S> GivenObjective<S>::regularised(const S& C) const {
  // A copy shares f's visits, so that f's hypotheses are checked wherever the sum is used.
  GivenObjective result = *this;
  result.f_ = share(sgd::Regularised<S>::towards_origin(f_, C));
  result.stated_ = result.kept_ = {};
  result.has_minimum_ = result.f_->constants().minimiser.has_value();
  return result;
}

template class GivenObjective<double>;
template class GivenObjective<Interval>;

}  // namespace sgdcheck
