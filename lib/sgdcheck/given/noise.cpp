#include "sgdcheck/given/noise.hpp"

#include <fmt/format.h>

#include <boost/container/small_vector.hpp>

namespace sgdcheck {
namespace {

template <class T>
using ShortList = boost::container::small_vector<T, 16>;

std::vector<NoiseKind>& kinds() {
  static std::vector<NoiseKind> all;
  return all;
}

// The hypotheses that are wanted, or in place of one that the kind lacks, another that implies it.
std::optional<OracleHypotheses> asked_of(const NoiseKind& kind, const OracleHypotheses& wanted) {
  OracleHypotheses asked;
  for (const OracleRules* rules : wanted) {
    const OracleRules* ground = kind.offers.ground_for(*rules);
    if (ground == nullptr) {
      return std::nullopt;
    }
    asked.add(ground);
  }
  return asked;
}

const NoiseKind& choose_kind(NoiseRequest& request) {
  const OracleHypotheses wanted = request.wanted;
  ShortList<const NoiseKind*> suitable;
  ShortList<std::string_view> labels;
  bool is_whole = false;
  for (const NoiseKind& kind : kinds()) {
    if (const std::optional<OracleHypotheses> asked = asked_of(kind, wanted)) {
      is_whole |= wanted.covers(*asked);
      request.wanted = *asked;
      const auto has_its_need = [&](const OracleRules* rules) {
        return rules->needs.empty() || request.of_objective.find(rules->needs) != nullptr;
      };
      if (std::ranges::all_of(*asked, has_its_need) &&
          (kind.suits == nullptr || kind.suits(request))) {
        suitable.push_back(&kind);
        labels.push_back(kind.name);
      }
    }
  }
  Trial& trial = Trial::current();
  if (suitable.empty()) {
    trial.discard("no kind of noise offers all of " + wanted.text());
  }
  if (!is_whole) {
    trial.outcome().narrowed = Name(fmt::format(
        "no kind of noise offers {} itself, so only smaller classes were tried", wanted.text()));
  }
  const NoiseKind& kind =
      *suitable[trial.choose_option(request / "kind", {labels.data(), labels.size()})];
  request.wanted = *asked_of(kind, wanted);
  return kind;
}

}  // namespace

bool register_noise(const NoiseKind& kind) {
  const auto key = [](const NoiseKind& entry) { return std::pair(entry.complexity, entry.name); };
  kinds().insert(std::ranges::upper_bound(kinds(), key(kind), {}, key), kind);
  return true;
}

template <LemmaScalar S>
DrawnOracle<S> draw_oracle(Name name, const GivenObjective<S>& f, const OracleHypotheses& wanted) {
  NoiseRequest request{name, f.function()->dimension(), f.components(), f.kept(), wanted};
  const NoiseKind& kind = choose_kind(request);
  if constexpr (std::same_as<S, double>) {
    return kind.in_doubles(request, f);
  } else {
    return kind.in_intervals(request, f);
  }
}

template DrawnOracle<double> draw_oracle(Name, const GivenObjective<double>&,
                                         const OracleHypotheses&);
template DrawnOracle<Interval> draw_oracle(Name, const GivenObjective<Interval>&,
                                           const OracleHypotheses&);

}  // namespace sgdcheck
