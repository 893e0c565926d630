#include "sgdcheck/report/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <cmath>
#include <set>

namespace sgdcheck {
namespace {

constexpr std::size_t line_width = 96;

std::string grouped_digits(int number) {
  return number < 0 ? std::to_string(number) : fmt::format("{}", fmt::group_digits(number));
}

std::string counted(long count, std::string_view noun) {
  return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : "s");
}

// Rounded down, so that a figure short of 1 is never shown as 1.
std::string at_least(double value) {
  return fmt::format("{:.6g}", std::floor(value * 1e5 + 1e-4) / 1e5);
}

// How far a horizon went with noise at every step, if not as far as without.
std::string noise_text(const Result& result, const std::string& name, int most) {
  const auto on_trees = result.covered_with_noise.find(name);
  const auto sampled = result.covered_by_sampling.find(name);
  if (on_trees == result.covered_with_noise.end()) {
    return sampled == result.covered_by_sampling.end()
               ? ""
               : fmt::format(" (noise sampled up to {})", grouped_digits(sampled->second));
  }
  const std::string exact = grouped_digits(on_trees->second);
  if (sampled == result.covered_by_sampling.end()) {
    return fmt::format(" (≤ {} with noise{})", exact,
                       result.sampled_cases > 0 ? " on exact trees" : "");
  }
  return sampled->second == most ? fmt::format(" (noise sampled past {})", exact)
                                 : fmt::format(" (≤ {} with noise, sampled past {})",
                                               grouped_digits(sampled->second), exact);
}

std::string effort_text(const Result& result) {
  std::string text = counted(result.cases, "case");
  if (result.sampled_cases > 0) {
    text += fmt::format(", {} sampled up to n = {}", fmt::group_digits(result.sampled_cases),
                        fmt::group_digits(result.longest_horizon));
  }
  if (result.closest_k) {
    text += "; sharp to k = " + at_least(*result.closest_k);
  } else if (result.closest_ratio) {
    text += "; closest ratio " + at_least(*result.closest_ratio);
  } else if (!result.trivial_tie.empty()) {
    text += "; " + trivial_tie_text(result);
  }
  const std::string covered = coverage_text(result);
  return covered.empty() ? text : text + "; " + covered;
}

std::string facts_text(const Case& shown) {
  std::vector<std::string> facts = shown.facts;
  if (facts.empty()) {
    for (const auto& [name, value] : shown.choices) {
      facts.push_back(fmt::format("{} = {}", name, value));
    }
  }
  std::string text;
  std::size_t column = 0;
  for (const std::string& fact : facts) {
    const bool fits = column > 0 && column + 4 + fact.size() <= line_width;
    text += (fits ? "    " : (text.empty() ? "  " : "\n  ")) + fact;
    column = (fits ? column + 4 : 2) + fact.size();
  }
  return text.empty() ? text : text + '\n';
}

std::string worst_text(const Result& result, const BrokenClaim& simplest) {
  if (!result.worst || !result.worst->claim) {
    return {};
  }
  const BrokenClaim& worst = *result.worst->claim;
  if (!worst.ratio || *worst.ratio <= 1) {
    return worst.margin > simplest.margin ? fmt::format("      worst case found: {} {} {}",
                                                        worst.left, worst.relation, worst.right)
                                          : "";
  }
  const bool left = worst.relation.starts_with('<');
  const int digits = std::clamp(static_cast<int>(3 - std::log10(*worst.ratio - 1)), 5, 17);
  return fmt::format("      worst case found: {} side {:.{}g} times the {}",
                     left ? "left" : "right", *worst.ratio, digits, left ? "right" : "left");
}

// "line 7", or "line 7, comparison 2" of a chain.
std::string place_text(const Result& result, const std::string& file, int line, int link) {
  const bool is_chain = std::ranges::any_of(result.claims, [&](const ClaimVerdict& claim) {
    return claim.file == file && claim.line == line && claim.link > 0;
  });
  return fmt::format("{}{}{}", file == result.file ? "line " : file + ':', line,
                     is_chain ? fmt::format(", comparison {}", link + 1) : "");
}

// The middle of a long claim gives way, since its ends say most.
std::string fitted_to_line(const std::string& place, const std::string& text) {
  constexpr std::string_view gap = " ... ";
  constexpr std::size_t longest_short_place = 24;
  const std::size_t room = line_width - (place.size() > longest_short_place ? 0 : place.size());
  const std::size_t half = (room - gap.size()) / 2;
  const bool is_ascii =
      std::ranges::all_of(text, [](unsigned char letter) { return letter < 128; });
  return text.size() <= room + 2 || !is_ascii ? place + text
                                              : fmt::format("{}{}{}{}", place, text.substr(0, half),
                                                            gap, text.substr(text.size() - half));
}

std::string claim_text(const Result& result, const BrokenClaim& claim, int link, bool has_worst) {
  std::string text =
      "  " + fitted_to_line(place_text(result, claim.file, claim.line, link) + ": ", claim.text) +
      '\n';
  if (claim.evidence && claim.kind != ClaimKind::sampled) {
    return text + fmt::format(
                      "  claimed {} {} {}      with each mean at its confidence limit, from {} "
                      "fresh paths\n",
                      claim.left, claim.relation, claim.right,
                      fmt::group_digits(claim.evidence->paths));
  }
  if (const std::optional<Evidence>& seen = claim.evidence) {
    return text +
           fmt::format(
               "  claimed P {} {}      it happened on {} of {} fresh paths, so P {} {:.4g}\n",
               claim.relation, claim.right, seen->hits, seen->paths,
               claim.relation.starts_with('<') ? ">=" : "<=", seen->confidence_limit);
  }
  text += fmt::format("  claimed {} {} {}{}\n", claim.left, claim.relation, claim.right,
                      has_worst ? worst_text(result, claim) : "");
  if (claim.kind == ClaimKind::limit) {
    text += "  this refutes the proof's step: its bound does not tend to the limit that it needs\n";
  }
  return text;
}

// A term that is all but sharp needs no words.
std::string best_constant_text(const MarkedTerm& term) {
  constexpr double all_but_sharp = 0.9995;
  const double k = term.best_constant.value_or(0);
  std::string text = fmt::format("refuted at k = {}", k);
  if (k >= all_but_sharp) {
    return text;
  }
  return term.is_cap ? fmt::format("{}; holds up to {:.3g} times this cap", text, 1 / k)
                     : fmt::format("{}; holds with this term tighter by a factor of up to {:.3g}",
                                   text, 1 / k);
}

// Empty unless the result is an audit's.
std::string audit_text(const Result& result) {
  std::string text;
  for (const MarkedTerm& term : result.terms) {
    text += fmt::format("  sharp term on {}: {}\n", place_of(term, result),
                        term.best_constant ? best_constant_text(term) : "not refuted at any k");
  }
  for (const auto& [need, heading] :
       {std::pair(Need::needed, "needed"),
        std::pair(Need::no_counterexample, "no counterexample without"),
        std::pair(Need::untested, "could not be tested without")}) {
    std::vector<std::string> names;
    for (const auto& [name, found] : result.hypotheses) {
      if (found == need) {
        names.push_back(name);
      }
    }
    text += names.empty() ? "" : fmt::format("  {}: {}\n", heading, fmt::join(names, ", "));
  }
  return text;
}

std::string shell_word(const std::string& text) {
  const bool is_plain = std::ranges::all_of(text, [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("._-/").find(static_cast<char>(letter)) != std::string_view::npos;
  });
  return is_plain ? text : "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

std::string replay_text(const std::string& case_file) {
  return case_file.empty() ? "" : "  replay: sgdcheck replay " + shell_word(case_file) + '\n';
}

std::string closing_text(const Result& result) {
  std::string text;
  for (const std::string& remark : result.remarks) {
    text += "  " + remark + '\n';
  }
  return text + replay_text(result.case_file);
}

// The other claims of a refuted lemma: each later counterexample, and then the rest.
std::string other_claims_text(const Result& result) {
  std::string text;
  for (const ClaimVerdict& claim : result.later_refuted()) {
    text += "  also refuted:\n" + facts_text(*claim.example) +
            claim_text(result, *claim.example->claim, claim.link, false) +
            replay_text(claim.case_file);
  }
  std::map<Verdict, std::vector<std::string>> others;
  for (const ClaimVerdict& claim : result.claims) {
    if (claim.verdict != Verdict::refuted) {
      others[claim.verdict].push_back(place_text(result, claim.file, claim.line, claim.link));
    }
  }
  for (const auto& [verdict, places] : others) {
    text += fmt::format("  {}: {}\n", name_of(verdict), fmt::join(places, "; "));
  }
  return result.verdict == Verdict::refuted ? text : "";
}

std::string grounds_text(const Result& result) {
  if (result.verdict == Verdict::held && result.reason.empty()) {
    return "no counterexample to this false claim in " + effort_text(result);
  }
  if (!result.reason.empty() || !result.example || !result.example->claim) {
    return result.reason;
  }
  const std::optional<Evidence>& evidence = result.example->claim->evidence;
  return evidence ? fmt::format("sampled, false-alarm level {}", evidence->level)
                  : "certified by interval arithmetic";
}

std::string counts_text(std::span<const Result> results) {
  const auto as_expected = [&](Verdict verdict) {
    return std::ranges::count_if(results, [&](const Result& result) {
      return result.is_as_expected() && result.verdict == verdict;
    });
  };
  const long held = as_expected(Verdict::held);
  const long refuted = as_expected(Verdict::refuted);
  return fmt::format("{} held, {} refuted as expected, {} unexpected", counted(held, "lemma"),
                     counted(refuted, "false claim"), std::ssize(results) - held - refuted);
}

// A line for each proof that is only a part of the run.
std::string proofs_text(std::span<const Result> results) {
  std::string text;
  for (const Topic& topic : registered_topics()) {
    std::vector<Result> own;
    std::ranges::copy_if(results, std::back_inserter(own), [&](const Result& result) {
      return topic.kind == Topic::Kind::proof && topic_of(result.id) == &topic;
    });
    if (!own.empty() && own.size() < results.size()) {
      text += fmt::format("{}: {}\n", topic.title, counts_text(own));
    }
  }
  return text;
}

std::string baseline_text(const Report& report) {
  std::string text = comparison_text(report) + '\n';
  for (const auto& [id, what] : report.baseline->changes) {
    text += fmt::format("  {}: {}\n", id, what);
  }
  const std::vector<std::string>& added = report.baseline->added;
  return added.empty()
             ? text
             : text + fmt::format("not in the baseline yet: {}\n", fmt::join(added, ", "));
}

}  // namespace

std::string verdict_text(const Result& result, std::size_t id_width, Detail detail) {
  std::string verdict(name_of(result.verdict.value_or(Verdict::error)));
  if (result.is_as_expected() && result.verdict == Verdict::held) {
    return fmt::format("{:<8} {:<{}}  {}\n", verdict, result.id, id_width, effort_text(result)) +
           audit_text(result) + (result.example ? facts_text(*result.example) : "") +
           closing_text(result);
  }
  if (result.is_as_expected() && detail == Detail::brief) {
    return fmt::format("{:<8} {:<{}}  as expected, {}{}\n", verdict, result.id, id_width,
                       grounds_text(result),
                       result.repaired_by.empty() ? "" : "; repaired by " + result.repaired_by);
  }
  std::string text;
  if (result.is_as_expected()) {
    text = fmt::format("{:<8} {:<{}}  as expected, {}\n", verdict, result.id, id_width,
                       grounds_text(result));
  } else {
    std::ranges::transform(verdict, verdict.begin(),
                           [](unsigned char letter) { return std::toupper(letter); });
    text = fmt::format("{:<8} {}  ({}:{})  {}\n", verdict, result.id, result.file, result.line,
                       grounds_text(result));
  }
  if (result.example) {
    text += facts_text(*result.example);
    if (result.example->claim) {
      const auto first = std::ranges::find(result.claims, Verdict::refuted, &ClaimVerdict::verdict);
      text += claim_text(result, *result.example->claim,
                         first == result.claims.end() ? 0 : first->link, true);
    }
  }
  if (!result.repaired_by.empty() && result.verdict == Verdict::refuted) {
    text += fmt::format("  repaired by {}\n", result.repaired_by);
  }
  return text + closing_text(result) + other_claims_text(result);
}

std::string heading_text(const Topic& topic) {
  return fmt::format("\n== {}\n   {}\n", topic.title, topic.summary);
}

std::string trivial_tie_text(const Result& result) {
  return fmt::format("no ratio, since {} alone can tie the sides",
                     fmt::join(result.trivial_tie, " and "));
}

std::string coverage_text(const Result& result) {
  constexpr std::size_t most_shown = 6;
  std::vector<std::pair<std::string, std::pair<int, int>>> sizes(result.covered.begin(),
                                                                 result.covered.end());
  std::ranges::stable_sort(sizes, {}, [](const auto& size) { return -size.second.second; });
  const std::size_t hidden = sizes.size() - std::min(sizes.size(), most_shown);
  sizes.resize(sizes.size() - hidden);
  std::ranges::stable_partition(sizes, [](const auto& size) { return size.first != "d"; });
  std::vector<std::string> parts;
  for (const auto& [name, range] : sizes) {
    parts.push_back(fmt::format("{} {} {}", name, range.first == range.second ? "=" : "≤",
                                grouped_digits(range.second)));
    parts.back() += noise_text(result, name, range.second);
  }
  if (hidden > 0) {
    parts.push_back(counted(static_cast<long>(hidden), "smaller range"));
  }
  for (const auto& [name, most] : result.covered_parts) {
    parts.push_back(fmt::format("{} ≤ {}", name, grouped_digits(most)));
  }
  std::string text = fmt::format("{}", fmt::join(parts, ", "));
  return result.edges.empty() ? text
                              : fmt::format("{}; the closest case is at the edge in {}", text,
                                            fmt::join(result.edges, " and "));
}

std::string listing_text(const Result& result, std::size_t id_width) {
  const std::string_view kind = result.expected == Verdict::refuted
                                    ? "false claim"
                                    : (result.sharp ? "sharp lemma" : "lemma");
  std::string line =
      fmt::format("{:<{}}  {:<11}  {}", result.id, id_width, kind, fmt::join(result.assumes, " "));
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string summary_text(const Report& report) {
  const std::vector<Result>& results = report.results;
  std::vector<std::string> unexpected;
  for (const Result& result : results) {
    if (!result.is_as_expected()) {
      unexpected.push_back(
          fmt::format("{} ({})", result.id, name_of(result.verdict.value_or(Verdict::error))));
    }
  }
  const std::string shard =
      report.shard ? fmt::format(", shard {}/{}", report.shard->index, report.shard->count) : "";
  std::string text = fmt::format("\n{}{} (seed {}{})\n", proofs_text(results), counts_text(results),
                                 report.settings.seed, shard);
  if (!unexpected.empty()) {
    text += fmt::format("unexpected, earliest in the proof first:\n  {}\n",
                        fmt::join(unexpected, "\n  "));
  }
  text += report.baseline ? baseline_text(report) : "";
  return report.partial ? text + partial_text(report) + '\n' : text;
}

std::string partial_text(const Report& report) {
  return fmt::format("PARTIAL RUN: interrupted with {} of {} unfinished, so it does not pass",
                     report.unfinished.size(),
                     counted(std::ssize(report.unfinished) + std::ssize(report.results), "lemma"));
}

std::string comparison_text(const Report& report) {
  const Comparison& comparison = *report.baseline;
  const std::string outside =
      comparison.outside == 0 ? "" : fmt::format(", {} outside this run", comparison.outside);
  return fmt::format(
      "{} from the baseline{} ({} compared{})",
      comparison.changes.empty() ? "no change" : counted(std::ssize(comparison.changes), "change"),
      report.partial ? " so far" : "", counted(comparison.compared, "lemma"), outside);
}

}  // namespace sgdcheck
