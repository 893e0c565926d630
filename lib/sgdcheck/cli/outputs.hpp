// The files that a command was asked to write.
#pragma once

#include <span>

#include "sgdcheck/cli/options.hpp"
#include "sgdcheck/support/output_file.hpp"

namespace sgdcheck {

class Outputs {
 public:
  // Throws UsageError for a file that cannot be written, is named twice, or is one that the command
  // reads.
  explicit Outputs(const Options& options);

  // The lemmas are run again for the page's pictures.
  void write(const Report& report, std::span<const Lemma> lemmas) const;

 private:
  std::optional<OutputFile> json_;
  std::optional<OutputFile> junit_;
  std::optional<OutputFile> html_;
  int jobs_;
};

}  // namespace sgdcheck
