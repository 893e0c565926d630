#include "sgdcheck/report/html/card.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "sgdcheck/report/html/figure.hpp"
#include "sgdcheck/report/html/markup.hpp"
#include "sgdcheck/report/text.hpp"

namespace sgdcheck {
namespace {

std::string row(std::string_view name, const std::string& html) {
  return html.empty() ? "" : fmt::format("<dt>{}</dt><dd>{}</dd>\n", name, html);
}

// Rounded down, so that a figure short of 1 is never shown as 1.
double at_least(double value) { return std::floor(value * 1e5 + 1e-4) / 1e5; }

std::string cases_html(const Result& result) {
  if (!result.verdict) {
    return {};
  }
  std::string text = fmt::format("{}", fmt::group_digits(result.cases));
  if (result.sampled_cases > 0) {
    text += fmt::format(", of which {} sampled, on {} paths up to n = {}",
                        fmt::group_digits(result.sampled_cases), fmt::group_digits(result.paths),
                        fmt::group_digits(result.longest_horizon));
  }
  return text;
}

std::string tightness_html(const Result& result) {
  if (!result.verdict) {
    return result.sharp ? "marks a term as sharp" : "";
  }
  std::vector<std::string> terms;
  terms.reserve(result.terms.size());
  for (const MarkedTerm& term : result.terms) {
    terms.push_back(fmt::format("the sharp term on {} is {}", place_of(term, result),
                                term.best_constant
                                    ? fmt::format("refuted at k = {}", *term.best_constant)
                                    : "not refuted at any k"));
  }
  if (!terms.empty() || result.verdict != Verdict::held) {
    return fmt::format("{}", fmt::join(terms, "<br>"));
  }
  if (result.closest_k) {
    return fmt::format("sharp to k = {:.6g}", at_least(*result.closest_k));
  }
  if (!result.closest_ratio) {
    return result.trivial_tie.empty() ? "not measured" : escaped(trivial_tie_text(result));
  }
  return fmt::format("closest ratio of the sides {:.6g}", at_least(*result.closest_ratio));
}

std::string hypotheses_html(const Result& result, const Illustration& shown,
                            const Settings& settings) {
  std::map<std::string, std::string> groups;
  std::vector<std::string> names = shown.hypotheses;
  for (const auto& [name, need] : result.hypotheses) {
    if (std::ranges::count(names, name) == 0) {
      names.push_back(name);
    }
  }
  for (const std::string& name : names) {
    std::string kind = std::ranges::count(settings.dropped, name) > 0 ? "dropped" : "assumed";
    if (const auto audited = result.hypotheses.find(name); audited != result.hypotheses.end()) {
      kind = std::map<Need, std::string>{{Need::needed, "needed"},
                                         {Need::no_counterexample, "spare"},
                                         {Need::untested, "untested"}}
                 .at(audited->second);
    }
    groups[kind] += fmt::format(R"(<code class="chip {}">{}</code> )", kind, escaped(name));
  }
  return row("Assumes", groups["assumed"]) + row("Dropped", groups["dropped"]) +
         row("Needed", groups["needed"]) +
         row("Others", groups["spare"].empty()
                           ? ""
                           : groups["spare"] + "<small>no counterexample without</small>") +
         row("Untested", groups["untested"].empty()
                             ? ""
                             : groups["untested"] + "<small>could not be tested without</small>");
}

std::string links_html(std::span<const std::string> ids, std::span<const Result> results) {
  std::string html;
  for (const std::string& id : ids) {
    html += id.empty() ? "" : (html.empty() ? "" : ", ") + lemma_link(results, id);
  }
  return html;
}

std::string claims_html(const Illustration& shown) {
  std::string lines;
  for (const std::string& claim : shown.claims) {
    lines += code("CLAIM(" + claim + ")");
  }
  return lines.empty() ? "" : R"(<div class="claims">)" + lines + "</div>\n";
}

std::string sides_html(const BrokenClaim& claim) {
  return code(fmt::format("{} {} {}", claim.left, claim.relation, claim.right));
}

std::string broken_claim_html(const Result& result, const BrokenClaim& claim) {
  std::string html = fmt::format("<p>Line {}: {}</p>\n<p>", claim.line, code(claim.text));
  if (claim.evidence && claim.kind != ClaimKind::sampled) {
    return html + fmt::format(
                      "Claimed {}, with each mean at its confidence limit from {} fresh "
                      "paths, at the false-alarm level {}.</p>\n",
                      sides_html(claim), claim.evidence->paths, claim.evidence->level);
  }
  if (const std::optional<Evidence>& seen = claim.evidence) {
    return html + fmt::format(
                      "Claimed {}. It happened on {} of {} fresh paths, so {} at the false-alarm "
                      "level {}.</p>\n",
                      code(fmt::format("P {} {}", claim.relation, claim.right)), seen->hits,
                      seen->paths,
                      code(fmt::format("P {} {:.4g}", claim.relation.starts_with('<') ? ">=" : "<=",
                                       seen->confidence_limit)),
                      seen->level);
  }
  html += "Claimed " + sides_html(claim);
  html += result.verdict == Verdict::refuted ? ", which interval arithmetic refutes." : ".";
  if (result.worst && result.worst->claim && result.worst->claim->margin > claim.margin) {
    html += " The worst case found claims " + sides_html(*result.worst->claim) + ".";
  }
  if (claim.kind == ClaimKind::limit) {
    html += " This refutes the proof's step: its bound does not tend to the limit that it needs.";
  }
  return html + "</p>\n";
}

std::string figures_html(std::span<const Chart> charts) {
  std::string html;
  for (const Chart& chart : charts) {
    html += figure_html(chart);
  }
  return html.empty() ? "" : R"(<div class="figures">)" + html + "</div>\n";
}

std::string example_html(const Result& result, const Illustration& shown) {
  if (!result.example || (result.example->choices.empty() && !result.example->claim)) {
    return {};
  }
  const Case& example = *result.example;
  const bool is_refuted = result.verdict == Verdict::refuted;
  std::vector<std::string> facts = example.facts;
  if (facts.empty()) {
    for (const auto& [name, value] : example.choices) {
      facts.push_back(fmt::format("{} = {}", name, value));
    }
  }
  return fmt::format(R"(<div class="example"><h4>{}</h4>{}{}{}{}</div>)",
                     is_refuted ? "Counterexample" : "The case", fact_list(facts),
                     example.claim ? broken_claim_html(result, *example.claim) : "",
                     figures_html(shown.counterexample),
                     is_refuted && example.dimension > 2
                         ? "<p><small>Not drawn, since d &gt; 2.</small></p>"
                         : "");
}

std::string later_examples_html(Result result) {
  result.worst.reset();
  std::string html;
  for (const ClaimVerdict& claim : result.later_refuted()) {
    html += fmt::format(R"(<div class="example"><h4>Also refuted</h4>{}{}</div>)",
                        fact_list(claim.example->facts),
                        broken_claim_html(result, *claim.example->claim));
  }
  return html;
}

}  // namespace

std::string card_html(const Result& result, const Note* note, const Illustration& shown,
                      std::span<const Result> results, const Settings& settings) {
  const std::string claims = claims_html(shown);
  std::string html =
      fmt::format(R"(<article class="{}" id="{}"><header><h3>{} <span>{}</span></h3>)"
                  R"(<span class="badge">{}{}</span></header>)"
                  "\n<div class=\"body\"><div class=\"statement\">{}</div>\n<dl>",
                  verdict_classes(&result), anchor("lemma", result.id), code(result.id),
                  note == nullptr ? "" : note->title, verdict_sign(&result), verdict_words(&result),
                  note == nullptr ? claims : note->statement);
  html += row("Reason", escaped(result.reason)) + row("Cases", cases_html(result)) +
          row("Covered", result.verdict == Verdict::held ? escaped(coverage_text(result)) : "") +
          row("Tightness", tightness_html(result)) + hypotheses_html(result, shown, settings) +
          row("Uses", links_html(result.uses, results)) +
          row("Repair", links_html({&result.repaired_by, 1}, results)) +
          row("Source", code(fmt::format("{}:{}", result.file, result.line))) +
          row("Saved case", result.case_file.empty() ? "" : code(result.case_file)) +
          row("Remarks", escaped(fmt::format("{}", fmt::join(result.remarks, "; ")))) +
          row("Not drawn", escaped(shown.failure));
  html += "</dl></div>\n" + example_html(result, shown) + later_examples_html(result) +
          figures_html(shown.fans);
  if (note != nullptr && !claims.empty()) {
    html += "<details><summary>The claims as checked</summary>" + claims + "</details>";
  }
  return html + "</article>\n";
}

}  // namespace sgdcheck
