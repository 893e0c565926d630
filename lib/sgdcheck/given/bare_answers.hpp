// A class whose condition is sufficient needs no family: any answers that meet it will do.
#pragma once

#include "sgdcheck/given/family.hpp"

namespace sgdcheck {

// For a request with one hypothesis.
template <LemmaScalar S>
DrawnObjective<S> draw_bare_answers(const ObjectiveRequest& request, const ConstantList<S>& fixed);

}  // namespace sgdcheck
