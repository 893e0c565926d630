#include "sgdcheck/search/vacuity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "sgdcheck/search/call_graph.hpp"
#include "sgdcheck/search/drawer.hpp"
#include "sgdcheck/search/fresh_cases.hpp"
#include "sgdcheck/search/jump.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

// Far above rounding, and below the clearance that a solver keeps from an assumption's boundary.
constexpr double nudge_size = 1e-8;
constexpr long work_to_ask_another_lemma = 300'000;

Record nudged(Record record, Drawer& drawer) {
  for (Choice& choice : record) {
    if (!choice.domain.is_discrete()) {
      const double value = choice.value.value();
      const double step = drawer.either_sign(drawer.between(1, 2)) * nudge_size *
                          (value == 0 ? 1 : std::abs(value));
      set_within_domain(choice, choice.domain.contains(value + step) ? value + step : value - step);
    }
  }
  return record;
}

bool tests_a_claim(const Outcome& outcome) {
  return outcome.ending == Ending::finished &&
         std::ranges::any_of(outcome.claims, [](const Observation& claim) {
           return claim.kind == ClaimKind::sampled || claim.standing > Standing::zeros;
         });
}

bool reaches(const Lemma& lemma, const Site& claim) {
  for (const Regime regime : regimes_of(lemma)) {
    Evaluator evaluator(lemma, {.regime = regime});
    FreshCases cases(0, [&](ChoiceSource& source) { return evaluator.in_doubles({}, &source); });
    while (evaluator.work() < work_to_ask_another_lemma) {
      if (std::ranges::count(cases.next().claims, claim, &Observation::site) > 0) {
        return true;
      }
    }
  }
  return false;
}

// A built-in file's name starts at the checkout. A user's may start at its own folder, or at the
// build folder, which holds the program.
std::vector<std::filesystem::path> folders_that_names_start_at(const Lemma& lemma) {
  std::vector<std::filesystem::path> folders{
      {}, std::filesystem::path(lemma.source).parent_path(), source_tree()};
  for (auto path = std::filesystem::canonical("/proc/self/exe"); path.has_relative_path();) {
    folders.push_back(path = path.parent_path());
  }
  return folders;
}

CallGraph calls_around(const Lemma& lemma, std::span<const Site> claims) {
  std::set<std::string> files{lemma.file};
  for (const Site& claim : claims) {
    files.emplace(claim.file);
  }
  CallGraph graph;
  for (const std::string& file : files) {
    for (const std::filesystem::path& base : folders_that_names_start_at(lemma)) {
      if (const std::optional<std::string> text = contents_of(base / file)) {
        graph.read(file, *text);
        break;
      }
    }
  }
  return graph;
}

// Lemmas that share a helper may each take their own branch of it.
bool is_reached_by_another(const Lemma& lemma, const Site& claim, const CallGraph& graph) {
  return std::ranges::any_of(registered_lemmas(), [&](const Lemma& other) {
    return other.role == LemmaRole::statement && other.in_doubles != lemma.in_doubles &&
           graph.leads({other.file, other.line}, {claim.file, claim.line}) && reaches(other, claim);
  });
}

const Site* unreached_in_helper(const Lemma& lemma, const Tally& tally) {
  const std::vector<Site>& claims = written_claims(nullptr);
  const auto is_reached = [&](const Site& claim) { return tally.has_reached(claim); };
  if (std::ranges::all_of(claims, is_reached)) {
    return nullptr;
  }
  const CallGraph graph = calls_around(lemma, claims);
  const CallGraph::Place body{lemma.file, lemma.line};
  for (const Site& claim : claims) {
    const CallGraph::Place place{claim.file, claim.line};
    if (is_reached(claim) || !graph.leads(body, place)) {
      continue;
    }
    const bool was_entered = std::ranges::any_of(claims, [&](const Site& other) {
      return is_reached(other) && graph.leads(place, {other.file, other.line});
    });
    if ((!was_entered && graph.surely_calls(body, place)) ||
        !is_reached_by_another(lemma, claim, graph)) {
      return &claim;
    }
  }
  return nullptr;
}

}  // namespace

std::string doubt_about_assumptions(Evaluator& evaluator, std::span<const Record> specimens) {
  Drawer drawer(0, 0);
  const bool has_room = std::ranges::any_of(specimens, [&](const Record& record) {
    // Doubles may round a number back onto the equality.
    const Outcome moved = evaluator.in_doubles(nudged(record, drawer));
    return tests_a_claim(moved) &&
           evaluator.in_intervals(evaluator.conditions(), moved.record).ending == Ending::finished;
  });
  return has_room || specimens.empty()
             ? ""
             : "only special numbers meet its assumptions, as with an equality; solve "
               "it for one of the unknowns, and compute that one from the others";
}

std::string unreached_claim(const Lemma& lemma, const Tally& tally) {
  const std::vector<Site>& own = written_claims(lemma.in_doubles);
  const auto missed =
      std::ranges::find_if(own, [&](const Site& claim) { return !tally.has_reached(claim); });
  const Site* claim = missed != own.end() ? &*missed : unreached_in_helper(lemma, tally);
  if (claim == nullptr) {
    return {};
  }
  return fmt::format("no case reached the CLAIM on line {}{}", claim->line,
                     claim->file == lemma.file ? "" : " of " + std::string(claim->file));
}

}  // namespace sgdcheck
