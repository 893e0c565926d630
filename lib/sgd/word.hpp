// 64 bits, as one run sees them. A wide scalar has the same functions.
#pragma once

#include <bit>
#include <cstdint>

namespace sgd {

using Word = std::uint64_t;

constexpr Word word_of(double number) { return std::bit_cast<Word>(number); }
constexpr double number_of(Word word) { return std::bit_cast<double>(word); }
// AVX-512 does each of these in one instruction.
constexpr Word and_or(Word a, Word b, Word c) { return (a & b) | c; }
constexpr Word xor3(Word a, Word b, Word c) { return a ^ b ^ c; }

}  // namespace sgd
