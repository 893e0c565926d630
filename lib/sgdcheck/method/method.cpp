#include "sgdcheck/method/method.hpp"

#include <algorithm>

namespace sgdcheck {

void Methods::add(Method method) {
  if (!has(method)) {
    list_.at(size_++) = method;
    std::ranges::sort(list_.begin(), list_.begin() + size_, {},
                      [](Method one) { return std::pair(one->stage, one->name); });
  }
}

bool Methods::has(Method method) const { return std::ranges::count(*this, method) > 0; }

bool Methods::has(Stage stage) const {
  return std::ranges::any_of(*this, [&](Method method) { return method->stage == stage; });
}

bool Methods::all_have(bool MethodTraits::* trait) const {
  return std::ranges::all_of(*this, [&](Method method) { return method->traits.*trait; });
}

bool Methods::any_has(bool MethodTraits::* trait) const {
  return std::ranges::any_of(*this, [&](Method method) { return method->traits.*trait; });
}

Methods Methods::without(Stage stage) const {
  Methods rest;
  for (const Method method : *this) {
    if (method->stage != stage) {
      rest.list_[rest.size_++] = method;
    }
  }
  return rest;
}

std::string Methods::clash() const {
  for (const Method* first = begin(); first != end(); ++first) {
    const auto is_read_by_first = [&](const Parameter& parameter) {
      return std::ranges::count((*first)->parameters, parameter.name, &Parameter::name) > 0;
    };
    const Method* second = std::find_if(first + 1, end(), [&](Method other) {
      return other->stage == (*first)->stage ||
             std::ranges::any_of(other->parameters, is_read_by_first);
    });
    if (second != end()) {
      return std::string((*first)->name).append(" and ").append((*second)->name);
    }
  }
  return {};
}

}  // namespace sgdcheck
