// The numbers that a method is tuned by.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sgdcheck {

template <class Number>
struct NamedNumber {
  std::string name;
  Number value;
};

// Calls visit(name, number) for each number that has a field in a Tuning.
template <class AnyTuning, class Visit>
void each_standard_number(AnyTuning& tuning, const Visit& visit) {
  visit("rate", tuning.rate);
  visit("momentum", tuning.momentum);
  visit("beta1", tuning.beta1);
  visit("beta2", tuning.beta2);
  visit("epsilon", tuning.epsilon);
  visit("final_rate", tuning.final_rate);
  visit("factor", tuning.factor);
  visit("power", tuning.power);
  visit("clip", tuning.clip);
  visit("decay", tuning.decay);
  visit("l1", tuning.l1);
}

// A method reads only its own numbers. At these defaults, all but Adam change nothing.
template <class Number>
struct Tuning {
  Number rate;
  Number momentum = 0;
  Number beta1 = 0;
  Number beta2 = 0;
  Number epsilon = 1;
  Number final_rate = rate;
  Number factor = 1;
  Number power = 0;
  Number clip = 1LL << 60;
  Number decay = 0;
  Number l1 = 0;
  int period = 1;
  int warmup = 1;
  // Those of a method that has no fields here.
  std::vector<NamedNumber<Number>> others{};

  // A field, or one of the others.
  const Number& operator[](std::string_view name) const {
    const Number* found = find(*this, name);
    return found != nullptr ? *found
                            : throw std::invalid_argument("no method here is tuned by \"" +
                                                          std::string(name) + '"');
  }

  // For a number that a gate draws only if it is asked to.
  [[nodiscard]] Number value_or(std::string_view name, const Number& usual) const {
    const Number* found = find(*this, name);
    return found != nullptr ? *found : usual;
  }

  void set(std::string_view name, const Number& value) {
    if (Number* found = find(*this, name)) {
      *found = value;
    } else {
      others.push_back({std::string(name), value});
    }
  }

  void set_steps(std::string_view name, int steps) {
    if (name == "period" || name == "warmup") {
      (name == "period" ? period : warmup) = steps;
    } else {
      set(name, steps);
    }
  }

  template <class Convert>
  [[nodiscard]] auto converted(const Convert& to) const {
    Tuning<decltype(to(rate))> result{
        to(rate),  to(momentum), to(beta1), to(beta2), to(epsilon), to(final_rate), to(factor),
        to(power), to(clip),     to(decay), to(l1),    period,      warmup};
    for (const auto& [name, value] : others) {
      result.others.push_back({name, to(value)});
    }
    return result;
  }

 private:
  template <class Self>
  static auto* find(Self& self, std::string_view name) {
    decltype(&self.rate) found = nullptr;
    const auto match = [&](std::string_view own, auto& number) {
      found = own == name ? &number : found;
    };
    each_standard_number(self, match);
    for (auto& other : self.others) {
      match(other.name, other.value);
    }
    return found;
  }
};

}  // namespace sgdcheck
