// JSON holds only UTF-8, but an id, a name or a file's name may be any bytes, and a replay needs
// them back exactly.
#pragma once

#include <string>

namespace sgdcheck {

// The text as it comes back from JSON, with U+FFFD for bytes that are not UTF-8.
std::string as_valid_utf8(const std::string& text);

// UTF-8 stays as it is. In other text, each byte past ASCII becomes U+FFFD and two hex digits.
std::string spelt_in_utf8(const std::string& bytes);

// The inverse.
std::string bytes_spelt(const std::string& spelling);

}  // namespace sgdcheck
