// What every hypothesis has in common. A hypothesis is a struct with a `name` that derives from the
// tag of each subject that it can be said of; docs/extending.md lists its other members.
#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <source_location>
#include <tuple>
#include <vector>

#include "sgd/vector.hpp"
#include "sgdcheck/number/vectors.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {

// Holds the definitions of the built-in hypotheses and methods, whose names a lemma may reuse.
namespace vocabulary {
using sgd::max;
using sgd::min;
using sgd::sq;
}  // namespace vocabulary

struct OfObjective {};
struct OfOracle {};
struct OfSampler : OfOracle {};
struct OfSteps {};
struct OfSequence {};
struct OfProcess {};
struct OfMatrix {};
struct OfMapping {};

// A cap on a number or on step sizes.
template <LemmaScalar S>
struct AtMost {
  static constexpr std::string_view name = "at_most";
  S cap;
};

template <LemmaScalar S>
AtMost<S> at_most(const S& cap, std::source_location place = std::source_location::current()) {
  note_cap_on_line(place.line());
  return {cap};
}

// small <= large. A condition returns both sides, so that a solver can steer by them.
template <class S>
struct Inequality {
  S small;
  S large;
};

// A hypothesis with the value of its constant, such as smooth(L).
template <class H, class Value>
struct WithConstant : H {
  using Definition = H;
  Value value;
};

// A hypothesis with whatever else its author wrote, such as abc(A, B, C).
template <class H, class... Values>
struct WithArguments : H {
  using Definition = H;
  std::tuple<Values...> values;
};

// What the hypothesis's own `arguments` makes of those.
template <class S>
struct Arguments {
  std::optional<S> constant{};
  std::vector<S> parameters{};
  std::function<S(const sgd::Vector<S>& x)> bound_at{};
};

template <class H>
concept TakesArguments = H::takes_arguments;

// What a lemma writes. Its type says what it can be said of, so `given.steps("eps", convex)` does
// not compile.
template <class H>
struct Hypothesis : H {
  using Definition = H;

  template <LemmaScalar S>
    requires(!TakesArguments<H> && requires { H::symbol; })
  WithConstant<H, S> operator()(const S& constant) const {
    return {{}, constant};
  }
  // It stays as written until the scalar is known, so that smooth(3 / 2) is still refused.
  template <std::convertible_to<int> Whole>
    requires(!LemmaScalar<Whole> && !TakesArguments<H> && requires { H::symbol; })
  WithArguments<H, Whole> operator()(const Whole& constant) const {
    return {{}, {constant}};
  }
  WithConstant<H, int> operator()(int count) const
    requires requires { H::counts_components; }
  {
    return {{}, count};
  }
  template <class... Values>
    requires TakesArguments<H>
  WithArguments<H, Values...> operator()(const Values&... values) const {
    return {{}, {values...}};
  }
};

template <class... H>
constexpr std::array<std::string_view, sizeof...(H)> names_of(const H&... /*hypotheses*/) {
  return {H::name...};
}

// The members that mean the same for every subject.
struct HypothesisRules {
  std::string_view name;
  std::string_view symbol{};  // of the constant that it supplies, if any
  std::string_view formula = "its condition";
  std::span<const std::string_view> follows_from{};  // each of these alone
  bool can_be_dropped = true;

  template <class H>
  static constexpr HypothesisRules of() {
    HypothesisRules rules{H::name};
    if constexpr (requires { H::symbol; }) {
      rules.symbol = H::symbol;
    }
    if constexpr (requires { H::formula; }) {
      rules.formula = H::formula;
    }
    if constexpr (requires { H::follows_from; }) {
      rules.follows_from = H::follows_from;
    }
    if constexpr (requires { H::can_be_dropped; }) {
      rules.can_be_dropped = H::can_be_dropped;
    }
    return rules;
  }

  [[nodiscard]] bool follows(std::string_view other) const {
    return std::ranges::count(follows_from, other) > 0;
  }
};

template <class Rules, class H>
const Rules* rules_of() {
  static constexpr Rules rules = Rules::template of<H>();
  return &rules;
}

// Ends the file of a built-in hypothesis, so that no file of lemmas compiles its conditions again.
#ifndef SGDCHECK_COMPILE_ONCE
#define SGDCHECK_COMPILE_ONCE(Rules, H) \
  extern template const Rules* rules_of<Rules, vocabulary::H>()
#endif

// Some hypotheses on one subject, in the order in which they were written. Names tell them apart.
template <class Rules>
class Hypotheses {
 public:
  static constexpr int most = 16;

  Hypotheses() = default;
  template <std::derived_from<typename Rules::Subject>... H>
  Hypotheses(const H&... /*hypotheses*/) {
    (add(rules_of<Rules, typename H::Definition>()), ...);
  }

  [[nodiscard]] const Rules* const* begin() const { return list_.data(); }
  [[nodiscard]] const Rules* const* end() const { return list_.data() + size_; }
  [[nodiscard]] int size() const { return size_; }

  // Null if it is not here.
  [[nodiscard]] const Rules* find(std::string_view name) const {
    for (const Rules* rules : *this) {
      if (is_same_word(rules->name, name)) {
        return rules;
      }
    }
    return nullptr;
  }
  // The usual hypothesis, unless only another with that symbol is here.
  [[nodiscard]] std::string_view supplier_of(std::string_view symbol,
                                             std::string_view usual) const {
    const auto other = std::ranges::find(*this, symbol, &Rules::symbol);
    return find(usual) != nullptr || other == end() ? usual : (*other)->name;
  }
  template <class H>
  [[nodiscard]] bool has(const H& /*hypothesis*/) const {
    return find(H::name) != nullptr;
  }
  [[nodiscard]] bool covers(const Hypotheses& others) const {
    return std::ranges::all_of(others, [&](const Rules* other) { return find(other->name); });
  }
  // The hypothesis itself if it is here, or else one that it follows from, or else null.
  [[nodiscard]] const Rules* ground_for(const Rules& wanted) const {
    const Rules* ground = find(wanted.name);
    for (const std::string_view name : wanted.follows_from) {
      ground = ground == nullptr ? find(name) : ground;
    }
    return ground;
  }

  void add(const Rules* rules) {
    if (find(rules->name) == nullptr) {
      list_[sgd::require_count("number of hypotheses", size_ + 1, 1, most) - 1] = rules;
      ++size_;
    }
  }
  template <std::predicate<const Rules&> Keeps>
  [[nodiscard]] Hypotheses filtered(const Keeps& keeps) const {
    Hypotheses kept;
    for (const Rules* rules : *this) {
      if (keeps(*rules)) {
        kept.list_[kept.size_++] = rules;
      }
    }
    return kept;
  }

  // Declares these as hypotheses on `subject`, and returns those that --drop did not name.
  [[nodiscard]] Hypotheses kept_for(std::string_view subject) const {
    return filtered([&, &trial = Trial::current()](const Rules& rules) {
      return !rules.can_be_dropped || trial.keeps(subject, rules.name);
    });
  }

  // "convex, smooth".
  [[nodiscard]] std::string text() const {
    std::string names;
    for (const Rules* rules : *this) {
      names.append(names.empty() ? "" : ", ").append(rules->name);
    }
    return names;
  }

  friend bool operator==(const Hypotheses&, const Hypotheses&) = default;

 private:
  std::array<const Rules*, most> list_{};
  int size_ = 0;
};

// The values of some hypotheses' constants, as in {smooth(L), lipschitz(G)}.
template <LemmaScalar S>
struct ConstantList {
  struct Entry {
    Entry(std::string_view hypothesis, const S& constant) : name(hypothesis), value(constant) {}
    template <class H>
    Entry(const WithConstant<H, S>& hypothesis) : Entry(H::name, hypothesis.value) {}

    std::string_view name;
    S value;
  };

  ConstantList() noexcept = default;
  ConstantList(std::initializer_list<Entry> list) : entries(list) {}

  [[nodiscard]] std::optional<S> find(std::string_view name) const {
    for (const Entry& entry : entries) {
      if (is_same_word(entry.name, name)) {
        return entry.value;
      }
    }
    return std::nullopt;
  }

  std::vector<Entry> entries;
};

// The arguments of those hypotheses on a subject that have any.
template <LemmaScalar S>
class ArgumentList {
 public:
  ArgumentList();
  ArgumentList(const ArgumentList& other);
  ArgumentList& operator=(const ArgumentList& other);
  ~ArgumentList();

  template <class H>
  void add(const Hypothesis<H>& /*bare*/) {
    static_assert(!TakesArguments<H>, "this hypothesis needs its arguments, as in abc(A, B, C)");
  }
  template <class H>
  void add(const WithConstant<H, S>& hypothesis) {
    fix(H::name, hypothesis.value);
  }
  template <class H, class... Values>
  void add(const WithArguments<H, Values...>& hypothesis) {
    if constexpr (TakesArguments<H>) {
      const auto read = [](const Values&... values) { return H::template arguments<S>(values...); };
      set(H::name, std::apply(read, hypothesis.values));
    } else {
      fix(H::name, std::get<0>(hypothesis.values));
    }
  }

  void set(std::string_view hypothesis, Arguments<S> arguments);
  void fix(std::string_view hypothesis, const S& constant);
  // Empty if it has none.
  [[nodiscard]] const Arguments<S>& of(std::string_view hypothesis) const;

 private:
  std::vector<std::pair<std::string_view, Arguments<S>>> entries_;
};

// What a function says at a point.
template <class S>
struct Answer {
  sgd::Vector<S> x;
  S value;
  sgd::Vector<S> gradient;
};

// How far the function at y lies above its tangent at x.
template <class S>
S above_tangent(const Answer<S>& y, const Answer<S>& x) {
  return y.value - x.value - dot(x.gradient, y.x - x.x);
}

// What else a condition may speak of.
template <class S>
struct Known {
  S constant;  // the hypothesis's own
  S minimum;
  std::optional<Answer<S>> at_minimiser;
  // Each hypothesis on the subject that was not dropped, with 0 if it has no constant.
  std::vector<std::pair<std::string_view, S>> kept;
  std::vector<S> parameters{};
  std::function<S(const sgd::Vector<S>& x)> bound_at{};

  [[nodiscard]] const Answer<S>& least() const {
    return at_minimiser ? *at_minimiser
                        : throw std::invalid_argument("the objective declares no minimiser");
  }

  // The constant of another hypothesis, if that is kept.
  template <class H>
  [[nodiscard]] std::optional<S> of(const H& /*other*/) const {
    const auto found = std::ranges::find(kept, H::name, &std::pair<std::string_view, S>::first);
    return found == kept.end() ? std::nullopt : std::optional(found->second);
  }
};

}  // namespace sgdcheck
