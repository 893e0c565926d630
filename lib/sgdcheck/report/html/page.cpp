#include "sgdcheck/report/html/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "sgdcheck/report/html/card.hpp"
#include "sgdcheck/report/html/embedded.hpp"
#include "sgdcheck/report/html/graph.hpp"
#include "sgdcheck/report/html/markdown.hpp"
#include "sgdcheck/report/html/markup.hpp"
#include "sgdcheck/report/text.hpp"

namespace sgdcheck {
namespace {

struct Proof {
  std::string name;
  std::vector<const Result*> lemmas{};
};

std::vector<Proof> proofs_of(std::span<const Result> results) {
  std::vector<Proof> proofs;
  for (const Result& result : results) {
    const std::string name = Lemma{.file = {}, .id = result.id}.proof();
    const auto known = std::ranges::find(proofs, name, &Proof::name);
    (known == proofs.end() ? proofs.emplace_back(Proof{name}) : *known).lemmas.push_back(&result);
  }
  return proofs;
}

// A heading of the page. A prefix that has no topic is its own.
struct Chapter {
  Topic topic;
  std::vector<Proof> proofs{};
};

std::vector<Chapter> chapters_of(std::span<const Result> results) {
  std::vector<Proof> left = proofs_of(results);
  std::vector<Chapter> chapters;
  for (const Topic& topic : registered_topics()) {
    Chapter chapter{topic};
    for (const std::string& prefix : topic.prefixes) {
      if (const auto proof = std::ranges::find(left, prefix, &Proof::name); proof != left.end()) {
        chapter.proofs.push_back(*proof);
        left.erase(proof);
      }
    }
    if (!chapter.proofs.empty()) {
      chapters.push_back(std::move(chapter));
    }
  }
  for (const Proof& proof : left) {
    chapters.push_back({{proof.name, "", {proof.name}}, {proof}});
  }
  return chapters;
}

std::string link_to(const Chapter& chapter) {
  return fmt::format(R"(<a href="#{}">{}</a>)", anchor("topic", chapter.proofs[0].name),
                     escaped(chapter.topic.title));
}

std::string base64(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const char* const first = bytes.data();
  std::string text(Digits{first}, Digits{first + bytes.size()});
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

// Each font's list of sources, which starts with its woff2 file, becomes that file's contents.
std::string katex_style() {
  constexpr std::string_view mark = "src:url(";
  const std::vector<std::string_view> parts = split(embedded_files().at("katex.min.css"), mark);
  std::string css(parts.front());
  for (const std::string_view part : std::span(parts).subspan(1)) {
    css += fmt::format("{}data:font/woff2;base64,{}){}", mark,
                       base64(embedded_files().at(part.substr(0, part.find(')')))),
                       part.substr(part.find_first_of(";}")));
  }
  return css;
}

std::string counts_html(std::span<const Result> results) {
  std::vector<std::pair<const Result*, int>> kinds;
  for (const Result& result : results) {
    const auto known = std::ranges::find(
        kinds, verdict_words(&result), [](const auto& kind) { return verdict_words(kind.first); });
    ++(known == kinds.end() ? kinds.emplace_back(&result, 0) : *known).second;
  }
  std::string html;
  for (const auto& [first, count] : kinds) {
    html += fmt::format(R"(<span class="badge {}">{}{} {}{}</span> )", verdict_classes(first),
                        verdict_sign(first), count, verdict_words(first),
                        !first->verdict && count > 1 ? "s" : "");
  }
  return html;
}

std::string notice(const std::string& html) { return R"(<p class="notice">)" + html + "</p>\n"; }

// What keeps the verdicts below from telling the whole story.
std::string caveats_html(const Report& report) {
  std::string html;
  if (report.partial) {
    html += notice(escaped(partial_text(report))) + fact_list(report.unfinished);
  }
  if (report.shard) {
    html += notice(fmt::format("This is only shard {}/{} of a run.", report.shard->index,
                               report.shard->count));
  }
  if (report.baseline) {
    html += "<p>This run shows " + escaped(comparison_text(report)) + ".</p>\n";
    for (const auto& [id, what] : report.baseline->changes) {
      html += notice(lemma_link(report.results, id) + ": " + escaped(what));
    }
  }
  return html;
}

std::string run_html(const Report& report) {
  if (report.command == Command::list) {
    return "<p>A listing: nothing was checked.</p>\n";
  }
  const std::span<const Result> results = report.results;
  const Settings& settings = report.settings;
  std::string html = fmt::format(
      "<p>Seed {}, {} effort. <i>Held</i> means that no counterexample was found in the cases "
      "stated, which is not a proof.</p>\n",
      settings.seed, name_of(settings.effort));
  if (const std::string altered = alterations_text(settings); !altered.empty()) {
    html += notice(
        fmt::format("The lemmas were checked with {}, and are stated here without that change.",
                    code(altered)));
  }
  std::vector<std::string> unexpected;
  for (const Result& result : results) {
    if (!result.is_as_expected()) {
      unexpected.push_back(lemma_link(results, result.id));
    }
  }
  if (!unexpected.empty()) {
    html += notice(
        fmt::format("Unexpected, earliest in the proof first: {}", fmt::join(unexpected, ", ")));
  }
  return html;
}

std::string audit_hint(std::span<const Result> results) {
  const bool is_audit = std::ranges::any_of(results, [](const Result& result) {
    return !result.hypotheses.empty() || result.best_constant;
  });
  return is_audit ? "<p>A hypothesis is <i>needed</i> if the lemma was refuted without it.</p>"
                  : "<p><code>sgdcheck audit --html FILE</code> marks which hypotheses are "
                    "needed.</p>";
}

std::string overview_html(const Chapter& chapter) {
  std::vector<Result> results;
  for (const Proof& proof : chapter.proofs) {
    for (const Result* lemma : proof.lemmas) {
      results.push_back(*lemma);
    }
  }
  return fmt::format(R"(<div class="overview"><h2>{}</h2><p>{}</p><p>{}</p></div>)",
                     link_to(chapter), escaped(chapter.topic.summary), counts_html(results));
}

std::string proof_html(const Proof& proof, const Notes& notes, const Illustrations& illustrations,
                       std::span<const Result> results, const Settings& settings) {
  std::string html = fmt::format("<section id=\"{}\">\n{}", anchor("proof", proof.name),
                                 graph_html(proof.name, proof.lemmas, results));
  if (const std::string notation = notes.notation(proof.name, proof.lemmas); !notation.empty()) {
    html += R"(<details class="notation"><summary>Setting and notation</summary>)" + notation +
            "</details>\n";
  }
  for (const Result* lemma : proof.lemmas) {
    const auto shown = illustrations.find(lemma->id);
    html +=
        card_html(*lemma, notes.of(*lemma),
                  shown == illustrations.end() ? Illustration() : shown->second, results, settings);
  }
  return html + "</section>\n";
}

// Replaces each {{name}} by its slot, or else by the embedded file. What is put in is not reread.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& slots) {
  const std::vector<std::string_view> parts = split(form, "{{");
  std::string html(parts.front());
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::string_view name = part.substr(0, part.find("}}"));
    html += slots.contains(name) ? slots.at(name) : embedded_files().at(name);
    html += part.substr(name.size() + 2);
  }
  return html;
}

}  // namespace

std::string html_report(const Report& report, const Illustrations& illustrations) {
  const std::span<const Result> results = report.results;
  const Notes notes(illustrations);
  std::string overviews;
  std::string contents;
  std::string sections;
  for (const Chapter& chapter : chapters_of(results)) {
    contents += link_to(chapter) + ' ';
    overviews += chapter.topic.kind == Topic::Kind::proof ? overview_html(chapter) : "";
    sections +=
        fmt::format("<h2 id=\"{}\">{}</h2><p>{}</p>\n", anchor("topic", chapter.proofs[0].name),
                    escaped(chapter.topic.title), escaped(chapter.topic.summary));
    for (const Proof& proof : chapter.proofs) {
      sections += proof_html(proof, notes, illustrations, results, report.settings);
    }
  }
  return filled(embedded_files().at("page.html"),
                {{"katex-style", katex_style()},
                 {"counts", (report.partial ? "Partial run: " : "") + counts_html(results)},
                 {"run", caveats_html(report) + run_html(report) + audit_hint(results)},
                 {"overviews", overviews},
                 {"contents", contents},
                 {"proofs", sections}});
}

}  // namespace sgdcheck
