#include "sgdcheck/given/steps.hpp"

#include "sgdcheck/given/checker.hpp"
#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/hypotheses.hpp"
#include "sgdcheck/given/sequences.hpp"

namespace sgdcheck {
namespace {

constexpr int most_first_terms = 400;
constexpr int usual_most_first_terms = 8;
// Paths ask for the same terms again and again; a lemma about one late step should not fill a
// table.
constexpr int reads_before_table = 64;
constexpr int longest_table = 1 << 20;

// The exponents for which a / (n + b)^p meets the hypotheses.
Domain exponents(const StepsHypotheses& kept) {
  const double high = kept.has(divergent) ? 1 : 3;
  return kept.has(square_summable) ? Domain::bounded(0.5, high, Ends::open_low, {1})
                                   : Domain::bounded(0, high, Ends::closed, {1});
}

template <LemmaScalar S>
sgd::Schedule<S> choose_schedule(Name name, const StepsHypotheses& kept,
                                 const std::optional<S>& cap) {
  const bool decays = choose_option<bool>(
      member(name, "kind"), {{"constant", false, !kept.has(square_summable)}, {"power", true}});
  const S first = cap ? *cap * choose_number<S>(member(name, "share"),
                                                Domain::bounded(0, 1, Ends::open_low, {1}))
                      : choose_number<S>(member(name, "a"), Domain::positive());
  if (!decays) {
    return sgd::Schedule<S>::constant(first);
  }
  const S b = choose_number<S>(member(name, "b"), Domain::positive());
  const S p = choose_number<S>(member(name, "p"), exponents(kept));
  return sgd::Schedule<S>::power(cap ? first * pow(b, p) : first, b, p);
}

// The partial sums of c / n^s, whose total is given if it is finite.
template <LemmaScalar S>
Asymptotic<S> partial_sums(const S& total, const S& c, const S& s) {
  if (sgd::is_finite(total)) {
    return total;
  }
  return s == 1 ? Asymptotic<S>(c, 0, 1) : Asymptotic<S>(c / (1 - s), 1 - s, 0);
}

}  // namespace

template <LemmaScalar S>
struct Steps<S>::Data {
  sgd::Schedule<S> schedule;
  std::vector<S> first_terms;
  std::vector<S> table{};
  int reads = 0;
};

template <LemmaScalar S>
Steps<S>::Steps(const sgd::Schedule<S>& schedule, std::vector<S> first_terms)
    : data_(std::make_shared<Data>(schedule, std::move(first_terms))) {}

template <LemmaScalar S>
Steps<S> Steps<S>::draw(Name name, const StepsHypotheses& stated, const std::optional<S>& cap) {
  const bool is_capped = cap && keeps_hypothesis(name, AtMost<S>::name);
  const StepsHypotheses kept = stated.kept_for(name);
  std::optional<S> ceiling;
  if (is_capped) {
    if (*cap <= 0) {
      Trial::current().discard("the cap on the steps is not positive");
    }
    ceiling = sgd::require_finite("the cap on the steps", *cap);
  }
  const sgd::Schedule<S> schedule = choose_schedule(name, kept, ceiling);
  const bool is_signed = !kept.has(nonnegative);
  const Domain free = is_signed ? Domain::real() : Domain::nonnegative();
  const Domain capped = Domain::bounded(is_signed ? -4 : 0, 1, Ends::closed, {1});
  const int count = choose_count(member(name, "free"), 0, most_first_terms, usual_most_first_terms);
  auto [terms, wording] = choose_sequence<S>(name, count, ceiling ? capped : free);
  for (S& term : terms) {
    term *= ceiling.value_or(1);
  }
  if (ceiling && count > 0) {
    wording = worded<S>([&] {
      return count <= usual_most_first_terms ? show(terms) : show(*ceiling) + " times " + wording;
    });
  }
  Steps steps(schedule, std::move(terms));
  if constexpr (is_reported<S>) {
    note_fact<S>([&] {
      return name.text() + " = " + (count == 0 ? "" : wording + ", then ") + steps.text();
    });
    if (ceiling) {
      Trial::current().add_checker(member(name, AtMost<S>::name), [=] {
        return steps.first_complaint(
            [&](const S& step) { return unless_at_most(step, *ceiling, "step <= cap"); });
      });
    }
    for (const StepsRules* rules : kept) {
      Trial::current().add_checker(member(name, rules->name), [=] { return rules->check(steps); });
    }
  }
  return steps;
}

template <LemmaScalar S>
S Steps<S>::operator()(int n) const {
  Data& data = *data_;
  if (sgd::require_count("n", n, 0) < std::ssize(data.first_terms)) {
    return data.first_terms[n];
  }
  if (n < std::ssize(data.table)) {
    return data.table[n];
  }
  if (n >= longest_table || (n > std::ssize(data.table) && ++data.reads < reads_before_table)) {
    return data.schedule(n);
  }
  // Paths pay for their steps. Which of them fills a table depends on how they are shared out.
  if (Trial::running() != nullptr &&
      Trial::current().conditions().sampling.mode == Sampling::Mode::size_only) {
    Trial::current().charge(n + 1 - std::ssize(data.table));
  }
  while (n >= std::ssize(data.table)) {
    data.table.push_back(data.schedule(static_cast<int>(data.table.size())));
  }
  return data.table[n];
}

// Lanes share each step, so they need no table.
template <LemmaScalar S>
Lanes Steps<S>::operator()(Now /*n*/) const
  requires std::same_as<S, double>
{
  return Recording::current().of_time(data_.get(), [data = data_](int n) {
    if (n < std::ssize(data->first_terms)) {
      return data->first_terms[n];
    }
    return n < std::ssize(data->table) ? data->table[n] : data->schedule(n);
  });
}

template <LemmaScalar S>
int Steps<S>::past_first_terms(int n) const {
  return max(sgd::require_count("n", n, 0), static_cast<int>(data_->first_terms.size()));
}

template <LemmaScalar S>
S Steps<S>::first_terms(int from, int to, int power) const {
  S total = 0;
  for (int n = sgd::require_count("from", from, 0, to);
       n < to && n < std::ssize(data_->first_terms); ++n) {
    total += power == 1 ? data_->first_terms[n] : sq(data_->first_terms[n]);
  }
  // A sum of the schedule costs up to several dozen powers.
  charge_any_trial(std::min(to - from, 20) + std::ssize(data_->first_terms) / 32);
  return total;
}

template <LemmaScalar S>
S Steps<S>::sum(int from, int to) const {
  const S head = first_terms(from, to, 1);
  return head + data_->schedule.sum(past_first_terms(from), past_first_terms(to));
}

template <LemmaScalar S>
S Steps<S>::squares(int from, int to) const {
  const S head = first_terms(from, to, 2);
  return head + data_->schedule.squares(past_first_terms(from), past_first_terms(to));
}

template <LemmaScalar S>
S Steps<S>::sum_from(int from) const {
  return first_terms(from, sgd::no_limit, 1) + data_->schedule.sum_from(past_first_terms(from));
}

template <LemmaScalar S>
S Steps<S>::squares_from(int from) const {
  return first_terms(from, sgd::no_limit, 2) + data_->schedule.squares_from(past_first_terms(from));
}

template <LemmaScalar S>
Asymptotic<S> Steps<S>::sum(int from, Large /*to*/) const {
  return partial_sums<S>(sum_from(from), data_->schedule.a(), data_->schedule.p());
}

template <LemmaScalar S>
Asymptotic<S> Steps<S>::squares(int from, Large /*to*/) const {
  const sgd::Schedule<S>& schedule = data_->schedule;
  return partial_sums<S>(squares_from(from), schedule.a() * schedule.a(), 2 * schedule.p());
}

template <LemmaScalar S>
Asymptotic<S> Steps<S>::squares_from(Large /*from*/) const {
  const sgd::Schedule<S>& schedule = data_->schedule;
  if (const S total = squares_from(0); !sgd::is_finite(total)) {
    return total;
  }
  return {schedule.a() * schedule.a() / (2 * schedule.p() - 1), 1 - 2 * schedule.p(), 0};
}

template <LemmaScalar S>
std::string Steps<S>::first_complaint(const std::function<std::string(const S&)>& check) const {
  std::string problem;
  for (int n = 0; problem.empty() && n <= std::ssize(data_->first_terms); ++n) {
    problem = check((*this)(n));
  }
  return problem;
}

template <LemmaScalar S>
std::string Steps<S>::text() const {
  const sgd::Schedule<S>& schedule = data_->schedule;
  std::string formula = show(schedule.a());
  if (schedule.p() != 0) {
    formula = grouped(schedule.a()) + "/(n + " + show(schedule.b()) + ")" +
              (schedule.p() == 1 ? "" : "^" + grouped(schedule.p()));
  }
  return formula;
}

template class Steps<double>;
template class Steps<Interval>;

}  // namespace sgdcheck
