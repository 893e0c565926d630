#include "sgdcheck/support/spelling.hpp"

#include <fmt/format.h>

#include <charconv>

#include <nlohmann/json.hpp>

namespace sgdcheck {
namespace {

constexpr std::string_view marker = "\uFFFD";
constexpr std::size_t digits = 2;
constexpr unsigned first_past_ascii = 0x80;

}  // namespace

std::string as_valid_utf8(const std::string& text) {
  using nlohmann::json;
  return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace));
}

std::string spelt_in_utf8(const std::string& bytes) {
  // Text that holds the marker itself is spelt out too, or it could not be told from a spelling.
  if (as_valid_utf8(bytes).find(marker) == std::string::npos) {
    return bytes;
  }
  std::string spelling;
  for (const unsigned char byte : bytes) {
    spelling +=
        byte < first_past_ascii ? std::string(1, byte) : fmt::format("{}{:x}", marker, byte);
  }
  return spelling;
}

std::string bytes_spelt(const std::string& spelling) {
  std::string bytes;
  for (std::string_view rest = spelling; !rest.empty();) {
    unsigned byte = 0;
    if (rest.starts_with(marker)) {
      const std::string_view hex = rest.substr(marker.size(), digits);
      std::from_chars(hex.data(), hex.data() + hex.size(), byte, 16);
    }
    const bool is_spelt = byte >= first_past_ascii;
    bytes += is_spelt ? static_cast<char>(byte) : rest.front();
    rest.remove_prefix(is_spelt ? marker.size() + digits : 1);
  }
  return bytes;
}

}  // namespace sgdcheck
