#include "sgdcheck/search/repeating.hpp"

#include <algorithm>
#include <cctype>

namespace sgdcheck {

Name Repeating::stem_of(Name name) {
  const auto [known, is_new] = stems_.try_emplace(name.id(), name);
  if (is_new) {
    std::string text = name.text();
    std::erase_if(text, [](unsigned char letter) { return std::isdigit(letter) != 0; });
    known->second = text;
  }
  return known->second;
}

Number Repeating::draw(Name name, const Domain& domain, const Record& so_far) {
  const auto last_alike = [&](const Record& record, const auto& is_alike) -> const Choice* {
    const auto found = std::find_if(record.rbegin(), record.rend(), is_alike);
    return found == record.rend() ? nullptr : &*found;
  };
  const Choice* model = nullptr;
  if (name.is_entry()) {
    model = last_alike(*small_,
                       [&](const Choice& choice) { return choice.name.vector() == name.vector(); });
  }
  if (model != nullptr && entries_ == Entries::cycle) {
    const Name earlier = indexed(name.vector(), name.position() % (model->name.position() + 1));
    const Choice* same =
        last_alike(*small_, [&](const Choice& one) { return one.name == earlier; });
    model = same == nullptr ? model : same;
  }
  if (model == nullptr) {
    const Name stem = stem_of(name);
    model = last_alike(so_far, [&](const Choice& choice) {
      return (!name.is_entry() || choice.name.position() == name.position() ||
              choice.name.vector() == name.vector()) &&
             stem_of(choice.name) == stem;
    });
  }
  if (model == nullptr) {
    return domain.simplest;
  }
  // A count at the top of its range stays there, as the range grows.
  const bool is_at_top =
      domain.kind == Domain::Kind::count && model->value.value() == model->domain.high;
  return is_at_top ? Number{domain.high} : model->value;
}

}  // namespace sgdcheck
