#include "sgdcheck/report/html/graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sgdcheck/report/html/layout.hpp"
#include "sgdcheck/report/html/markup.hpp"

namespace sgdcheck {
namespace {

// Of the 12px monospaced type that page.css sets.
constexpr double letter_width = 7.3;
constexpr double line_height = 14;
constexpr double padding = 6;
constexpr std::size_t longest_unbroken = 12;

struct Link {
  std::string from;
  std::string to;
  bool is_repair;
};

using Part = std::vector<std::string>;

std::vector<Link> links_of(std::span<const Result* const> lemmas) {
  std::vector<Link> links;
  for (const Result* lemma : lemmas) {
    for (const std::string& used : lemma->uses) {
      links.push_back({used, lemma->id, false});
    }
    if (!lemma->repaired_by.empty()) {
      links.push_back({lemma->repaired_by, lemma->id, true});
    }
  }
  return links;
}

bool holds(const Part& part, const std::string& id) { return std::ranges::count(part, id) > 0; }

// The largest first.
std::vector<Part> connected_parts(std::span<const Result* const> lemmas,
                                  const std::vector<Link>& links) {
  std::vector<Part> parts;
  for (const Result* lemma : lemmas) {
    if (std::ranges::any_of(parts, [&](const Part& part) { return holds(part, lemma->id); })) {
      continue;
    }
    Part& part = parts.emplace_back(1, lemma->id);
    for (std::size_t i = 0; i < part.size(); ++i) {
      for (const Link& link : links) {
        const std::string& other = link.from == part[i] ? link.to : link.from;
        if ((link.from == part[i] || link.to == part[i]) && !holds(part, other)) {
          part.push_back(other);
        }
      }
    }
  }
  std::ranges::stable_sort(parts, std::greater(), &Part::size);
  return parts;
}

struct Box {
  const Result* result;
  std::string id;
  bool is_foreign;
  std::vector<std::string> lines;

  [[nodiscard]] Spot size() const {
    long letters = 0;
    for (const std::string& line : lines) {
      const auto starts_letter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80; };
      letters = std::max<long>(letters, std::ranges::count_if(line, starts_letter));
    }
    return {letters * letter_width + 2 * padding, lines.size() * line_height + 2 * padding};
  }
};

// A long name breaks after the hyphen or dot that is nearest its middle.
std::vector<std::string> lines_of(const std::string& name) {
  std::size_t best = 0;
  const auto longer_part = [&](std::size_t cut) { return std::max(cut, name.size() - cut); };
  for (std::size_t cut = 1; cut < name.size() && name.size() > longest_unbroken; ++cut) {
    if ((name[cut - 1] == '-' || name[cut - 1] == '.') && longer_part(cut) < longer_part(best)) {
      best = cut;
    }
  }
  return best == 0 ? std::vector{name} : std::vector{name.substr(0, best), name.substr(best)};
}

Box box_of(std::string_view proof, const std::string& id, std::span<const Result> results) {
  const Result* result = find_result(results, id);
  const bool has_prefix = id.starts_with(std::string(proof) + '.');
  Box box{result, id, !has_prefix && id != proof,
          lines_of(has_prefix ? id.substr(proof.size() + 1) : id)};
  box.lines.front().insert(0, verdict_sign(result));
  return box;
}

std::string box_svg(const Box& box, const Spot& centre) {
  const Spot size = box.size();
  std::string svg = fmt::format(
      R"(<g class="node {}{}"><title>{}: {}</title>)"
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="5"/>)",
      verdict_classes(box.result), box.is_foreign ? " foreign" : "", escaped(box.id),
      verdict_words(box.result), centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y);
  double y = centre.y - (box.lines.size() - 1) * line_height / 2;
  for (const std::string& line : box.lines) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", centre.x, y, escaped(line));
    y += line_height;
  }
  svg += "</g>";
  return box.result == nullptr
             ? svg
             : fmt::format(R"(<a href="#{}">{}</a>)", anchor("lemma", box.id), svg);
}

std::string link_svg(const Link& link, const std::vector<Spot>& curve) {
  std::string path;
  for (std::size_t i = 0; i < curve.size(); ++i) {
    path +=
        fmt::format("{}{:.1f},{:.1f}", i == 0 ? 'M' : (i == 1 ? 'C' : ' '), curve[i].x, curve[i].y);
  }
  return fmt::format(R"(<path class="{}" d="{}"/>)", link.is_repair ? "repair" : "use", path);
}

std::string part_svg(std::string_view proof, const Part& part, std::vector<Link> links,
                     std::span<const Result> results) {
  std::vector<Box> boxes;
  std::vector<Spot> sizes;
  for (const std::string& id : part) {
    sizes.push_back(boxes.emplace_back(box_of(proof, id, results)).size());
  }
  std::erase_if(links, [&](const Link& link) { return !holds(part, link.to); });
  const auto place = [&](const std::string& id) -> std::size_t {
    return std::ranges::find(part, id) - part.begin();
  };
  std::vector<Arrow> arrows(links.size());
  std::ranges::transform(links, arrows.begin(),
                         [&](const Link& link) { return Arrow{place(link.from), place(link.to)}; });
  Layout layout = lay_out(sizes, arrows);
  // It may shrink a little to fit, and beyond that it scrolls.
  const double width = layout.size.x + 4;
  std::string svg = fmt::format(
      R"(<div class="wide"><svg class="graph" viewBox="-2 -2 {0:.0f} {1:.0f}" width="{0:.0f}")"
      R"( style="min-width:{2:.0f}px">)",
      width, layout.size.y + 4, 0.7 * width);
  for (std::size_t i = 0; i < links.size(); ++i) {
    svg += link_svg(links[i], layout.curves[arrows[i]]);
  }
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    svg += box_svg(boxes[i], layout.centres[i]);
  }
  return svg + "</svg></div>\n";
}

}  // namespace

std::string graph_html(std::string_view proof, std::span<const Result* const> lemmas,
                       std::span<const Result> results) {
  const std::vector<Link> links = links_of(lemmas);
  std::string html;
  for (const Part& part : connected_parts(lemmas, links)) {
    html += part_svg(proof, part, links, results);
  }
  return R"(<div class="graphs">)" + html + "</div>\n";
}

}  // namespace sgdcheck
