#include "sgdcheck/given/stepper.hpp"

#include "sgdcheck/gate/rehearsal.hpp"

namespace sgdcheck {
namespace {

// A number that the method does not read would be ignored without a word.
template <LemmaScalar S>
Methods methods_of(const Lemma& lemma, const Tuning<S>& tuning) {
  const Methods methods = lemma.about.value_or(Methods());
  const Tuning<S> unset{.rate = 1};
  const auto require = [&](S Tuning<S>::* number, Methods readers, std::string_view name) {
    if (sgd::to_double(tuning.*number) != sgd::to_double(unset.*number) &&
        !methods.has_any(readers)) {
      throw std::invalid_argument("the run is tuned for " + std::string(name) +
                                  ", but the lemma lacks about(Method::" + std::string(name) + ")");
    }
  };
  require(&Tuning<S>::momentum, momentum_methods, "momentum");
  require(&Tuning<S>::beta1, adam_methods, "adam");
  require(&Tuning<S>::beta2, adam_methods, "adam");
  require(&Tuning<S>::factor, Method::staircase, "staircase");
  require(&Tuning<S>::power, Method::power_decay, "power_decay");
  require(&Tuning<S>::clip, Method::clipping, "clipping");
  require(&Tuning<S>::decay, weight_decays, "weight_decay");
  require(&Tuning<S>::l1, Method::l1_proximal, "l1_proximal");
  return methods;
}

}  // namespace

template <LemmaScalar S>
Stepper<S>::Stepper(const Lemma& lemma, const Pace<S>& pace, const Proximal<S>& proximal,
                    const Vector& x0)
    : setup_(std::make_shared<const Setup>(Setup{lemma, pace, proximal})),
      exact_(methods_of(lemma, pace.tuning), pace.tuning, x0) {
  if (lemma.gate) {
    script_ = {{.steps = 0}, pace.tuning, x0};
    script_->tuning.l1 += proximal.l1;
  }
}

template <LemmaScalar S>
sgd::Vector<S> Stepper<S>::advance(const Vector& g) {
  const auto& [lemma, pace, proximal] = *setup_;
  const S size = pace.sizes ? pace.sizes(n_) : exact_.scheduled_size();
  ++n_;
  exact_.advance(g, size, proximal.map);
  if (!script_) {
    return exact_.answer();
  }
  if (pace.sizes && sgd::to_double(size) != sgd::to_double(pace.tuning.rate)) {
    Trial::current().discard("a gated optimiser cannot be given these step sizes");
  }
  // A lemma that is not about clipping relies on a radius that its gradients never reach.
  if (lemma.gate->methods.without(lemma.about.value_or(Methods())).has(Method::clipping) &&
      sgd::surely_less(pace.tuning.clip, norm(g))) {
    Trial::current().discard();
  }
  script_->steps = n_;
  script_->gradients.push_back(proximal.tilt.size() == 0 ? g : g - proximal.tilt);
  return judged(rehearse(*lemma.gate, *script_), exact_.answer());
}

template class Stepper<double>;
template class Stepper<Interval>;

}  // namespace sgdcheck
