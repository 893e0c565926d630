// The Markdown of the proof notes, with TeX between dollars.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sgdcheck {

std::vector<std::string_view> split(std::string_view text, std::string_view separator);

// Raw HTML is left out, and a link keeps only its words, since the page stands alone.
std::string block_html(std::string_view markdown);

// Of one line, such as a title.
std::string inline_html(std::string_view markdown);

}  // namespace sgdcheck
