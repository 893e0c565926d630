#include "sgdcheck/given/oracle_kinds.hpp"

#include "sgd/oracles/additive.hpp"
#include "sgd/oracles/minibatch.hpp"
#include "sgd/oracles/two_point.hpp"
#include "sgdcheck/given/choices.hpp"

namespace sgdcheck {
namespace {

enum class Kind {
  exact,
  shifted,
  unrelated,
  symmetric,
  two_point,
  skewed,
  index,
  finite,
  state_dependent,
  local,
  axes,
  uniform
};

template <LemmaScalar S>
std::string show(const sgd::FiniteNoise<S>& noise) {
  return sgdcheck::show(noise.outcomes()) +
         (noise.outcomes().size() == 1
              ? ""
              : " with probabilities " + sgdcheck::show(noise.probabilities()));
}

using sgdcheck::show;

// Answers that ignore the gradient. Added noise cannot cancel a gradient without loosening B.
template <LemmaScalar S>
class UnrelatedOracle final : public sgd::ClosedDraw<S, sgd::Oracle, UnrelatedOracle<S>> {
 public:
  UnrelatedOracle(sgd::FiniteNoise<S> g, std::optional<S> G) : g_(std::move(g)), G_(std::move(G)) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    return g_.draw_at(x, dice);
  }
  [[nodiscard]] std::optional<S> bound() const override { return g_.bound(); }
  [[nodiscard]] std::optional<S> noise_bound() const override {
    return G_ ? std::optional<S>(*G_ + g_.bound()) : std::nullopt;
  }

 private:
  sgd::FiniteNoise<S> g_;
  std::optional<S> G_;
};

// Noise within a ball and none outside it. A rare jump out of the ball ends all branching, so a run
// that starts there can be long, and still gather nearly all the variance that it is allowed.
template <LemmaScalar S>
class LocalNoise final : public sgd::ClosedDraw<S, sgd::Noise, LocalNoise<S>> {
 public:
  LocalNoise(sgd::Vector<S> w, const S& p, sgd::Vector<S> centre, const S& radius)
      : w_(std::move(w)), p_(p), centre_(std::move(centre)), radius_(radius) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    const T chance = sgd::select(sq(x - centre_) <= sq(radius_), T(p_), T(0));
    const auto jumps = dice.coin(chance);
    const auto is_up = dice.coin(sgd::select(jumps, T(1) / 2, T(0)));
    return sgd::select(jumps, sgd::select(is_up, T(1), T(-1)), T(0)) * sgd::Vector<T>(w_);
  }
  [[nodiscard]] S bound() const override { return norm(w_); }

 private:
  sgd::Vector<S> w_;
  S p_;
  sgd::Vector<S> centre_;
  S radius_;
};

// Noise of full rank: one coordinate, drawn uniformly, moves by a fixed size either way.
template <LemmaScalar S>
class AxisNoise final : public sgd::ClosedDraw<S, sgd::Noise, AxisNoise<S>> {
 public:
  explicit AxisNoise(const S& size) : size_(size) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    const auto outcome = dice.index(2 * x.size());
    sgd::Vector<T> w = sgd::Vector<T>::zero(x.size());
    for (int j = 0; j < x.size(); ++j) {
      w[j] = sgd::select(outcome == 2 * j, T(size_),
                         sgd::select(outcome == 2 * j + 1, T(-size_), T(0)));
    }
    return w;
  }
  [[nodiscard]] S bound() const override { return size_; }

 private:
  S size_;
};

template <LemmaScalar S>
sgd::FiniteNoise<S> choose_finite_noise(Name name, Kind kind, int d, Properties kept) {
  using Noise = sgd::FiniteNoise<S>;
  const Name w = member(name, "W");
  if (kind == Kind::shifted) {
    return {{choose_vector<S>(w, d)}, {1}};
  }
  if (kind == Kind::symmetric) {
    return Noise::symmetric(choose_vector<S>(w, d));
  }
  if (kind == Kind::skewed) {
    const sgd::Vector<S> rare = choose_vector<S>(w, d);
    return Noise::skewed(rare, choose_number<S>(member(name, "p"), Domain::proper_share()));
  }
  const int count = choose_count(member(name, "outcomes"), kind == Kind::unrelated ? 1 : 2, 3);
  std::vector<sgd::Vector<S>> outcomes;
  outcomes.reserve(count);
  for (int i = 0; i < count; ++i) {
    outcomes.push_back(choose_vector<S>(indexed(w, i), d));
  }
  const Noise raw(std::move(outcomes),
                  choose_numbers<S>(member(name, "odds"), count, Domain::positive()));
  return kept.has(Property::unbiased) ? raw.centred() : raw;
}

template <LemmaScalar S>
DrawnOracle<S> additive(Name name, const GivenObjective<S>& f, Kind kind, Properties kept) {
  const int d = f.function()->dimension();
  const auto with = [&](sgd::NoisePtr<S> noise, int outcomes, const auto& text) {
    return DrawnOracle<S>{share(sgd::AdditiveOracle<S>(f.function(), std::move(noise))), outcomes,
                          worded<S>([&] { return "grad " + f.name().text() + text(); })};
  };
  if (kind == Kind::exact) {
    return with(share(sgd::FiniteNoise<S>::none(d)), 1, [] { return ", no noise"; });
  }
  if (kind == Kind::uniform) {
    const S width = choose_number<S>(member(name, "width"), Domain::positive());
    return with(share(sgd::UniformNoise<S>(d, width)), 0,
                [&] { return " + W, each entry of W uniform on +-" + show(width); });
  }
  if (kind == Kind::axes) {
    const S size = choose_number<S>(member(name, "size"), Domain::positive());
    Trial::current().charge(d * d / 8);
    return with(share(AxisNoise<S>(size)), 2 * d, [&] {
      return " + W, W = +-" + show(size) + " along one axis, all equally likely";
    });
  }
  const sgd::Vector<S> centre =
      f.function()->constants().minimiser.value_or(sgd::Vector<S>::zero(d));
  if (kind == Kind::local) {
    const sgd::Vector<S> w = choose_vector<S>(member(name, "W"), d);
    const S p = choose_number<S>(member(name, "p"), Domain::proper_share());
    const S radius = choose_number<S>(member(name, "radius"), Domain::nonnegative());
    return with(share(LocalNoise<S>(w, p, centre, radius)), 3, [&] {
      return " + W, W = +-" + show(w) + " with probability " + show(p / 2) + " each if |" +
             show_offset("x", centre) + "| <= " + show(radius) + ", and otherwise 0";
    });
  }
  const auto noise = share(choose_finite_noise<S>(name, kind, d, kept));
  const auto count = static_cast<int>(noise->outcomes().size());
  if (kind != Kind::state_dependent) {
    return with(noise, count, [&] { return " + W, W = " + show(*noise); });
  }
  const S near = choose_number<S>(member(name, "near"), Domain::nonnegative());
  const S far = choose_number<S>(member(name, "far"), Domain::nonnegative());
  return with(share(sgd::StateDependentNoise<S>(noise, centre, near, far)), count, [&] {
    return " + W (" + show(near) + " + " + show(far) + " u)/(1 + u), u = |" +
           show_offset("x", centre) + "|^2, W = " + show(*noise);
  });
}

}  // namespace

template <LemmaScalar S>
DrawnOracle<S> draw_oracle(Name name, const GivenObjective<S>& f, Properties kept) {
  const bool has_G = f.kept().has(Property::lipschitz);
  const bool needs_bound = kept.has(Property::bounded) || kept.has(Property::bounded_noise);
  const auto kind = choose_option<Kind>(
      member(name, "kind"),
      {{"exact", Kind::exact},
       {"shifted", Kind::shifted, !kept.has(Property::unbiased)},
       {"unrelated", Kind::unrelated, !kept.has(Property::unbiased) && (has_G || !needs_bound)},
       {"symmetric", Kind::symmetric},
       {"two-point", Kind::two_point, has_G},
       {"skewed", Kind::skewed},
       {"index", Kind::index, f.components() > 1 && (has_G || !needs_bound)},
       {"finite", Kind::finite},
       {"state-dependent", Kind::state_dependent},
       {"local", Kind::local},
       {"axes", Kind::axes, f.function()->dimension() > 1},
       {"uniform", Kind::uniform, Trial::current().conditions().regime == Regime::sampled}});
  if (kind == Kind::two_point) {
    const S B = f.G() + choose_number<S>(member(name, "B-G"), Domain::nonnegative());
    return {share(sgd::TwoPointOracle<S>(f.function(), B)), 2, worded<S>([&] {
              return "+-" + show(B) + " along grad " + f.name().text() +
                     ", with the odds that make it unbiased";
            })};
  }
  if (kind == Kind::unrelated) {
    const auto g = choose_finite_noise<S>(name, kind, f.function()->dimension(), kept);
    return {share(UnrelatedOracle<S>(g, f.function()->constants().G)),
            static_cast<int>(g.outcomes().size()), worded<S>([&] { return show(g); })};
  }
  if (kind == Kind::index) {
    return {share(sgd::MinibatchOracle<S>(f.function())), f.components(),
            worded<S>([&] { return "grad " + f.name().text() + "_i, i uniform"; })};
  }
  return additive(name, f, kind, kept);
}

template DrawnOracle<double> draw_oracle(Name, const GivenObjective<double>&, Properties);
template DrawnOracle<Interval> draw_oracle(Name, const GivenObjective<Interval>&, Properties);

}  // namespace sgdcheck
