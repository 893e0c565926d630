// Puts a finding into the plain values of a result.
#pragma once

#include "sgdcheck/search/refine.hpp"
#include "sgdcheck/search/result.hpp"

namespace sgdcheck {

std::string symbol_of(Relation relation);

// Sets the verdict, its reason and the cases.
void describe(const Refined& refined, Result& result);

}  // namespace sgdcheck
