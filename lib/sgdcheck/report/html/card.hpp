// One lemma's part of the page.
#pragma once

#include <span>
#include <string>

#include "sgdcheck/report/html/notes.hpp"
#include "sgdcheck/search/settings.hpp"

namespace sgdcheck {

// `note` may be null. `results` says which other lemmas can be linked to.
std::string card_html(const Result& result, const Note* note, const Illustration& shown,
                      std::span<const Result> results, const Settings& settings);

}  // namespace sgdcheck
