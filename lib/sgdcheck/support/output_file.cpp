#include "sgdcheck/support/output_file.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <fstream>

#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/interruption.hpp"

namespace sgdcheck {
namespace {

[[noreturn]] void refuse(const std::filesystem::path& path, const std::string& cause) {
  throw UsageError("cannot write '" + path.string() + "': " + cause);
}

}  // namespace

OutputFile::OutputFile(const std::filesystem::path& path)
    : path_(path), is_stream_(std::filesystem::is_other(path)) {
  if (!path.has_filename() || std::filesystem::is_directory(path)) {
    refuse(path, path.empty() ? "the name is empty" : "it is a folder");
  }
  if (is_stream_) {
    return;
  }
  if (std::filesystem::exists(path)) {
    path_ = std::filesystem::canonical(path);
  }
  if (!std::ofstream(draft())) {
    refuse(path, std::strerror(errno));
  }
  std::filesystem::remove(draft());
}

void OutputFile::write(const std::string& text) const {
  // A pipe may block for ever, whereas a draft must be seen through or it would stay behind.
  is_stream_ ? stop_catching_interruptions() : catch_interruptions();
  std::ofstream out(is_stream_ ? path_ : draft(), is_stream_ ? std::ios::app : std::ios::trunc);
  out << text;
  out.close();
  if (!out || (!is_stream_ && std::rename(draft().c_str(), path_.c_str()) != 0)) {
    const std::string cause = std::strerror(errno);
    if (!is_stream_) {
      unlink(draft().c_str());
    }
    refuse(path_, cause);
  }
}

std::filesystem::path OutputFile::draft() const {
  return path_.string() + ".part" + std::to_string(getpid());
}

}  // namespace sgdcheck
