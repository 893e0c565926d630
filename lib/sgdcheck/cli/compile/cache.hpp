// The folder of compiled files, which several runs may use at once. An entry is named by a digest
// of everything that went into it, so none can be stale.
#pragma once

#include <filesystem>
#include <string_view>

namespace sgdcheck {

class CacheEntry {
 public:
  // Holds the entry, so that another run which wants it waits for this one to fill it.
  explicit CacheEntry(std::initializer_list<std::string_view> inputs);
  CacheEntry(const CacheEntry&) = delete;
  CacheEntry& operator=(const CacheEntry&) = delete;
  ~CacheEntry();

  [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
    return folder_ / name;
  }

 private:
  std::filesystem::path folder_;
  int lock_ = -1;
};

// Removes the entries that have gone unused, and the oldest while the cache is too large.
void tidy_cache();

}  // namespace sgdcheck
