#include "sgdcheck/given/oracle.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/limited_noise.hpp"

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
S declared_constant(Name name, const DrawnOracle<S>& drawn, const OracleRules& rules) {
  std::optional<S> value = drawn.constants.find(rules.name);
  if (const auto derive = rules.in<S>().constant; !value && derive != nullptr) {
    value = derive(*drawn.oracle);
  }
  if (!value) {
    throw std::invalid_argument(fmt::format("{} is said to be {} but declares no {}", name.text(),
                                            rules.name, rules.symbol));
  }
  return *value;
}

// The objective behind a compressor, or behind noise alone.
constexpr std::string_view unnamed = "@";

template <LemmaScalar S>
OracleHypotheses kept_of(Name name, const GivenObjective<S>& f, const OracleHypotheses& stated) {
  for (const OracleRules* rules : stated) {
    if (!rules->needs.empty() && f.stated().find(rules->needs) == nullptr) {
      throw std::invalid_argument(
          fmt::format("{} cannot be {} everywhere unless {} is {}{}{}", name.text(), rules->name,
                      f.name().text(), rules->needs, rules->alternative.empty() ? "" : "; see ",
                      rules->alternative));
    }
  }
  return stated.kept_for(name).filtered([&](const OracleRules& rules) {
    return rules.needs.empty() || f.kept().find(rules.needs) != nullptr;
  });
}

template <LemmaScalar S>
Known<S> known_from(const Arguments<S>& arguments, const GivenObjective<S>& f) {
  return {arguments.constant.value_or(0),
          f.function()->constants().minimum,
          {},
          {},
          arguments.parameters,
          arguments.bound_at};
}

// With its constant, which is drawn unless the lemma fixed it.
template <LemmaScalar S>
KnownLimit<S> choose_limit(Name name, const GivenObjective<S>& f, const OracleRules& rules,
                           const Arguments<S>& arguments) {
  KnownLimit<S> limit{&rules, known_from(arguments, f)};
  const auto find_least = rules.in<S>().least_constant;
  const std::optional<S> least =
      find_least == nullptr ? S(0) : find_least(f.function()->constants(), limit.known);
  if (arguments.constant) {
    sgd::require_nonnegative(rules.symbol, *arguments.constant);
  } else if (!rules.symbol.empty() && least) {
    limit.known.constant =
        *least + choose_number<S>(member(name, rules.name),
                                  find_least == nullptr ? rules.range() : Domain::nonnegative());
  }
  if (!least || sgd::surely_less(limit.known.constant, *least)) {
    Trial::current().discard(fmt::format("the gradient itself breaks the bound of {}", rules.name));
  }
  return limit;
}

// Such a bound may use the lemma's variables, so the oracle must not be asked once that has ended.
template <LemmaScalar S>
bool has_bound_of_lemma(const OracleHypotheses& kept, const ArgumentList<S>& arguments) {
  return std::ranges::any_of(
      kept, [&](const OracleRules* rules) { return bool(arguments.of(rules->name).bound_at); });
}

// A noise that is scaled at each point is easier to read from its laws there.
void note_laws(Name name, const GivenOracle<Interval>& g, const Visits<Interval>& visits) {
  constexpr std::size_t most_points = 2;
  constexpr int most_outcomes = 3;
  Trial::current().add_closing_note([=] {
    std::vector<std::string>& facts = Trial::current().outcome().account.facts;
    const std::string start = name.text() + " = ";
    const auto fact =
        std::ranges::find_if(facts, [&](const std::string& one) { return one.starts_with(start); });
    const auto points = visits.points();
    if (fact == facts.end() || points.empty() || points.size() > most_points ||
        g.branching() > most_outcomes || fact->find("no noise") != std::string::npos ||
        Trial::current().is_sampling()) {
      return;
    }
    std::string text;
    for (const sgd::Vector<Interval>& x : points) {
      const auto law = g.at(x);
      text += fmt::format(
          "{}{}({}) = {}{}", text.empty() ? "" : "; ", name.text(), show(x), show(law.values),
          law.values.size() == 1 ? "" : " with probabilities " + show(law.probabilities));
    }
    *fact = text;
    std::erase_if(facts, [](const std::string& one) { return one.starts_with("at x = "); });
  });
}

// A mean square at a point of which nothing is known.
Interval up_to_square_of(const std::optional<Interval>& bound) {
  return bound ? Interval::hull(0, sq(*bound)) : sq(Interval::anything());
}

}  // namespace

template <LemmaScalar S>
GivenOracle<S>::GivenOracle(const GivenOracle&) = default;
template <LemmaScalar S>
GivenOracle<S>::GivenOracle(GivenOracle&&) noexcept = default;
template <LemmaScalar S>
GivenOracle<S>& GivenOracle<S>::operator=(const GivenOracle&) = default;
template <LemmaScalar S>
GivenOracle<S>& GivenOracle<S>::operator=(GivenOracle&&) noexcept = default;
template <LemmaScalar S>
GivenOracle<S>::~GivenOracle() = default;

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::draw(Name name, const GivenObjective<S>& f,
                                    const StatedOfOracle<S>& stated) {
  return draw(name, f, stated, kept_of(name, f, stated.hypotheses));
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::draw(Name name, const GivenObjective<S>& f,
                                    const StatedOfOracle<S>& stated, const OracleHypotheses& kept) {
  const OracleHypotheses others =
      kept.filtered([](const OracleRules& rules) { return !rules.limit; });
  const bool is_limited = others.size() < kept.size();
  DrawnOracle<S> drawn = draw_oracle(name, f, others, is_limited);
  if (is_limited) {
    std::vector<KnownLimit<S>> limits;
    for (const OracleRules* rules : kept) {
      if (rules->limit) {
        limits.push_back(choose_limit(name, f, *rules, stated.arguments.of(rules->name)));
        drawn.constants.entries.emplace_back(rules->name, limits.back().known.constant);
      }
    }
    drawn = within_limits(name, f, std::move(drawn), std::move(limits), others);
  }
  note_fact<S>([&] { return std::string(name) + " = " + drawn.wording; });

  GivenOracle result = with_constants(name, f, drawn, stated, kept);
  result.is_drawn_ = true;
  if constexpr (is_reported<S>) {
    if (is_limited && !has_bound_of_lemma(kept, stated.arguments)) {
      note_laws(name, result, result.asked_);
    }
  }
  return result;
}

template <LemmaScalar S>
std::vector<GivenOracle<S>> GivenOracle<S>::draw_each(Name name, const GivenObjective<S>& f,
                                                      StatedOfOracle<S> stated) {
  for (const OracleRules* rules : stated.hypotheses) {
    if (!rules->limit && !rules->symbol.empty()) {
      throw std::invalid_argument(fmt::format(
          "the oracles of the components cannot share the constant of {}; use error_at_most",
          rules->name));
    }
  }
  f.cover_components();
  const OracleHypotheses kept = kept_of(name, f, stated.hypotheses);
  std::vector<GivenOracle> all;
  all.reserve(f.components());
  for (int i = 0; i < f.components(); ++i) {
    all.push_back(draw(indexed(name, i), f.component(i), stated, kept));
    for (const auto& [hypothesis, value] : all[0].constants_.entries) {
      stated.arguments.fix(hypothesis, value);
    }
  }
  return all;
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::draw_estimate(Name name, int dimension, int weight,
                                             const StatedOfOracle<S>& stated) {
  std::vector<std::string>& facts = Trial::current().outcome().account.facts;
  const std::size_t first = facts.size();
  GivenOracle result =
      draw(name, GivenObjective<S>::half_square(unnamed, dimension, weight), stated);
  if (first < facts.size()) {
    boost::replace_all(facts[first], fmt::format("grad {}", unnamed), weight == 0 ? "0" : "x");
  }
  return result;
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::adopt(Name name, const GivenObjective<S>& f,
                                     const sgd::OraclePtr<S>& oracle,
                                     const StatedOfOracle<S>& stated) {
  const auto law = GivenOracle(oracle).at(Vector::zero(f.function()->dimension()));
  if (has_bound_of_lemma(stated.hypotheses, stated.arguments)) {
    throw std::invalid_argument(
        "a bound that is a function cannot be checked on your own oracle; state it with ASSUME");
  }
  return with_constants(name, f, {oracle, static_cast<int>(law.values.size()), {}}, stated,
                        stated.hypotheses);
}

template <LemmaScalar S>
S GivenOracle<S>::with_symbol(std::string_view symbol, std::string_view usual) const {
  const std::string_view hypothesis = stated_.supplier_of(symbol, usual);
  return supplied(constants_.find(hypothesis), symbol, hypothesis);
}

template <LemmaScalar S>
S GivenOracle<S>::supplied(const std::optional<S>& constant, std::string_view what,
                           std::string_view hypothesis) {
  if (!constant) {
    throw std::invalid_argument(fmt::format(
        "no hypothesis supplies {}: give the oracle the hypothesis `{}`", what, hypothesis));
  }
  return *constant;
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::with_constants(Name name, const GivenObjective<S>& f,
                                              const DrawnOracle<S>& drawn,
                                              const StatedOfOracle<S>& stated,
                                              const OracleHypotheses& kept) {
  GivenOracle result(drawn.oracle);
  result.stated_ = stated.hypotheses;
  result.visits_ = f.visits();
  result.branching_ = std::max(drawn.outcomes, 1);
  for (const OracleRules* rules : stated.hypotheses) {
    if (const std::optional<S>& fixed = stated.arguments.of(rules->name).constant) {
      result.constants_.entries.emplace_back(rules->name, *fixed);
    } else if (!rules->symbol.empty()) {
      const S value =
          kept.find(rules->name) != nullptr
              ? declared_constant(name, drawn, *rules)
              : choose_number<S>(member(name, rules->limit ? rules->name : rules->symbol),
                                 rules->range());
      result.constants_.entries.emplace_back(rules->name, noted<S>(rules->symbol, value));
    }
  }
  result.noise_bound_ = result.constants_.find(bounded_noise.name);
  if (!result.noise_bound_ && stated.hypotheses.has(bounded)) {
    result.noise_bound_ = kept.has(bounded) ? drawn.oracle->noise_bound() : 2 * result.bound();
  }
  // No checker can list a continuum.
  if (drawn.outcomes > 0 && !has_bound_of_lemma(kept, stated.arguments)) {
    result.add_checkers(name, f, kept, stated.arguments);
  }
  return result;
}

template <LemmaScalar S>
GivenOracle<S> GivenOracle<S>::draw_sampler(Name name, const GivenObjective<S>& f,
                                            int largest_batch, const OracleHypotheses& stated) {
  const OracleHypotheses kept = stated.kept_for(name);
  f.cover_components();
  const Batch batch = choose_batch(name, f.components(), largest_batch);
  GivenOracle result(share(sgd::MinibatchOracle<S>(f.function(), batch.size, batch.replacement)));
  result.visits_ = f.visits();
  result.batch_ = batch;
  result.is_drawn_ = true;
  result.branching_ = count_batches(f.components(), batch);
  std::string law = "uniform";
  if (!kept.has(uniform)) {
    const auto odds = choose_numbers<S>(member(name, "odds"), f.components(), Domain::positive());
    result.oracle_ = sgd::share(LopsidedSampler<S>(f.function(), odds));
    result.branching_ = f.components();
    law = worded<S>([&] { return "all equal to one drawn with odds " + show(odds); });
  }
  note_fact<S>([&] {
    const bool with = batch.replacement == sgd::Replacement::with;
    return fmt::format("{} = {} of {} components{}, {}", name.text(), batch.size, f.components(),
                       batch.size == 1 ? "" : (with ? " with replacement" : " without replacement"),
                       law);
  });
  result.add_checkers(name, f, kept, {});
  return result;
}

template <LemmaScalar S>
void GivenOracle<S>::add_checkers(Name name, const GivenObjective<S>& f,
                                  const OracleHypotheses& kept,
                                  const ArgumentList<S>& arguments) const {
  if constexpr (is_reported<S>) {
    for (const OracleRules* rules : kept) {
      KnownLimit<S> limit{rules, known_from(arguments.of(rules->name), f)};
      limit.known.constant = constants_.find(rules->name).value_or(0);
      for (const OracleRules* other : kept) {
        limit.known.kept.emplace_back(other->name, constants_.find(other->name).value_or(0));
      }
      Trial::current().add_checker(member(name, rules->name), [self = *this, f, rules, limit] {
        return first_complaint(self.visits_, [&](const Vector& x) {
          const Answer<S> here{x, f(x), f.gradient(x)};
          Law<S, Vector> law = self.at(x);
          for (Vector& g : law.values) {
            g = rules->limit ? g - here.gradient : g;
          }
          const auto [small, large] =
              rules->limit ? sides_of(limit, law, here) : rules->on_law(law, here, limit.known);
          return unless_at_most(small, large, rules->formula);
        });
      });
    }
  }
}

template <LemmaScalar S>
sgd::Vector<S> GivenOracle<S>::operator()(const Vector& x) const {
  if (!stated_.has(deterministic) && branching_ > 1) {
    throw std::invalid_argument(
        "a random oracle needs dice, as in g(x, dice); or give it the hypothesis `deterministic`");
  }
  return at(x).values[0];
}

template <LemmaScalar S>
Law<S, sgd::Matrix<S>> GivenOracle<S>::at(const sgd::Matrix<S>& X) const {
  const Law<S, Vector> law = at(flat(X));
  Law<S, sgd::Matrix<S>> shaped{{}, law.probabilities};
  for (const Vector& g : law) {
    shaped.values.push_back(shaped_like(X, g));
  }
  return shaped;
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
  return variance_of(at(x));
}

template <LemmaScalar S>
S GivenOracle<S>::bound() const {
  return with_symbol(bounded.symbol, bounded.name);
}

template <LemmaScalar S>
S GivenOracle<S>::sigma() const {
  return with_symbol(bounded_variance.symbol, bounded_variance.name);
}

template <LemmaScalar S>
S GivenOracle<S>::delta() const {
  return with_symbol(contractive.symbol, contractive.name);
}

template <LemmaScalar S>
S GivenOracle<S>::omega() const {
  return with_symbol(relative_variance.symbol, relative_variance.name);
}

template <LemmaScalar S>
S GivenOracle<S>::noise_bound() const {
  return supplied(noise_bound_, "a bound on the noise", bounded_noise.name);
}

template class GivenOracle<double>;
template class GivenOracle<Interval>;

}  // namespace sgdcheck
