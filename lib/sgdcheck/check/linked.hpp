#pragma once

#include "sgdcheck/lemma/lemma.hpp"

namespace sgdcheck {

// The registered lemmas in proof order. They may cite built-in ones that the program does not hold.
// A program that is built with a gate holds built-in lemmas only to put its optimisers under them.
std::vector<Lemma> linked_lemmas();

}  // namespace sgdcheck
