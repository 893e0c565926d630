#include "sgdcheck/cli/compile/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/nil_generator.hpp>
#include <boost/uuid/uuid_io.hpp>
#include <cstring>
#include <map>

#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days kept_unused{3};
// A precompiled header is over 100 MB. An entry that was used just now may still be in use.
constexpr std::uintmax_t most_bytes = 1'000'000'000;
constexpr std::chrono::minutes kept_at_least{5};

fs::path cache_folder() {
  return fs::absolute(
             from_environment("XDG_CACHE_HOME", from_environment("HOME", ".") + "/.cache")) /
         "sgdcheck" / "lemmas";
}

std::string digest(std::initializer_list<std::string_view> inputs) {
  boost::uuids::uuid chain = boost::uuids::nil_uuid();
  for (const std::string_view input : inputs) {
    chain = boost::uuids::name_generator_sha1(chain)(static_cast<const void*>(input.data()),
                                                     input.size());
  }
  return to_string(chain);
}

}  // namespace

CacheEntry::CacheEntry(std::initializer_list<std::string_view> inputs)
    : folder_(cache_folder() / digest(inputs)) {
  std::error_code shows_below;
  fs::create_directories(folder_, shows_below);
  fs::last_write_time(folder_, fs::file_time_type::clock::now(), shows_below);
  // The lock is released even if this process dies.
  lock_ = open((folder_ / "lock").c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (lock_ < 0 || flock(lock_, LOCK_EX) != 0) {
    throw UsageError("cannot use the cache in " + cache_folder().string() + ": " +
                     std::strerror(errno) + "; XDG_CACHE_HOME can name another folder");
  }
}

CacheEntry::~CacheEntry() { close(lock_); }

void tidy_cache() {
  std::error_code taken_by_another_run;
  std::multimap<fs::file_time_type::duration, fs::path> by_age;
  for (const auto& entry : fs::directory_iterator(cache_folder())) {
    const fs::file_time_type used = entry.last_write_time(taken_by_another_run);
    if (!taken_by_another_run) {
      by_age.emplace(fs::file_time_type::clock::now() - used, entry);
    }
  }
  std::uintmax_t bytes = 0;
  for (const auto& [age, entry] : by_age) {
    for (const auto& file : fs::directory_iterator(entry, taken_by_another_run)) {
      const std::uintmax_t size = file.file_size(taken_by_another_run);
      bytes += taken_by_another_run ? 0 : size;
    }
    if (age > (bytes > most_bytes ? kept_at_least : std::chrono::minutes(kept_unused))) {
      fs::remove_all(entry, taken_by_another_run);
    }
  }
}

}  // namespace sgdcheck
