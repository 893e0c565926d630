// Titles for groups of lemmas, which reports use as headings.
#pragma once

#include <string>
#include <vector>

namespace sgdcheck {

struct Topic {
  // A whole argument is summed up at the top of a page and at the end of a run.
  enum class Kind { collection, proof };

  std::string title;
  std::string summary;
  std::vector<std::string> prefixes;  // of its lemmas' ids, before the first dot
  Kind kind = Kind::collection;
};

// Topics are checked and shown in the order in which they register.
bool register_topic(Topic topic);
const std::vector<Topic>& registered_topics();

// Null if the id's prefix has none.
const Topic* topic_of(std::string_view id);

}  // namespace sgdcheck
