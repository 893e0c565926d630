// sgdcheck-guard: CMake puts it before the command that compiles a file of lemmas, so that the
// file gets the guards that `sgdcheck check` would give it.
#include <algorithm>
#include <iostream>

#include "sgdcheck/guard/guarded_source.hpp"
#include "sgdcheck/support/files.hpp"

namespace sgdcheck {
namespace {

// Takes the option and its value out of the command, and returns the value.
std::string take(Words& command, std::string_view option) {
  const auto found = std::ranges::find(command, option);
  if (command.end() - found < 2) {
    return "";
  }
  std::string value = found[1];
  command.erase(found, found + 2);
  return value;
}

// Without what only the preprocessor should see: the rule for make, and clang's header.
Words for_preprocessed_text(Words command) {
  take(command, "-MT");
  take(command, "-MF");
  take(command, "-x");
  std::erase_if(command, [](const std::string& word) {
    return word == "-MD" || word.starts_with("-fdeps-");
  });
  for (const char* option : {"-include-pch", "-include"}) {
    const Words start{"-Xclang", option, "-Xclang"};
    if (const auto found = std::ranges::search(command, start); found.end() != command.end()) {
      command.erase(found.begin(), found.end() + 1);
    }
  }
  return command + Words{"-Wno-error", "-Wno-unused-command-line-argument"};
}

Attempt compile_with_guards(const Words& original) {
  if (std::ranges::count(original, "c++-header") > 0) {
    return run_compiler(original);
  }
  Words command = original;
  const std::string object = take(command, "-o");
  if (object.empty() || std::erase(command, "-c") == 0 || command.size() < 2 ||
      command.front().starts_with('-') || command.back().starts_with('-')) {
    throw std::invalid_argument("usage: sgdcheck-guard COMPILER FLAGS... -o OBJECT -c FILE");
  }
  const std::string source = command.back();
  command.pop_back();
  const Draft text(object + ".ii");
  Attempt preprocessing;
  const GuardedSource guarded([&](const Words& flags) {
    preprocessing =
        run_compiler(command + flags + Words{"-fpch-preprocess", "-E", source, "-o", text.path()});
    return preprocessing.succeeded ? contents_of(text.path()).value() : "";
  });
  if (!guarded.is_of_lemmas()) {
    return run_compiler(original);
  }
  Attempt attempt = guarded.compiled_by([&](const std::string& edited) {
    write_file(text.path(), edited);
    return run_compiler(for_preprocessed_text(command) + guarded.flags() +
                        Words{"-o", object, "-c", text.path()});
  });
  if (attempt.succeeded && attempt.messages.empty() && preprocessing.messages.empty()) {
    return attempt;
  }
  // Warnings and errors are those of the author's own text, under the author's own flags.
  const Attempt own = run_compiler(command + Words{"-fsyntax-only", source});
  if (!own.succeeded || !attempt.succeeded) {
    std::filesystem::remove(object);
  }
  return attempt.succeeded || !own.succeeded ? own : attempt;
}

}  // namespace
}  // namespace sgdcheck

int main(int argc, char** argv) {
  try {
    const sgdcheck::Attempt attempt = sgdcheck::compile_with_guards({argv + 1, argv + argc});
    std::cerr << attempt.messages;
    return attempt.succeeded ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
