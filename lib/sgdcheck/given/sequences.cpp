#include "sgdcheck/given/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/trial/facts.hpp"

namespace sgdcheck {
namespace {

enum class Pattern { listed, periodic, power_law, geometric, spike };

constexpr int longest_period = 16;
constexpr int usual_longest_period = 5;

template <LemmaScalar S>
DrawnSequence<S> periodic(Name name, int length, const Domain& values) {
  const int period = choose_count(member(name, "period"), 1, longest_period, usual_longest_period);
  std::vector<S> terms = choose_numbers<S>(name, std::min(period, length), values);
  std::string wording =
      worded<S>([&] { return fmt::format("({}) repeated to {} terms", show(terms), length); });
  terms.reserve(length);
  while (std::ssize(terms) < length) {
    terms.push_back(terms[terms.size() - period]);
  }
  return {std::move(terms), std::move(wording)};
}

template <LemmaScalar S>
DrawnSequence<S> spike(Name name, int length, const Domain& values) {
  const std::vector<S> usual_and_odd = choose_numbers<S>(name, 2, values);
  const int offset = choose_count(member(name, "offset"), 0, length - 1);
  const bool from_end =
      choose_option<bool>(member(name, "from"), {{"start", false}, {"end", true}});
  const int place = from_end ? length - 1 - offset : offset;
  std::vector<S> terms(length, usual_and_odd[0]);
  terms[place] = usual_and_odd[1];
  return {std::move(terms), worded<S>([&] {
            return fmt::format("{} terms of {}, but {} at index {}", length, show(usual_and_odd[0]),
                               show(usual_and_odd[1]), place);
          })};
}

template <LemmaScalar S>
DrawnSequence<S> monotone(Name name, int length, const Domain& values, Pattern pattern) {
  const S largest = choose_number<S>(indexed(name, 0), values);
  DrawnSequence<S> drawn{{largest}, {}};
  drawn.terms.reserve(length);
  if (pattern == Pattern::power_law) {
    const S p = choose_number<S>(member(name, "decay"), Domain::bounded(0, 2, Ends::closed, {1}));
    for (int n = 1; n < length; ++n) {
      drawn.terms.push_back(largest / pow(S(n + 1), p));
    }
    drawn.wording =
        worded<S>([&] { return fmt::format("{}/(n + 1)^{}", grouped(largest), grouped(p)); });
  } else {
    // The whole fall is the choice, so that no length can make a term underflow.
    const S fall = 1 + choose_number<S>(member(name, "fall"), Domain::positive());
    const S ratio = pow(fall, S(-1) / (length - 1));
    while (std::ssize(drawn.terms) < length) {
      drawn.terms.push_back(drawn.terms.back() * ratio);
    }
    drawn.wording = worded<S>(
        [&] { return fmt::format("{}/{}^(n/{})", grouped(largest), grouped(fall), length - 1); });
  }
  const bool rises =
      choose_option<bool>(member(name, "order"), {{"falling", false}, {"rising", true}});
  if (rises) {
    std::ranges::reverse(drawn.terms);
  }
  drawn.wording += worded<S>([&] {
    return fmt::format(" for n = {} to {}", rises ? length - 1 : 0, rises ? 0 : length - 1);
  });
  return drawn;
}

}  // namespace

template <LemmaScalar S>
DrawnSequence<S> choose_sequence(Name name, int length, const Domain& values) {
  require_sequence_length("length of a sequence", length);
  const Pattern pattern = length <= 2 ? Pattern::listed
                                      : choose_option<Pattern>(member(name, "pattern"),
                                                               {{"listed", Pattern::listed},
                                                                {"periodic", Pattern::periodic},
                                                                {"power law", Pattern::power_law},
                                                                {"spike", Pattern::spike},
                                                                {"geometric", Pattern::geometric}});
  Trial::current().charge(length / 8);
  switch (pattern) {
    case Pattern::listed: {
      std::vector<S> terms = choose_numbers<S>(name, length, values);
      std::string wording = worded<S>([&] { return show(terms); });
      return {std::move(terms), std::move(wording)};
    }
    case Pattern::periodic:
      return periodic<S>(name, length, values);
    case Pattern::spike:
      return spike<S>(name, length, values);
    default:
      return monotone<S>(name, length, values, pattern);
  }
}

template DrawnSequence<double> choose_sequence(Name, int, const Domain&);
template DrawnSequence<Interval> choose_sequence(Name, int, const Domain&);

}  // namespace sgdcheck
