// Reads typed values from the current record. Generators are written with these.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "sgd/vector.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

// Declares a hypothesis of an object. False if --drop named it.
inline bool keeps_hypothesis(Name subject, std::string_view hypothesis) {
  return Trial::current().keeps(subject, hypothesis);
}

template <LemmaScalar S>
S choose_number(Name name, const Domain& domain) {
  return Trial::current().choose(name, domain).value.template as<S>();
}

inline int choose_count(Name name, int low, int high, int usual_high = sgd::no_limit) {
  if (high < low) {
    sgd::refuse_count("the upper end of " + name.text(), high, low, sgd::no_limit);
  }
  return static_cast<int>(
      Trial::current().choose(name, Domain::count(low, high, usual_high)).value.numerator);
}

// A count that the lemma leaves open and a generator caps, such as the number of components. The
// verdict says how far it went.
inline int choose_part_count(Name name, int low, int high, int usual_high = sgd::no_limit) {
  return Trial::current().choose_size(name, Domain::count(low, high, usual_high), Measure::part,
                                      Size::Limit::engine);
}

template <class Kind>
struct Option {
  std::string_view label;
  Kind kind;
  bool offered = true;
};

// List the simplest option first: shrinking moves towards it.
template <class Kind>
Kind choose_option(Name name, std::initializer_list<Option<Kind>> options) {
  constexpr std::size_t most = 12;
  std::array<std::string_view, most> labels;
  std::array<Kind, most> kinds{};
  std::size_t count = 0;
  for (const Option<Kind>& option : options) {
    if (option.offered) {
      labels.at(count) = option.label;
      kinds.at(count++) = option.kind;
    }
  }
  return kinds.at(Trial::current().choose_option(name, {labels.data(), count}));
}

template <LemmaScalar S>
sgd::Vector<S> choose_vector(Name name, int dimension, const Domain& domain = Domain::real()) {
  sgd::Vector<S> vector = sgd::Vector<S>::zero(dimension);
  for (int i = 0; i < dimension; ++i) {
    vector[i] = choose_number<S>(indexed(name, i), domain);
  }
  return vector;
}

template <LemmaScalar S>
std::vector<S> choose_numbers(Name name, int count, const Domain& domain) {
  std::vector<S> numbers;
  numbers.reserve(count);
  for (int i = 0; i < count; ++i) {
    numbers.push_back(choose_number<S>(indexed(name, i), domain));
  }
  return numbers;
}

}  // namespace sgdcheck
