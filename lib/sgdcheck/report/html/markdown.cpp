#include "sgdcheck/report/html/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <memory>
#include <ranges>
#include <regex>

#include "sgdcheck/report/html/markup.hpp"

namespace sgdcheck {
namespace {

// A letter of private use, which holds the place of a formula. Markdown knows no TeX, and would
// read its stars, bars and backslashes as its own.
constexpr std::string_view place_of_formula = "\uE000";

std::string rendered(const std::string& markdown) {
  cmark_gfm_core_extensions_ensure_registered();
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
      cmark_parser_finish(parser.get()), cmark_node_free);
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_render_html(document.get(), CMARK_OPT_DEFAULT, nullptr), std::free);
  return html.get();
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (const auto part : std::views::split(text, separator)) {
    parts.emplace_back(part.begin(), part.end());
  }
  return parts;
}

std::string block_html(std::string_view markdown) {
  static const std::regex tex(R"((\$\$?)([^$]+)\1)");
  static const std::regex link("</?a( [^>]*)?>");
  const std::string text(markdown);
  std::string html = std::regex_replace(
      rendered(std::regex_replace(text, tex, std::string(place_of_formula))), link, "");
  for (std::sregex_iterator found(text.begin(), text.end(), tex), end; found != end; ++found) {
    boost::replace_first(html, place_of_formula, formula(found->str(2), found->length(1) == 2));
  }
  boost::replace_all(html, "<table>", R"(<div class="wide"><table>)");
  boost::replace_all(html, "</table>", "</table></div>");
  return html;
}

std::string inline_html(std::string_view markdown) {
  std::string html = block_html(markdown);
  boost::erase_first(html, "<p>");
  boost::erase_last(html, "</p>");
  return boost::trim_copy(html);
}

}  // namespace sgdcheck
