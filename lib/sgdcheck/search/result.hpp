// What became of one lemma, in plain values that can leave its worker process.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sgdcheck/lemma/lemma.hpp"
#include "sgdcheck/trial/outcome.hpp"

namespace sgdcheck {

struct NamedValue {
  std::string name;
  std::string value;
};

// The fresh paths that rejected a claim. Hits and a limit are only for a sampled probability.
struct Evidence {
  int hits = 0;
  int paths = 0;
  int horizon = 0;
  double confidence_limit = 0;  // on the side of the probability that contradicts the claim
  double level = 0;
};

struct BrokenClaim {
  std::string text;
  std::string file;
  int line = 0;
  ClaimKind kind = ClaimKind::exact;
  std::string left;
  std::string relation;
  std::string right;
  double margin = 0;
  std::optional<double> ratio;  // of the side said to be smaller to the other
  std::optional<Evidence> evidence;
};

struct Case {
  int dimension = 0;
  std::vector<std::string> facts;
  std::vector<NamedValue> choices;
  std::optional<BrokenClaim> claim;
};

// One CLAIM, or one comparison of a chain.
struct ClaimVerdict {
  std::string text;
  std::string file;
  int line = 0;
  int link = 0;  // the comparisons before it in its chain
  Verdict verdict = Verdict::held;
  std::optional<Case> example{};
  std::string case_file{};
};

struct MarkedTerm {
  unsigned line = 0;
  unsigned serial = 0;
  std::optional<double> best_constant{};  // the largest factor on it alone that was refuted
  bool is_cap = false;                    // it is inside at_most
};

enum class Need { needed, no_counterexample, untested };

struct Result {
  std::string id;
  Verdict expected = Verdict::held;
  std::optional<Verdict> verdict;  // none in a listing
  std::string reason;              // for `inconclusive` and `error`
  std::string file;
  int line = 0;
  std::vector<std::string> uses;
  std::string repaired_by;
  bool sharp = false;
  std::vector<std::string> assumes;  // the hypotheses that --drop takes; only in a listing

  std::vector<MarkedTerm> terms;  // in a listing or an audit

  // Only in an audit. The least over the marked terms, with 0 for one that nothing refuted.
  std::optional<double> best_constant;
  std::map<std::string, Need> hypotheses;

  long cases = 0;
  long sampled_cases = 0;
  long paths = 0;
  int longest_horizon = 0;
  // The least and the most that were tested, of d and of each horizon and index.
  std::map<std::string, std::pair<int, int>> covered;
  std::map<std::string, int> covered_with_noise;   // the most, where noise made it less
  std::map<std::string, int> covered_by_sampling;  // the most with noise, by sampled means
  std::map<std::string, int> covered_parts;        // the most components, and the like
  std::vector<std::string> edges;  // the sizes in which the closest case is as large as any tested
  std::optional<double> closest_k;
  std::optional<double> closest_ratio;
  std::vector<std::string> trivial_tie;  // in place of a ratio of 1 that these alone bring about
  std::optional<Case> example;           // the simplest counterexample, or the case of an error
  std::optional<Case> worst;
  // In the order in which they are written. The example above is that of the first one refuted.
  std::vector<ClaimVerdict> claims;
  std::string case_file;  // where the example is stored, if anywhere
  std::vector<std::string> remarks;

  // With what the lemma's definition says, and no verdict yet.
  static Result of(const Lemma& lemma);

  // The refuted claims after the first, whose example is the result's own.
  [[nodiscard]] std::vector<ClaimVerdict> later_refuted() const;
  [[nodiscard]] bool is_as_expected() const { return verdict == expected; }
};

std::string_view name_of(Verdict verdict);
// "line 7", or "line 7, term 2" if the result has several there.
std::string place_of(const MarkedTerm& term, const Result& result);
std::vector<NamedValue> named_values(const Record& record);

}  // namespace sgdcheck
