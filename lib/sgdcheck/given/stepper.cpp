#include "sgdcheck/given/stepper.hpp"

#include <fmt/format.h>

namespace sgdcheck {
namespace {

bool is_read(const Methods& methods, std::string_view number) {
  return std::ranges::any_of(methods, [&](Method method) {
    return std::ranges::count(method->parameters, number, &Parameter::name) > 0;
  });
}

// A number that no method reads would be ignored without a word.
template <LemmaScalar S>
void require_read(const Methods& methods, const Tuning<S>& tuning) {
  const auto require = [&](std::string_view name) {
    if (name != "rate" && name != "final_rate" && name != "epsilon" && !is_read(methods, name)) {
      throw std::invalid_argument(
          fmt::format("the run is tuned for {}, but the lemma lacks about(Method::...) for a "
                      "method that reads it",
                      name));
    }
  };
  static const std::vector<double> unset = [] {
    std::vector<double> numbers;
    const Tuning<double> defaults{.rate = 1};
    each_standard_number(defaults, [&](auto /*name*/, double value) { numbers.push_back(value); });
    return numbers;
  }();
  std::size_t place = 0;
  each_standard_number(tuning, [&](std::string_view name, const S& value) {
    if (sgd::to_double(value) != unset[place++]) {
      require(name);
    }
  });
  for (const NamedNumber<S>& other : tuning.others) {
    require(other.name);
  }
}

// The lemma's own step sizes and proximal map take the place of the method's.
template <LemmaScalar S>
Methods methods_to_run(Stepping stepping, const Pace<S>& pace, const Proximal<S>& proximal) {
  Methods methods = stepping.about == nullptr ? Methods() : *stepping.about;
  if (const std::string clash = methods.clash(); !clash.empty()) {
    throw std::invalid_argument("the lemma can be about only one of " + clash);
  }
  require_read(methods, pace.tuning);
  methods = pace.sizes ? methods.without(Stage::schedule).without(Stage::warmup) : methods;
  return proximal.map ? methods.without(Stage::penalty) : methods;
}

}  // namespace

template <LemmaScalar S>
Stepper<S>::Stepper(Stepping stepping, const Pace<S>& pace, const Proximal<S>& proximal,
                    const Vector& x0)
    : fixed_(std::make_shared<const Fixed>(Fixed{pace, proximal})),
      exact_(methods_to_run(stepping, pace, proximal), pace.tuning, x0) {
  if (stepping.optimiser != nullptr) {
    OutsideRun<S> run{stepping.about == nullptr ? Methods() : *stepping.about, pace.tuning, x0};
    run.tuning.l1 += proximal.l1;
    outside_ = stepping.optimiser->start(run);
  }
}

template <LemmaScalar S>
sgd::Vector<S> Stepper<S>::advance(const Vector& g, const S& size) {
  const Proximal<S>& proximal = fixed_->proximal;
  exact_.advance(g, size, proximal.map);
  if (!outside_) {
    return exact_.answer();
  }
  if (sgd::to_double(size) != sgd::to_double(fixed_->tuning.rate)) {
    Trial::current().discard("an outside optimiser cannot be given these step sizes");
  }
  return outside_(proximal.tilt.size() == 0 ? g : g - proximal.tilt, exact_.answer());
}

template class Stepper<double>;
template class Stepper<Interval>;

}  // namespace sgdcheck
