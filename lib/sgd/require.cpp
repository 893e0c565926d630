#include "sgd/require.hpp"

#include <array>
#include <charconv>
#include <stdexcept>
#include <string>

namespace sgd {
namespace {

[[noreturn]] void fail(std::string_view name, const std::string& value, std::string_view rule) {
  throw std::invalid_argument(std::string(name) + " = " + value + ": " + std::string(rule));
}

}  // namespace

void refuse(std::string_view name, double value, std::string_view rule) {
  std::array<char, 32> digits{};
  char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  fail(name, std::string(digits.data(), end), rule);
}

void refuse_dimension(std::int64_t dimension, std::int64_t most) {
  throw TooManyDimensions("dimension = " + std::to_string(dimension) + ": must be from 1 to " +
                          std::to_string(most));
}

void refuse_count(std::string_view name, std::int64_t value, std::int64_t least,
                  std::int64_t most) {
  std::string rule = "must be from " + std::to_string(least) + " to " + std::to_string(most);
  if (least == most) {
    rule = "must be " + std::to_string(least);
  } else if (most == no_limit && value < least) {
    rule = "must be at least " + std::to_string(least);
  }
  fail(name, std::to_string(value), rule);
}

}  // namespace sgd
