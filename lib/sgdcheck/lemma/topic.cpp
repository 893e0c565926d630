#include "sgdcheck/lemma/topic.hpp"

#include <algorithm>

namespace sgdcheck {
namespace {

std::vector<Topic>& topics() {
  static std::vector<Topic> all;
  return all;
}

}  // namespace

bool register_topic(Topic topic) {
  topics().push_back(std::move(topic));
  return true;
}

const std::vector<Topic>& registered_topics() { return topics(); }

const Topic* topic_of(std::string_view id) {
  const auto found = std::ranges::find_if(topics(), [&](const Topic& topic) {
    return std::ranges::count(topic.prefixes, id.substr(0, id.find('.'))) > 0;
  });
  return found == topics().end() ? nullptr : &*found;
}

}  // namespace sgdcheck
