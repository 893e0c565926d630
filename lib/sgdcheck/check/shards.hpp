// Splits a run among machines, and puts it together again.
#pragma once

#include <span>

#include "sgdcheck/check/report.hpp"

namespace sgdcheck {

// The shard with what a merge must know of the whole selection.
Shard described(Shard shard, std::span<const Lemma> selected);

// Neighbours in a proof cost about the same, so the lemmas are dealt out in turn.
template <std::copyable Item>
std::vector<Item> share_of(const Shard& shard, const std::vector<Item>& all) {
  std::vector<Item> share;
  for (std::size_t place = shard.index - 1; place < all.size(); place += shard.count) {
    share.push_back(all[place]);
  }
  return share;
}

struct Merged {
  Report report;  // as the unsharded run gives it before any comparison with a baseline
  std::string catalogue;
  bool met_baseline = false;
};

// Throws UsageError unless the files are the shards of one run, each of them once.
Merged merge_shards(std::span<const std::string> files);

}  // namespace sgdcheck
