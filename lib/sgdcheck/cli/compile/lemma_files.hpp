// Users' own files of lemmas.
#pragma once

#include <filesystem>
#include <span>

#include "sgdcheck/lemma/lemma.hpp"

namespace sgdcheck {

// Writes a short lemma to start from. Refuses a name that is taken.
void write_new_file(const std::filesystem::path& path);

// The lemmas that `what` names by ids, globs and C++ files, in the order of the argument. A file
// stands for all its lemmas unless an id or a glob picks among them, and its lemmas replace
// built-in ones of the same id.
std::vector<Lemma> lemmas_named(std::span<const std::string> what);

}  // namespace sgdcheck
