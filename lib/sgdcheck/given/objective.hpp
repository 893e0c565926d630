// An objective as a lemma sees it: only the constants that its hypotheses supply are on offer.
#pragma once

#include "sgd/objective.hpp"
#include "sgdcheck/expect/anything.hpp"
#include "sgdcheck/given/checker.hpp"
#include "sgdcheck/given/matrices/matrix.hpp"
#include "sgdcheck/given/objective_rules.hpp"
#include "sgdcheck/paths/recording.hpp"

namespace sgdcheck {

template <LemmaScalar S>
struct DrawnObjective;

template <LemmaScalar S>
class GivenObjective {
 public:
  using Vector = sgd::Vector<S>;
  using Matrix = sgd::Matrix<S>;

  // Draws one from the families that meet the hypotheses.
  static GivenObjective draw(Name name, int dimension, const Stated<S>& stated);
  // Takes the author's own, whose hypotheses are facts for the checkers to test, and cannot be
  // dropped.
  static GivenObjective adopt(Name name, sgd::ObjectivePtr<S> f, const Stated<S>& stated);
  // weight |x|^2 / 2, for an oracle that is not of an objective. A report does not mention it.
  static GivenObjective half_square(Name name, int dimension, int weight);

  // Defined with the rest, so that no file of lemmas compiles them.
  GivenObjective(const GivenObjective& other);
  GivenObjective(GivenObjective&& other) noexcept;
  GivenObjective& operator=(const GivenObjective& other);
  GivenObjective& operator=(GivenObjective&& other) noexcept;
  ~GivenObjective();

  S operator()(const Vector& x) const;
  [[nodiscard]] Vector gradient(const Vector& x) const;
  [[nodiscard]] int components() const { return f_->components(); }
  [[nodiscard]] S component(int i, const Vector& x) const;
  [[nodiscard]] Vector component_gradient(int i, const Vector& x) const;

  // Has the verdict say how many there were, as `finite_sum` does by itself.
  void cover_components() const;

  // As an objective of its own. It keeps the constants of f under `finite_sum`, but has no minimum.
  [[nodiscard]] GivenObjective component(int i) const;

  // The same of a matrix with d entries.
  S operator()(const Matrix& X) const { return (*this)(flat(X)); }
  [[nodiscard]] Matrix gradient(const Matrix& X) const { return shaped_like(X, gradient(flat(X))); }
  [[nodiscard]] S gap(const Matrix& X) const { return gap(flat(X)); }

  // f(x) - f*.
  [[nodiscard]] S gap(const Vector& x) const { return (*this)(x)-minimum(); }
  // f(y) - f(x) - <grad f(x), y - x>, and the same for a component.
  [[nodiscard]] S bregman(const Vector& y, const Vector& x) const;
  [[nodiscard]] S component_bregman(int i, const Vector& y, const Vector& x) const;

  // The constant that a hypothesis supplies. The next five find it by its symbol.
  template <std::derived_from<OfObjective> H>
  [[nodiscard]] S constant(const H& /*hypothesis*/) const {
    return supplied(H::symbol, H::name);
  }
  [[nodiscard]] S G() const;
  [[nodiscard]] S L() const;
  [[nodiscard]] S mu() const;
  [[nodiscard]] S rho() const;
  [[nodiscard]] S zeta() const;
  // One L for each coordinate, or for each block.
  [[nodiscard]] Vector L_each() const;
  // Of a `quadratic`.
  [[nodiscard]] Matrix hessian() const;
  // Of f alone, where L() and mu() serve each component of a finite sum.
  [[nodiscard]] S L_of_mean() const;
  [[nodiscard]] S mu_of_mean() const;
  // The variance of a uniform component's gradient at x*.
  [[nodiscard]] S noise() const;
  // phi(rho) > 0, a lower bound on f - f* at distance rho from the minimisers.
  [[nodiscard]] S growth(const S& rho) const;
  // The least and greatest s' H s on the segment from x to x + s.
  [[nodiscard]] sgd::Range<S> curvature(const Vector& x, const Vector& s) const;

  // The y that minimises f(y) + |x - y|^2 / (2 gamma), from `proximable`.
  [[nodiscard]] Vector prox(const Vector& x, const S& gamma) const;

  // The value that this y attains, and its gradient in x.
  [[nodiscard]] S moreau(const Vector& x, const S& gamma) const;
  [[nodiscard]] Vector moreau_gradient(const Vector& x, const S& gamma) const;

  // With `finite_sum`, of one component. Its minimum needs `strongly_convex` too.
  [[nodiscard]] Vector component_prox(int i, const Vector& x, const S& gamma) const;
  [[nodiscard]] S component_minimum(int i) const;

  [[nodiscard]] S minimum() const;
  [[nodiscard]] Vector minimiser() const;
  template <sgd::Scalar T = S>
  [[nodiscard]] sgd::Vector<T> nearest_minimiser(const sgd::Vector<T>& x) const {
    if constexpr (std::same_as<T, Interval>) {
      if (stands_for_any(x)) {
        return anything_like(x);
      }
      if (Spectator* spectator = current_spectator()) {
        spectator->see_query(as_point(x));
      }
    }
    try {
      return f_->nearest_minimiser(x);
    } catch (const sgd::NotKnownExactly&) {
      refuse_unknown("set of minimisers",
                     "override nearest_minimiser, or declare has_one_minimiser in its constants");
    }
  }
  // From the set of minimisers.
  [[nodiscard]] S distance(const Vector& x) const { return norm(x - nearest_minimiser(x)); }

  // The same on lanes.
  template <std::same_as<Lanes> T>
  T operator()(const sgd::Vector<T>& x) const {
    return f_->value(x);
  }
  template <std::same_as<Lanes> T>
  [[nodiscard]] LaneVector gradient(const sgd::Vector<T>& x) const {
    return f_->gradient(x);
  }
  template <std::same_as<Lanes> T>
  [[nodiscard]] LaneVector component_gradient(Lanes i, const sgd::Vector<T>& x) const {
    return f_->component_gradient(sgd::provided(i >= 0 && i < components(), i), x);
  }
  template <std::same_as<Lanes> T>
  [[nodiscard]] T distance(const sgd::Vector<T>& x) const {
    return norm(x - nearest_minimiser(x));
  }

  // f + |x|^2 / (2C), with no hypotheses of its own.
  [[nodiscard]] GivenObjective regularised(const S& C) const;

  // f - <normal, x - x*>. Over a convex set with that normal at x*, it is still least there.
  [[nodiscard]] GivenObjective tilted(const Vector& normal) const;

  [[nodiscard]] Name name() const { return name_; }
  [[nodiscard]] const sgd::ObjectivePtr<S>& function() const { return f_; }
  [[nodiscard]] const Visits<S>& visits() const { return visits_; }
  [[nodiscard]] const ObjectiveHypotheses& stated() const { return stated_; }
  [[nodiscard]] const ObjectiveHypotheses& kept() const { return kept_; }
  // What the condition of one of its hypotheses may speak of, but for the minimiser.
  [[nodiscard]] Known<S> known_to(const ObjectiveRules& rules) const;

 private:
  enum class Source { family, author };

  GivenObjective(Name name, const DrawnObjective<S>& drawn, const Stated<S>& stated,
                 const ObjectiveHypotheses& kept, Source source);

  GivenObjective(Name name, sgd::ObjectivePtr<S> f);

  // Other families may know it, so only the author's own objective makes this an error at once.
  [[noreturn]] void refuse_unknown(std::string_view what, std::string_view remedy) const;

  // A family's formula may branch on x, so at an unbounded x only its constants can speak for it.
  [[nodiscard]] bool stands_for_any(const sgd::Vector<Interval>& x) const {
    return source_ == Source::family && is_unbounded(x);
  }
  [[nodiscard]] sgd::Vector<Interval> any_gradient() const
    requires std::same_as<S, Interval>;

  void visit(const Vector& x, int work) const;
  [[nodiscard]] S find_constant(const ObjectiveRules& rules, const DrawnObjective<S>& drawn,
                                const Stated<S>& stated) const;
  // Throws unless the hypothesis was stated.
  [[nodiscard]] S supplied(std::string_view what, std::string_view hypothesis) const;
  // Of the usual hypothesis, unless only another with that symbol was stated.
  [[nodiscard]] S with_symbol(std::string_view symbol, std::string_view usual) const;
  void take_list(const ObjectiveRules& rules, const DrawnObjective<S>& drawn);

  Name name_;
  sgd::ObjectivePtr<S> f_;
  ObjectiveHypotheses stated_;
  ObjectiveHypotheses kept_;
  Source source_;
  std::string_view lacks_minimum_;  // says when, if it does
  bool is_tilted_ = false;          // it falls below its minimum outside a set
  long work_of_parameters_ = 0;     // in an answer of all of f
  Visits<S> visits_;
  ConstantList<S> constants_;  // of each hypothesis that was stated
  ArgumentList<S> arguments_;
};

template <LemmaScalar S>
auto gap_of(const GivenObjective<S>& f) {
  return [f](const sgd::Vector<S>& x) { return f.gap(x); };
}

}  // namespace sgdcheck
