#include "sgdcheck/given/oracle.hpp"

#include <fmt/format.h>

#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/oracle_kinds.hpp"

namespace sgdcheck {
namespace {

// What is left of a batch when `uniform` is dropped: one index of any law, repeated.
template <LemmaScalar S>
class LopsidedSampler final : public sgd::ClosedDraw<S, sgd::Oracle, LopsidedSampler<S>> {
 public:
  LopsidedSampler(sgd::ObjectivePtr<S> f, std::vector<S> odds)
      : f_(std::move(f)), odds_(std::move(odds)) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    return f_->component_gradient(dice.pick(odds_), x);
  }
  [[nodiscard]] std::optional<S> bound() const override { return f_->constants().G; }
  [[nodiscard]] std::optional<S> noise_bound() const override { return std::nullopt; }

 private:
  sgd::ObjectivePtr<S> f_;
  std::vector<S> odds_;
};

int count_batches(int components, const Batch& batch) {
  int count = 1;
  for (int drawn = 0; drawn < batch.size; ++drawn) {
    count = batch.replacement == sgd::Replacement::with
                ? count * components
                : count * (components - drawn) / (drawn + 1);
  }
  return count;
}

Batch choose_batch(Name name, int components, int largest) {
  if (largest == 1) {
    return {};
  }
  const auto replacement = choose_option<sgd::Replacement>(
      member(name, "replacement"),
      {{"with", sgd::Replacement::with}, {"without", sgd::Replacement::without}});
  const int most =
      replacement == sgd::Replacement::with ? std::min(largest, 3) : std::min(largest, components);
  return {choose_part_count(member(name, "b"), 1, most), replacement};
}

template <LemmaScalar S>
S supplied(const std::optional<S>& constant, std::string_view symbol, Property property) {
  if (!constant) {
    throw std::invalid_argument(
        fmt::format("no hypothesis supplies {}: give the oracle the hypothesis `{}`", symbol,
                    name_of(property)));
  }
  return *constant;
}

// A mean square at a point of which nothing is known.
Interval up_to_square_of(const std::optional<Interval>& bound) {
  return bound ? Interval::hull(0, sq(*bound)) : sq(Interval::anything());
}

}  // namespace

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::draw(Name name, const GivenObjective<S>& f, Properties stated) {
  if (stated.has(Property::bounded) && !f.stated().has(Property::lipschitz)) {
    throw std::invalid_argument(
        fmt::format("{} cannot be bounded everywhere unless {} is lipschitz; see bounded_noise",
                    name.text(), f.name().text()));
  }
  Properties kept = stated.kept_for(name);
  if (!f.kept().has(Property::lipschitz)) {
    kept.remove(Property::bounded);
  }
  const DrawnOracle<S> drawn = draw_oracle(name, f, kept);
  note_fact<S>([&] { return std::string(name) + " = " + drawn.wording; });

  GivenOracle result = with_constants(name, f, drawn.oracle, drawn.outcomes, stated, kept);
  result.is_drawn_ = true;
  return result;
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::adopt(Name name, const GivenObjective<S>& f,
                                     const sgd::OraclePtr<S>& oracle, Properties stated) {
  const auto law = GivenOracle(oracle).at(Vector::zero(f.function()->dimension()));
  return with_constants(name, f, oracle, static_cast<int>(law.values.size()), stated, stated);
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::with_constants(Name name, const GivenObjective<S>& f,
                                              const sgd::OraclePtr<S>& oracle, int outcomes,
                                              Properties stated, Properties kept) {
  GivenOracle result(oracle);
  result.visits_ = f.visits();
  result.branching_ = std::max(outcomes, 1);
  const auto constant = [&](Property property, std::string_view symbol,
                            const std::optional<S>& derived) {
    return noted<S>(symbol, kept.has(property)
                                ? supplied(derived, symbol, property)
                                : choose_number<S>(member(name, symbol), Domain::positive()));
  };
  if (stated.has(Property::bounded)) {
    result.bound_ = constant(Property::bounded, "B", oracle->bound());
    result.noise_bound_ = kept.has(Property::bounded) ? oracle->noise_bound() : 2 * result.bound();
  }
  if (stated.has(Property::bounded_noise)) {
    result.noise_bound_ = constant(Property::bounded_noise, "w", oracle->noise_bound());
  }
  if (outcomes > 0) {
    result.add_checkers(name, f, kept);
  }
  return result;
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::draw_sampler(Name name, const GivenObjective<S>& f,
                                            int largest_batch, Properties stated) {
  const Properties kept = stated.kept_for(name);
  if (!f.stated().has(Property::finite_sum)) {
    Trial::current().cover(member(f.name(), "components"), f.components());
  }
  const Batch batch = choose_batch(name, f.components(), largest_batch);
  GivenOracle result(share(sgd::MinibatchOracle<S>(f.function(), batch.size, batch.replacement)));
  result.visits_ = f.visits();
  result.batch_ = batch;
  result.is_drawn_ = true;
  result.branching_ = count_batches(f.components(), batch);
  std::string law = "uniform";
  if (!kept.has(Property::uniform)) {
    const auto odds = choose_numbers<S>(member(name, "odds"), f.components(), Domain::positive());
    result.oracle_ = share(LopsidedSampler<S>(f.function(), odds));
    result.branching_ = f.components();
    law = worded<S>([&] { return "all equal to one drawn with odds " + show(odds); });
  }
  note_fact<S>([&] {
    const bool with = batch.replacement == sgd::Replacement::with;
    return fmt::format("{} = {} of {} components{}, {}", name.text(), batch.size, f.components(),
                       batch.size == 1 ? "" : (with ? " with replacement" : " without replacement"),
                       law);
  });
  result.add_checkers(name, f, kept);
  return result;
}

template <LemmaScalar S>
void GivenOracle<S>::add_checkers(Name name, const GivenObjective<S>& f, Properties kept) const {
  if constexpr (is_reported<S>) {
    for (const Property property : kept.list()) {
      check_visits(
          member(name, name_of(property)), visits_, [self = *this, f, property](const Vector& x) {
            const auto law = self.at(x);
            const Vector gradient = f.gradient(x);
            if (property == Property::bounded) {
              return unless_at_most(sup(law, [](const Vector& g) { return norm(g); }), self.bound(),
                                    "|g| <= B");
            }
            if (property == Property::bounded_noise) {
              return unless_at_most(sup(law, [&](const Vector& g) { return norm(g - gradient); }),
                                    self.noise_bound(), "|g - grad f(x)| <= w");
            }
            return unless_at_most(norm(E(law) - gradient), 0, "|E g - grad f(x)| <= 0");
          });
    }
  }
}

template <LemmaScalar S>
Law<S, sgd::Vector<S>> GivenOracle<S>::at(const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (is_drawn_ && is_unbounded(x)) {
      return {{anything_like(x)}, {Interval::hull(0, 1)}};
    }
  }
  return law_of<S>([&](sgd::Dice<S>& dice) { return (*this)(x, dice); });
}

template <LemmaScalar S>
S GivenOracle<S>::second_moment(const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (is_drawn_ && is_unbounded(x)) {
      return up_to_square_of(oracle_->bound());
    }
  }
  return E(at(x), [](const Vector& g) { return sq(g); });
}

template <LemmaScalar S>
S GivenOracle<S>::variance(const Vector& x) const {
  if constexpr (is_reported<S>) {
    if (is_drawn_ && is_unbounded(x)) {
      const std::optional<S> B = oracle_->bound();
      const std::optional<S> w = oracle_->noise_bound();
      return up_to_square_of(B && w ? min(*B, *w) : (B ? B : w));
    }
  }
  const Law<S, Vector> law = at(x);
  const Vector centre = E(law);
  return E(law, [&](const Vector& g) { return sq(g - centre); });
}

template <LemmaScalar S>
S GivenOracle<S>::bound() const {
  return supplied(bound_, "B", Property::bounded);
}

template <LemmaScalar S>
S GivenOracle<S>::noise_bound() const {
  return supplied(noise_bound_, "a bound on the noise", Property::bounded_noise);
}

template class GivenOracle<double>;
template class GivenOracle<Interval>;

}  // namespace sgdcheck
