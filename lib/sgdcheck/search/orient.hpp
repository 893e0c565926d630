#pragma once

#include <concepts>

#include "sgdcheck/trial/record.hpp"

namespace sgdcheck {

// The record with each marked term scaled the way that scores higher.
template <std::invocable<const Record&> Score>
Record oriented_by(Record record, const Score& score) {
  for (Choice& choice : record) {
    if (choice.is_sharp_direction()) {
      choice.set({1});
      const auto when_divided = score(record);
      choice.set({0});
      choice.set({when_divided > score(record) ? 1.0 : 0.0});
    }
  }
  return record;
}

}  // namespace sgdcheck
