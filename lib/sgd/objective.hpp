// An objective f = mean of f_i, with the constants that proofs about it need.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "sgd/vector.hpp"

namespace sgd {

enum class Shape { convex, nonconvex };

template <Scalar S>
struct Constants {
  Shape shape = Shape::nonconvex;
  std::optional<S> G{};                  // bounds every component's gradient
  std::optional<S> L{};                  // Lipschitz constant of the gradient of f
  S mu = 0;                              // strong convexity of f
  S minimum = 0;                         // f*, or a lower bound if there is no minimiser
  std::optional<Vector<S>> minimiser{};  // a point where f = f*
  S pl = 0;                              // |grad f|^2 >= 2 pl (f - f*), if better than mu
  std::optional<Range<S>> of_mean{};     // mu and L of f alone, where those above serve each f_i
  bool has_one_minimiser = false;        // positive growth says so too
  bool has_exact_curvature = true;       // curvature() gives the range itself, and no wider bounds
};

// Thrown in place of an answer that would be a guess.
class NotKnownExactly : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

template <Scalar S>
class Objective {
 public:
  virtual ~Objective() = default;

  [[nodiscard]] virtual S component_value(int i, const Vector<S>& x) const = 0;
  // At a kink this is one fixed subgradient.
  [[nodiscard]] virtual Vector<S> component_gradient(int i, const Vector<S>& x) const = 0;

  // A nearest of all the minimisers. An objective that has several must override this.
  [[nodiscard]] virtual Vector<S> nearest_minimiser(const Vector<S>& /*x*/) const {
    if (!constants_.minimiser) {
      throw NotKnownExactly("the objective declares no minimiser");
    }
    if (!constants_.has_one_minimiser && !surely_less(S(0), growth(1))) {
      throw NotKnownExactly("the objective's set of minimisers is not known exactly");
    }
    return *constants_.minimiser;
  }

  // phi(rho): a lower bound on f - f* at distance rho or more from the minimisers.
  [[nodiscard]] virtual S growth(const S& rho) const { return constants_.mu * sq(rho) / 2; }

  // Bounds on s' H s, H the Hessian, along the segment from x to x + s, where a formula is known.
  [[nodiscard]] virtual std::optional<Range<S>> curvature(const Vector<S>& /*x*/,
                                                          const Vector<S>& /*s*/) const {
    return std::nullopt;
  }

  // The y that minimises f(y) + |x - y|^2 / (2 gamma), where a formula is known.
  [[nodiscard]] virtual std::optional<Vector<S>> prox(const Vector<S>& /*x*/,
                                                      const S& /*gamma*/) const {
    return std::nullopt;
  }

  // The same for one component.
  [[nodiscard]] virtual std::optional<Vector<S>> component_prox(int /*i*/, const Vector<S>& x,
                                                                const S& gamma) const {
    return components_ == 1 ? prox(x, gamma) : std::nullopt;
  }

  [[nodiscard]] virtual std::optional<Vector<S>> component_minimiser(int /*i*/) const {
    return components_ == 1 ? constants_.minimiser : std::nullopt;
  }

  [[nodiscard]] S value(const Vector<S>& x) const {
    return mean([&](int i) { return component_value(i, x); });
  }

  [[nodiscard]] Vector<S> gradient(const Vector<S>& x) const {
    return mean([&](int i) { return component_gradient(i, x); });
  }

  // The same for many runs at once. Whoever defines the wide scalar defines these three calls.
  template <Wide T>
  [[nodiscard]] T component_value(const std::type_identity_t<T>& i, const Vector<T>& x) const {
    return wide_value(*this, i, x);
  }
  template <Wide T>
  [[nodiscard]] Vector<T> component_gradient(const std::type_identity_t<T>& i,
                                             const Vector<T>& x) const {
    return wide_gradient(*this, i, x);
  }
  template <Wide T>
  [[nodiscard]] Vector<T> nearest_minimiser(const Vector<T>& x) const {
    return wide_nearest_minimiser(*this, x);
  }
  template <Wide T>
  [[nodiscard]] T value(const Vector<T>& x) const {
    return mean([&](int i) { return component_value(i, x); });
  }
  template <Wide T>
  [[nodiscard]] Vector<T> gradient(const Vector<T>& x) const {
    return mean([&](int i) { return component_gradient(i, x); });
  }

  [[nodiscard]] int dimension() const { return dimension_; }
  [[nodiscard]] int components() const { return components_; }
  [[nodiscard]] const Constants<S>& constants() const { return constants_; }

 protected:
  Objective(int dimension, int components, Constants<S> constants)
      : dimension_(require_count("dimension", dimension, 1, max_dimension)),
        components_(require_count("components", components, 1)),
        constants_(std::move(constants)) {}

 private:
  template <std::invocable<int> Term>
  [[nodiscard]] auto mean(const Term& term) const {
    auto total = term(0);
    if (components_ > 1) {
      for (int i = 1; i < components_; ++i) {
        total += term(i);
      }
      total = total / components_;
    }
    return total;
  }

  int dimension_;
  int components_;
  Constants<S> constants_;
};

// An objective whose formulas are templates on the index and on the point's scalar, so that one
// text serves doubles, intervals and wide scalars. F has value_at(i, x) and gradient_at(i, x), and
// nearest_to(x) if it has many minimisers.
template <Scalar S, class F>
class ClosedForm : public Objective<S> {
 public:
  [[nodiscard]] S component_value(int i, const Vector<S>& x) const final {
    return formulas().value_at(i, x);
  }
  [[nodiscard]] Vector<S> component_gradient(int i, const Vector<S>& x) const final {
    return formulas().gradient_at(i, x);
  }
  [[nodiscard]] Vector<S> nearest_minimiser(const Vector<S>& x) const final {
    return formulas().nearest_to(x);
  }

  template <Scalar T>
  [[nodiscard]] Vector<T> nearest_to(const Vector<T>& /*x*/) const {
    return Objective<S>::nearest_minimiser(Vector<S>());
  }

 protected:
  ClosedForm(int dimension, int components, Constants<S> constants)
      : Objective<S>(dimension, components, std::move(constants)) {}

 private:
  [[nodiscard]] const F& formulas() const { return static_cast<const F&>(*this); }
};

template <Scalar S>
using ObjectivePtr = std::shared_ptr<const Objective<S>>;

// Objectives, noises and oracles are combined through shared pointers.
// The pointer soon forgets the part's type, so code that runs formulas on a wide scalar may define
// keep_formulas to learn of it here.
template <class T, bool is_kept = requires(const T& part) { keep_formulas(part); }>
std::shared_ptr<const T> share(T part) {
  if constexpr (is_kept) {
    keep_formulas(part);
  }
  return std::make_shared<const T>(std::move(part));
}

template <class T>
const T& require_present(std::string_view name, const std::shared_ptr<T>& pointer) {
  if (!pointer) {
    refuse(name, 0, "must not be null");
  }
  return *pointer;
}

}  // namespace sgd
