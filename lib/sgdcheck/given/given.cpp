#include "sgdcheck/given/given.hpp"

#include <cmath>

#include "sgd/method.hpp"
#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/root.hpp"
#include "sgdcheck/given/sequences.hpp"

namespace sgdcheck {
namespace {

constexpr int usual_most_dimensions = 8;
constexpr int largest_open_index = 1'000;
constexpr int longest_sampled_horizon = 100'000;
constexpr int longest_exact_horizon = 1'000;
constexpr int longest_usual_horizon = 8;
// An outside optimiser is run anew at each node.
constexpr int most_leaves_for_outside_optimiser = 32;
constexpr int work_to_copy_a_method = 4;

// The depth, up to the usual, of a tree with at most so many leaves.
int depth_within(int leaves, int outcomes) {
  int depth = 1;
  while (depth < longest_usual_horizon && std::pow(std::max(outcomes, 2), depth + 1) <= leaves) {
    ++depth;
  }
  return depth;
}

template <LemmaScalar S>
S number(Name name, const Domain& domain) {
  return noted<S>(name, choose_number<S>(name, domain));
}

template <LemmaScalar S>
sgd::Vector<S> any_minimiser(Name name, const GivenObjective<S>& f, const sgd::Vector<S>& near) {
  Trial& trial = Trial::current();
  if (trial.conditions().relaxation != Relaxation::answers) {
    try {
      return f.function()->nearest_minimiser(near);
    } catch (const sgd::NotKnownExactly&) {
      return f.minimiser();
    }
  }
  // While answers are free, only the declared minimiser is sure to stay one.
  const sgd::Vector<S> declared = f.minimiser();
  for (int j = 0; j < declared.size(); ++j) {
    trial.outcome().implied.push_back(
        {indexed(name, j), Domain::real(), {sgd::to_double(declared[j])}});
  }
  return declared;
}

}  // namespace

template <LemmaScalar S>
S Given<S>::real(Name name) {
  return number<S>(name, Domain::real());
}

template <LemmaScalar S>
S Given<S>::positive(Name name) {
  return number<S>(name, Domain::positive());
}

template <LemmaScalar S>
S Given<S>::positive(Name name, const AtMost<S>& limit) {
  if (!keeps_hypothesis(name, limit.name)) {
    return positive(name);
  }
  if (limit.cap <= 0) {
    Trial::current().discard("the cap on " + name.text() + " is not positive");
  }
  const S share =
      choose_number<S>(member(name, "share"), Domain::bounded(0, 1, Ends::open_low, {1}));
  return noted<S>(name, share * sgd::require_finite("the cap", limit.cap));
}

template <LemmaScalar S>
S Given<S>::nonnegative(Name name) {
  return number<S>(name, Domain::nonnegative());
}

template <LemmaScalar S>
S Given<S>::probability(Name name) {
  return number<S>(name, Domain::share());
}

template <LemmaScalar S>
S Given<S>::between(Name name, const S& low, const S& high) {
  const S share = choose_number<S>(member(name, "share"), Domain::proper_share());
  assume(low < high);
  return noted<S>(name, low + share * (high - low));
}

template <LemmaScalar S>
S Given<S>::root(Name name, const std::function<S(const S&)>& residual) {
  return noted<S>(name, choose_root<S>(name, residual));
}

template <LemmaScalar S>
int Given<S>::index(Name name, int low, int high) {
  return noted<S>(name, Trial::current().choose_size(name, Domain::count(low, high), Measure::index,
                                                     Size::Limit::author));
}

template <LemmaScalar S>
int Given<S>::index(Name name, int low) {
  return noted<S>(name, Trial::current().choose_size(name, Domain::count(low, largest_open_index),
                                                     Measure::index, Size::Limit::engine));
}

template <LemmaScalar S>
int Given<S>::choose_horizon(Name name, const Domain& domain, Size::Limit limit) {
  const int steps = Trial::current().choose_size(name, domain, Measure::horizon, limit);
  // The lemma's own loop over these steps is work that nothing else would count.
  Trial::current().charge(is_exact() ? steps : 0);
  return noted<S>(name, steps);
}

template <LemmaScalar S>
int Given<S>::choose_open_horizon(Name name, int least, int outcomes) {
  sgd::require_count("horizon", least, 0, max_horizon);
  const int most = stepping_.optimiser != nullptr
                       ? depth_within(most_leaves_for_outside_optimiser, outcomes)
                       : longest_exact_horizon;
  // Room to grow, even where the least horizon is a long one.
  const int room = stepping_.optimiser != nullptr ? 0 : std::min(least, max_horizon - least);
  return choose_horizon(
      name,
      Domain::count(least, std::max(least + room, most),
                    std::max(least, depth_within(usual_allowance.leaves, outcomes))),
      Size::Limit::engine);
}

template <LemmaScalar S>
int Given<S>::horizon(Name name, int least) {
  if (is_exact()) {
    return choose_open_horizon(name, least, branching_);
  }
  sgd::require_count("horizon", least, 0, max_horizon);
  return choose_horizon(name, Domain::count(least, std::max(least, longest_sampled_horizon)),
                        Size::Limit::engine);
}

template <LemmaScalar S>
int Given<S>::horizon(Name name, int least, int most) {
  sgd::require_count("horizon", least, 0, max_horizon);
  sgd::require_count("horizon", most, least, max_horizon);
  return choose_horizon(name, Domain::count(least, most), Size::Limit::author);
}

template <LemmaScalar S>
int Given<S>::depth(Name name, int outcomes) {
  return choose_open_horizon(name, 1, outcomes);
}

template <LemmaScalar S>
std::vector<S> Given<S>::draw_sequence(Name name, int length,
                                       const Hypotheses<SequenceRules>& stated) {
  Domain terms = Domain::real();
  for (const SequenceRules* rules : stated.kept_for(name)) {
    const Domain own = rules->terms();
    terms = own.low >= terms.low && own.high <= terms.high ? own : terms;
  }
  DrawnSequence<S> drawn = choose_sequence<S>(name, length, terms);
  note_fact<S>([&] { return name.text() + " = " + drawn.wording; });
  return std::move(drawn.terms);
}

template <LemmaScalar S>
int Given<S>::choose_dimension(int least, int most, Size::Limit limit) {
  Trial& trial = Trial::current();
  if (least == most) {
    trial.cover(dimension_name, least, Measure::dimension);
    dimension_ = least;
  } else {
    const Domain domain = Domain::count(
        least, std::clamp(trial.conditions().most_dimensions, least, most), usual_most_dimensions);
    dimension_ = trial.choose_size(dimension_name, domain, Measure::dimension, limit);
  }
  trial.outcome().dimension = dimension_;
  return noted<S>("d", dimension_);
}

template <LemmaScalar S>
int Given<S>::dimension(int least, int most) {
  sgd::require_count("dimension", least, 1, sgd::max_dimension);
  sgd::require_count("dimension", most, least, sgd::max_dimension);
  return dimension_ == 0
             ? choose_dimension(least, most, Size::Limit::author)
             : sgd::require_count("the dimension already in use", dimension_, least, most);
}

template <LemmaScalar S>
int Given<S>::dimension() {
  return dimension_ == 0 ? choose_dimension(1, sgd::max_dimension, Size::Limit::engine)
                         : dimension_;
}

template <LemmaScalar S>
sgd::Vector<S> Given<S>::point(Name name) {
  return noted<S>(name, choose_vector<S>(name, dimension()));
}

template <LemmaScalar S>
std::vector<sgd::Vector<S>> Given<S>::points(Name name, int count) {
  std::vector<Vector> all;
  all.reserve(require_sequence_length("length of a sequence", count));
  for (int i = 0; i < count; ++i) {
    all.push_back(choose_vector<S>(indexed(name, i), dimension()));
  }
  return noted<S>(name, std::move(all));
}

template <LemmaScalar S>
sgd::Vector<S> Given<S>::simplex_point(Name name) {
  const Vector odds = choose_vector<S>(name, dimension(), Domain::positive());
  return noted<S>(name, odds / sum(odds));
}

template <LemmaScalar S>
sgd::Matrix<S> Given<S>::matrix(Name name) {
  const int d = dimension();
  rows_of_matrices_ = rows_of_matrices_ == 0 ? choose_rows_of(d) : rows_of_matrices_;
  const auto shape = sgd::Matrix<S>::zero(rows_of_matrices_, d / rows_of_matrices_);
  return noted<S>(name, shaped_like(shape, choose_vector<S>(name, d)));
}

template <LemmaScalar S>
MarkovSampler<S> Given<S>::markov_sampler(Name name, const GivenObjective<S>& f) {
  f.cover_components();
  MarkovChain<S> chain = markov_chain(name, f.components(), doubly_stochastic);
  const Name start = member(name, "start");
  return {&f, std::move(chain), noted<S>(start, choose_count(start, 0, f.components() - 1))};
}

template <LemmaScalar S>
MirrorMap<S> Given<S>::mirror_map(Name name) {
  return MirrorMap<S>::draw(name, 0);
}

template <LemmaScalar S>
MirrorMap<S> Given<S>::mirror_map(Name name,
                                  Hypothesis<vocabulary::StronglyConvex> /*hypothesis*/) {
  return MirrorMap<S>::draw(name, keeps_hypothesis(name, strongly_convex.name) ? 1 : 0);
}

template <LemmaScalar S>
Delays Given<S>::delays(Name name, int most) {
  Delays drawn = Delays::draw(name, most);
  note_fact<S>([&] { return name.text() + "(t) = " + drawn.text(); });
  return drawn;
}

template <LemmaScalar S>
sgd::Vector<S> Given<S>::minimiser(Name name, const GivenObjective<S>& f) {
  const Vector near = choose_vector<S>(name, dimension());
  if (!Trial::current().keeps(name, "minimiser")) {
    return noted<S>(name, near);
  }
  const Vector point = any_minimiser(name, f, near);
  if constexpr (is_reported<S>) {
    Trial::current().add_checker(member(name, "minimiser"), [=] {
      return unless_at_most(f(point), f.minimum(), "f(x*) <= f*");
    });
  }
  return noted<S>(name, point);
}

template <LemmaScalar S>
Steps<S> Given<S>::steps(Name name, const sgd::Schedule<S>& schedule) {
  Steps<S> fixed(schedule);
  note_fact<S>([&] { return std::string(name) + " = " + fixed.text(); });
  return fixed;
}

template <LemmaScalar S>
Process<S, sgd::Vector<S>, int> Given<S>::random_points(Name name) {
  branching_ = std::max(branching_, 2);
  return draw_vector_process<S>(name, dimension());
}

template <LemmaScalar S>
Run<S> Given<S>::run(const GivenOracle<S>& oracle, const Steps<S>& steps, const Vector& x0) {
  return {{x0, Vector::zero(x0.size())},
          on_lanes([oracle, steps](auto& state, auto n, auto& dice) {
            state.memory = oracle(state.value, dice);
            state.value = sgd::step(state.value, steps(n), state.memory);
          }),
          "X"};
}

template <LemmaScalar S>
Steps<S> Given<S>::draw_steps(Name name, const StepsHypotheses& stated,
                              const std::optional<S>& cap) {
  if (stepping_.optimiser == nullptr) {
    return Steps<S>::draw(name, stated, cap);
  }
  if (stated.has(square_summable)) {
    Trial::current().discard(
        "an outside optimiser takes a constant step, which is not square_summable");
  }
  return Steps<S>(sgd::Schedule<S>::constant(cap ? positive(name, {*cap}) : positive(name)));
}

template <LemmaScalar S>
ConvexSet<S> Given<S>::convex_set(Name name, const Vector& inside) {
  return ConvexSet<S>::draw(name, inside,
                            stepping_.optimiser != nullptr ? Extent::whole_space : Extent::any);
}

template <LemmaScalar S>
ConvexSet<S> Given<S>::convex_set(Name name, const Vector& inside,
                                  Hypothesis<vocabulary::Bounded> /*hypothesis*/) {
  if (stepping_.optimiser != nullptr) {
    Trial::current().discard("an outside optimiser takes no constraint");
  }
  return ConvexSet<S>::draw(name, inside, Extent::bounded);
}

template <LemmaScalar S>
Composite<S> Given<S>::composite(const GivenObjective<S>& f, Name name) {
  if (stepping_.optimiser != nullptr) {
    return Composite<S>::with_l1(
        f, stepping_.optimiser->methods().has(Method::l1_proximal) ? nonnegative("l1") : S(0));
  }
  const Stated<S> stated(convex, proximable);
  return Composite<S>::with_any(f, GivenObjective<S>::draw(name, dimension(), stated));
}

template <LemmaScalar S>
std::vector<sgd::Vector<S>> Given<S>::iterates(const GivenObjective<S>& f, const Pace<S>& pace,
                                               const Vector& x0, int T,
                                               const Proximal<S>& proximal) {
  Stepper<S> stepper(stepping_, pace, proximal, x0);
  std::vector<Vector> x{x0};
  x.reserve(require_sequence_length("horizon", T) + 1);
  const auto rule = [&](const Vector& /*at*/, const S& size, const Vector& g) {
    return x.emplace_back(stepper.advance(g, size));
  };
  sgd::optimise(
      rule, [&](const Vector& at) { return f.gradient(at); },
      [&](int n) { return stepper.size(n); }, x0, T);
  if (stepping_.optimiser != nullptr) {
    note("the optimiser's iterates", x);
  } else {
    show_value("x", x);
  }
  return x;
}

template <LemmaScalar S>
Paths<S> Given<S>::paths(const Gradients<S>& gradients, const Pace<S>& pace, const Vector& x0,
                         int T, const Proximal<S>& proximal) {
  return paths(
      [draw = gradients, stepper = Stepper<S>(stepping_, pace, proximal, x0)](
          const Vector& x, int n, sgd::Dice<S>& dice) mutable {
        return stepper.advance(draw(x, dice), stepper.size(n));
      },
      x0, T);
}

template <LemmaScalar S>
Paths<S> Given<S>::paths(const NextPoint<S>& next, const Vector& x0, int T) {
  const auto update = [](auto& state, int n, sgd::Dice<S>& dice) {
    Trial::current().charge(work_to_copy_a_method);
    state.value = state.memory(state.value, n, dice);
  };
  return tree(Process<S, Vector, NextPoint<S>>{{x0, next}, update, "x"}, T);
}

template <LemmaScalar S>
void Given<S>::assume(bool condition) {
  if (is_reported<S> && Trial::current().is_on_sampled_path) {
    Undecided::raise();
  }
  if (!condition) {
    Trial::current().outcome().fails_assumption = true;
    Trial::current().discard();
  }
}

template <LemmaScalar S>
void Given<S>::assume(Name hypothesis, bool condition) {
  if (keeps(hypothesis)) {
    Trial::current().outcome().unmet = condition ? "" : std::string_view(hypothesis);
    assume(condition);
  }
}

template <LemmaScalar S>
bool Given<S>::keeps(Name hypothesis) {
  return Trial::current().keeps(hypothesis);
}

template <LemmaScalar S>
bool Given<S>::is_exact() {
  return Trial::current().conditions().regime == Regime::exact;
}

template <LemmaScalar S>
void Given<S>::note(std::string fact) {
  note_fact<S>([&] { return std::move(fact); });
}

template <LemmaScalar S>
GivenOracle<S> Given<S>::counted(GivenOracle<S> oracle) {
  branching_ = std::max(branching_, oracle.branching());
  return oracle;
}

template <LemmaScalar S>
std::vector<GivenOracle<S>> Given<S>::counted(std::vector<GivenOracle<S>> oracles) {
  long outcomes = 1;
  for (const GivenOracle<S>& oracle : oracles) {
    outcomes = std::min<long>(outcomes * oracle.branching(), max_tree_nodes);
  }
  branching_ = std::max(branching_, static_cast<int>(outcomes));
  return oracles;
}

template class Given<double>;
template class Given<Interval>;

}  // namespace sgdcheck
