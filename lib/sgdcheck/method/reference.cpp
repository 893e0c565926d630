#include "sgdcheck/method/reference.hpp"

namespace sgdcheck {

template <sgd::Scalar S>
Reference<S>::Reference(const Methods& methods, const Tuning<S>& tuning, const Vector& x0, int rows)
    : has_update_(methods.has(Stage::update)), rows_(rows), x_(x0) {
  for (const Method method : methods) {
    if (method->rules != nullptr) {
      rules_.push_back(method->rules->start(tuning));
      rules_before_penalty_ += method->stage < Stage::penalty ? 1 : 0;
    }
  }
}

template <sgd::Scalar S>
void Reference<S>::advance(Vector g, const S& size, const Prox& prox, const Vector* weights) {
  MethodStep<S> step{n_++, size, x_, g, answer_, weights, rows_};
  for (StepRule<S>& rule : std::span(rules_).first(rules_before_penalty_)) {
    rule(step);
  }
  if (!has_update_) {
    x_ = sgd::step(x_, step.size, g);
  }
  if (prox) {
    x_ = prox(x_, step.size);
  }
  for (StepRule<S>& rule : std::span(rules_).subspan(rules_before_penalty_)) {
    rule(step);
  }
}

template class Reference<double>;
template class Reference<Interval>;
template class Reference<Rounded>;

}  // namespace sgdcheck
