#include "sgdcheck/method/method.hpp"

#include <algorithm>

#include "sgdcheck/method/built_in/adam.hpp"
#include "sgdcheck/method/built_in/averaging.hpp"
#include "sgdcheck/method/built_in/clipping.hpp"
#include "sgdcheck/method/built_in/cosine.hpp"
#include "sgdcheck/method/built_in/gradient_sources.hpp"
#include "sgdcheck/method/built_in/l1_proximal.hpp"
#include "sgdcheck/method/built_in/momentum.hpp"
#include "sgdcheck/method/built_in/power_decay.hpp"
#include "sgdcheck/method/built_in/staircase.hpp"
#include "sgdcheck/method/built_in/warmup.hpp"
#include "sgdcheck/method/built_in/weight_decay.hpp"

namespace sgdcheck {

// A GATE reads these before main.
constinit const Method Method::gradient_descent = method_from<vocabulary::GradientDescent>;
constinit const Method Method::accumulation = method_from<vocabulary::Accumulation>;
constinit const Method Method::sgd = method_from<vocabulary::Sgd>;
constinit const Method Method::reshuffling = method_from<vocabulary::Reshuffling>;
constinit const Method Method::minibatch = method_from<vocabulary::Minibatch>;
constinit const Method Method::cosine = method_from<vocabulary::Cosine>;
constinit const Method Method::staircase = method_from<vocabulary::Staircase>;
constinit const Method Method::power_decay = method_from<vocabulary::PowerDecay>;
constinit const Method Method::warmup = method_from<vocabulary::Warmup>;
constinit const Method Method::clipping = method_from<vocabulary::Clipping>;
constinit const Method Method::weight_decay = method_from<vocabulary::WeightDecay>;
constinit const Method Method::decoupled_weight_decay =
    method_from<vocabulary::DecoupledWeightDecay>;
constinit const Method Method::momentum = method_from<vocabulary::Momentum>;
constinit const Method Method::nesterov = method_from<vocabulary::Nesterov>;
constinit const Method Method::adam = method_from<vocabulary::Adam>;
constinit const Method Method::adam_uncorrected_epsilon =
    method_from<vocabulary::AdamUncorrectedEpsilon>;
constinit const Method Method::l1_proximal = method_from<vocabulary::L1Proximal>;
constinit const Method Method::averaging = method_from<vocabulary::Averaging>;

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
  const Method* first =
      std::ranges::adjacent_find(*this, {}, [](Method one) { return one->stage; });
  return first == end() ? "" : std::string(first[0]->name).append(" and ").append(first[1]->name);
}

}  // namespace sgdcheck
