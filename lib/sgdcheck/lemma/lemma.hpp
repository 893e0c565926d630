// LEMMA and FALSE_CLAIM, and the list that they add to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sgd/vector.hpp"
#include "sgdcheck/given/matrices/matrix.hpp"
#include "sgdcheck/given/outside_optimiser.hpp"
#include "sgdcheck/number/interval.hpp"
#include "sgdcheck/trial/outcome.hpp"

namespace sgdcheck {

template <LemmaScalar S>
class Given;

struct GateEntry;

enum class Verdict { held, refuted, inconclusive, error };

enum class Runs { exact, also_sampled, only_sampled };

// A gate and an invariant are never run themselves; see with_gates_expanded.
enum class LemmaRole { statement, invariant, gate };

using AppliesTo = bool (*)(Methods);

struct Uses {
  std::vector<std::string> ids;
};

struct Spare {
  std::vector<std::string> hypotheses;
};
struct RepairedBy {
  std::string id;
};

struct Lemma {
  std::string file;
  int line = 0;
  Verdict expected = Verdict::held;
  void (*in_doubles)(Given<double>&) = nullptr;
  void (*in_intervals)(Given<Interval>&) = nullptr;
  std::string id{};
  std::vector<std::string> uses{};
  std::vector<std::string> spare{};
  std::string repaired_by{};
  Runs runs = Runs::exact;
  std::string source{};  // the user's file that was compiled for it; empty if it is linked in

  LemmaRole role = LemmaRole::statement;
  std::optional<Methods> about{};
  AppliesTo applies = nullptr;                          // for an invariant; to every gate if null
  std::shared_ptr<const GateEntry> gate{};              // that it is checked under
  std::shared_ptr<const OutsideOptimiser> optimiser{};  // which takes its steps there
  // Its place among that gate's planned checks, if it is one. Its body is then empty.
  std::optional<int> planned_check{};

  [[nodiscard]] Stepping stepping() const;

  // The part of the id before its first dot.
  [[nodiscard]] std::string proof() const;

  void set(const Uses& attribute);
  void set(const Spare& attribute);
  void set(const RepairedBy& attribute);
  void set(Runs attribute) { runs = attribute; }
  void set(LemmaRole attribute) { role = attribute; }
  void set(Methods attribute);
  void set(AppliesTo attribute) { applies = attribute; }
};

std::vector<Lemma>& registered_lemmas();

using LemmaBody = void (*)(Given<double>&);

// The body is null for a CLAIM in a helper function.
bool register_claim(LemmaBody body, const Site& site);
const std::vector<Site>& written_claims(LemmaBody body);

template <class A>
concept LemmaAttribute = requires(Lemma lemma, A attribute) { lemma.set(attribute); };

// What LEMMA knows without its arguments.
struct LemmaText {
  const char* file;
  int line;
  Verdict expected;
  LemmaBody in_doubles;
  void (*in_intervals)(Given<Interval>&);
};

Lemma& add_lemma(const LemmaText& text, const char* id);

template <LemmaAttribute... Attributes>
bool register_lemma(const LemmaText& text, const char* id, const Attributes&... attributes) {
  [[maybe_unused]] Lemma& lemma = add_lemma(text, id);
  (lemma.set(attributes), ...);
  return true;
}

// The results that this one's proof rests on. They are checked and reported before it.
template <std::convertible_to<std::string>... Ids>
Uses uses(const Ids&... ids) {
  return {{ids...}};
}

// Hypotheses without which the search finds no counterexample. The tests require one for the rest.
template <std::convertible_to<std::string>... Names>
Spare spare(const Names&... hypotheses) {
  return {{hypotheses...}};
}

// The method that given.iterates and given.paths run. The lemma joins the gates of that method.
template <std::same_as<Method>... Others>
Methods about(Method method, Others... others) {
  return {method, others...};
}

RepairedBy repaired_by(std::string_view id);

// The lemma is also, or only, evaluated with long horizons, where P samples paths.
inline constexpr Runs also_sampled = Runs::also_sampled;
inline constexpr Runs only_sampled = Runs::only_sampled;

}  // namespace sgdcheck

#define SGDCHECK_JOIN_(a, b) a##b
#define SGDCHECK_JOIN(a, b) SGDCHECK_JOIN_(a, b)

// The body that follows becomes a template on Real, compiled for doubles and for intervals.
#define SGDCHECK_DEFINE(Body, expected, ...)                                                \
  namespace {                                                                               \
  template <::sgdcheck::LemmaScalar Real>                                                   \
  struct Body {                                                                             \
    using EnclosingLemma = Body<double>;                                                    \
    using Vector = ::sgd::Vector<Real>;                                                     \
    using Matrix = ::sgd::Matrix<Real>;                                                     \
    static void run(::sgdcheck::Given<Real>& given);                                        \
  };                                                                                        \
  const bool SGDCHECK_JOIN(Body, Registered) = ::sgdcheck::register_lemma(                  \
      {__FILE__, __LINE__, expected, &Body<double>::run, &Body<::sgdcheck::Interval>::run}, \
      __VA_ARGS__);                                                                         \
  }                                                                                         \
  template <::sgdcheck::LemmaScalar Real>                                                   \
  void Body<Real>::run([[maybe_unused]] ::sgdcheck::Given<Real>& given)

// LEMMA(id, attributes...) { body } is expected to hold; FALSE_CLAIM is expected to be refuted.
#define LEMMA(...) \
  SGDCHECK_DEFINE(SGDCHECK_JOIN(LemmaBody, __COUNTER__), ::sgdcheck::Verdict::held, __VA_ARGS__)
#define FALSE_CLAIM(...) \
  SGDCHECK_DEFINE(SGDCHECK_JOIN(LemmaBody, __COUNTER__), ::sgdcheck::Verdict::refuted, __VA_ARGS__)
// A lemma about any gated optimiser, or with a predicate on Methods about those that it accepts.
#define INVARIANT(...) LEMMA(__VA_ARGS__, ::sgdcheck::LemmaRole::invariant)
