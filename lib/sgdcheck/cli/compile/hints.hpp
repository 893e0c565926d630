#pragma once

#include <filesystem>
#include <string>

namespace sgdcheck {

// A compiler points at a column of the preprocessed line, but quotes the author's.
std::string without_carets(const std::string& messages);

// The compiler's errors without its notes on templates, and what the usual ones mean in a lemma.
// `log` holds all of the messages.
std::string explained(const std::string& messages, const std::filesystem::path& log);

}  // namespace sgdcheck
