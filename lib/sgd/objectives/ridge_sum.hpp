// Finite sums whose components each see one z_i = <a_i, x - c>.
#pragma once

#include "sgd/objective.hpp"
#include "sgd/objectives/rows.hpp"

namespace sgd {

// Which component of a row is meant. A loss with two sides has both, as separate components.
template <Index I>
struct TermAt {
  I row;
  I side;  // +1 or -1
};

using Term = TermAt<int>;

// The constants of a loss as a function of z, averaged over its sides.
template <Scalar S>
struct LossConstants {
  Shape shape;
  std::optional<S> steepest;
  S curvature;
  S least_curvature = 0;
  S minimum = 0;  // at z = 0, averaged over the rows
};

template <class L, class S>
concept Loss = requires(const L& loss, const S& z, Term term, int rows) {
  { L::sides } -> std::convertible_to<int>;
  { loss.constants(rows) } -> std::same_as<LossConstants<S>>;
  { loss.value(z, term) } -> std::same_as<S>;
  { loss.slope(z, term) } -> std::same_as<S>;
};

// A loss whose value and slope are templates serves wide scalars too.
template <class L, class T, class I>
concept LossOn = requires(const L& loss, const T& z, TermAt<I> term) {
  loss.value(z, term);
  loss.slope(z, term);
};

// Any other loss is least at z = 0 alone.
template <class L>
concept Periodic = requires { &L::past_nearest_zero; };

// A loss may also have:
//   rise(t)          a lower bound on its excess over the minimum at |z| = t, concave in t^2;
//   bend(low, high)  the range of its second derivative on [low, high].
template <Scalar S, Loss<S> L>
class RidgeSum final : public ClosedForm<S, RidgeSum<S, L>> {
 public:
  RidgeSum(const Rows<S>& a, const Vector<S>& centre, L loss = {})
      : ClosedForm<S, RidgeSum>(a.dimension(), a.count() * L::sides,
                                derive(a, centre, loss.constants(a.count()))),
        a_(a),
        centre_(a.require_point("centre", centre)),
        loss_(std::move(loss)) {}

  template <Index I, Scalar T>
    requires LossOn<L, T, I>
  [[nodiscard]] T value_at(const I& i, const Vector<T>& x) const {
    return loss_.value(dot(a_[term(i).row], x - centre_), term(i));
  }

  template <Index I, Scalar T>
    requires LossOn<L, T, I>
  [[nodiscard]] Vector<T> gradient_at(const I& i, const Vector<T>& x) const {
    const auto& row = a_[term(i).row];
    return loss_.slope(dot(row, x - centre_), term(i)) * row;
  }

  template <Scalar T>
    requires(!Periodic<L>) || std::same_as<T, S>
  [[nodiscard]] Vector<T> nearest_to(const Vector<T>& x) const {
    if constexpr (Periodic<L>) {
      // With several rows this is a search in a lattice.
      if (a_.count() > 1) {
        throw NotKnownExactly("the objective's set of minimisers is not known exactly");
      }
      return x - loss_.past_nearest_zero(dot(a_[0], x - centre_)) / sq(a_[0]) * a_[0];
    } else {
      return a_.nearest_alike(centre_, x);
    }
  }

  [[nodiscard]] S growth(const S& rho) const override {
    if constexpr (requires { loss_.rise(rho); }) {
      return a_.least_eigenvalue() / sq(a_.longest()) * loss_.rise(a_.longest() * rho);
    } else {
      return 0;
    }
  }

  // Exact for one row or a quadratic loss; otherwise each row takes its own extreme.
  [[nodiscard]] std::optional<Range<S>> curvature(const Vector<S>& x,
                                                  const Vector<S>& s) const override {
    if constexpr (requires(const S& z) { loss_.bend(z, z); }) {
      Range<S> total{0, 0};
      for (int i = 0; i < a_.count(); ++i) {
        const S start = dot(a_[i], x - centre_);
        const S move = dot(a_[i], s);
        const Range<S> bend = loss_.bend(start + min(move, 0), start + max(move, 0));
        total = {total.low + sq(move) * bend.low, total.high + sq(move) * bend.high};
      }
      return Range<S>{total.low / a_.count(), total.high / a_.count()};
    } else {
      return std::nullopt;
    }
  }

 private:
  template <Index I>
  [[nodiscard]] TermAt<I> term(const I& i) const {
    if constexpr (std::same_as<I, int>) {
      require_count("component", i, 0, this->components() - 1);
    }
    const I row = L::sides == 1 ? i : whole_part(1.0 * i / L::sides);
    return {row, select(i == L::sides * row, 1, -1)};
  }

  static Constants<S> derive(const Rows<S>& a, const Vector<S>& centre,
                             const LossConstants<S>& loss) {
    return {.shape = loss.shape,
            .G = loss.steepest ? std::optional<S>(*loss.steepest * a.longest()) : std::nullopt,
            .L = loss.curvature * a.top_eigenvalue(),
            .mu = loss.least_curvature * a.least_eigenvalue(),
            .minimum = loss.minimum,
            .minimiser = centre,
            .has_exact_curvature =
                a.count() == 1 || !surely_less(loss.least_curvature, loss.curvature)};
  }

  Rows<S> a_;
  Vector<S> centre_;
  L loss_;
};

}  // namespace sgd
