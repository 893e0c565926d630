#include "sgdcheck/cli/compile/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iomanip>
#include <sstream>

#include "sgdcheck/cli/compile/cache.hpp"
#include "sgdcheck/cli/compile/hints.hpp"
#include "sgdcheck/cli/compile/toolchain.hpp"
#include "sgdcheck/guard/guarded_source.hpp"
#include "sgdcheck/support/errors.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

namespace fs = std::filesystem;

// Preprocessed text, cut where sgdcheck.hpp ends. Files that begin alike have the same head.
struct Halves {
  std::string head;
  std::string tail;
};

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

// The markers no longer say which file includes which, since the cut would leave that unbalanced.
Halves cut_after_our_header(const std::string& text) {
  Halves halves;
  std::string_view last_file;
  for (const Stretch& stretch : stretches_of(text)) {
    if (stretch.begins == Stretch::Begins::after_a_header && halves.head.empty() &&
        last_file.ends_with("sgdcheck/sgdcheck.hpp\"")) {
      std::swap(halves.head, halves.tail);
    }
    last_file = stretch.file;
    if (!is_blank(stretch.text)) {
      halves.tail += fmt::format("# {} {}{}\n{}", stretch.line, stretch.file,
                                 stretch.is_system ? " 3" : "", stretch.text);
    }
  }
  return halves;
}

class Compilation {
 public:
  explicit Compilation(const fs::path& source) : source_(source.string()) {}

  fs::path library() {
    // The name as it was typed counts, since reports quote it.
    const CacheEntry workplace({fs::current_path().string(), source_});
    log_ = workplace / "compiler.log";
    std::string warnings;
    const GuardedSource guarded([&](const Words& flags) {
      const Draft text(workplace / "preprocessed.ii");
      warnings = required(preprocess(flags, text.path()));
      return contents_of(text.path()).value();
    });
    // This program counts too, since it makes the edits.
    const CacheEntry entry({toolchain_.identity(), stamp_of("/proc/self/exe"), guarded.text()});
    fs::path library = entry / "lemmas.so";
    if (!fs::exists(library)) {
      tidy_cache();
      const Draft object(entry / "lemmas.o");
      const Draft linked(entry / "lemmas.part");
      warnings += required(guarded.compiled_by(
          [&](const std::string& text) { return compile(text, guarded.flags(), object.path()); }));
      warnings += required(toolchain_.link(object.path(), linked.path()));
      fs::rename(linked.path(), library);
      fmt::print(stderr, "{}", without_carets(warnings));
    }
    return library;
  }

 private:
  // The messages of an attempt that succeeded.
  [[nodiscard]] std::string required(const Attempt& attempt) const {
    if (!attempt.succeeded) {
      write_file(log_, attempt.messages);
      throw UsageError(
          fmt::format("{} does not compile\n{}", source_, explained(attempt.messages, log_)));
    }
    return attempt.messages;
  }

  [[nodiscard]] Attempt preprocess(const Words& flags, const fs::path& output) const {
    const bool reads_as_option = source_.starts_with('-') || source_.starts_with('@');
    return toolchain_.run(flags + Words{"-DNDEBUG", "-Wall", "-Wextra", "-I", header_folder(),
                                        "-isystem", SGDCHECK_EIGEN_DIR, "-E", "-o", output, "-x",
                                        "c++", reads_as_option ? "./" + source_ : source_});
  }

  // Clang takes a precompiled header only with text that it preprocesses, which does no harm.
  [[nodiscard]] Words language(const char* name) const {
    return toolchain_.is_clang() ? Words{"-x", name} : Words{"-fpreprocessed", "-x", name};
  }

  [[nodiscard]] Attempt compile(const std::string& text, Words flags,
                                const fs::path& object) const {
    const auto [head, tail] = cut_after_our_header(text);
    const Draft input(object.string() + ".ii");
    if (head.empty()) {
      write_file(input.path(), text);
    } else {
      const CacheEntry entry({toolchain_.identity(), fmt::to_string(fmt::join(flags, " ")), head});
      const fs::path header = entry / "head.gch";
      if (Attempt attempt = precompile(head, flags, header); !attempt.succeeded) {
        return attempt;
      }
      std::ostringstream start;
      start << "# 1 " << stretches_of(text.substr(0, text.find('\n') + 1)).at(0).file << '\n';
      if (toolchain_.is_clang()) {
        flags = flags + Words{"-include-pch", header};
      } else {
        start << "#pragma GCC pch_preprocess " << std::quoted(header.string()) << '\n';
      }
      write_file(input.path(), start.str() + tail);
    }
    // Macros are expanded, so columns are not those of the author's file.
    return toolchain_.run(
        flags + language("c++") +
        Words{"-Wall", "-Wextra", "-fno-show-column", "-c", input.path(), "-o", object});
  }

  [[nodiscard]] Attempt precompile(const std::string& head, const Words& flags,
                                   const fs::path& header) const {
    if (fs::exists(header)) {
      return {.succeeded = true, .messages = ""};
    }
    fmt::print(stderr, "sgdcheck: precompiling the headers, which later runs will reuse\n");
    // Clang wants the text to stay.
    const fs::path text = fs::path(header).replace_extension(".hpp");
    write_file(text, head);
    const Draft draft(header.string() + ".part");
    Attempt attempt = toolchain_.run(flags + language("c++-header") +
                                     Words{"-fno-show-column", text, "-o", draft.path()});
    if (attempt.succeeded) {
      fs::rename(draft.path(), header);
    }
    return attempt;
  }

  std::string source_;
  Toolchain toolchain_;
  fs::path log_;
};

}  // namespace

fs::path compiled(const fs::path& source) { return Compilation(source).library(); }

}  // namespace sgdcheck
