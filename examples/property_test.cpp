// A plain RapidCheck property on sgdcheck's generators.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "sgd/sgd.hpp"
#include "sgdcheck/generators.hpp"

using namespace sgdcheck;

RC_GTEST_PROP(Sgd, MovesNoFartherThanItsStepsAllow, ()) {
  const auto f = *gen::objective(convex, lipschitz);
  const auto g = *gen::oracle(f, unbiased, bounded);
  const auto eps = *gen::steps(nonnegative, divergent, square_summable);
  const auto x0 = *gen::point(f, "x0");

  sgd::RandomDice<double> dice(1);
  const sgd::Vector<double> x = sgd::run(*g, eps, x0, 20, dice);

  // A test in doubles needs its own allowance for rounding.
  const double reach = g->bound().value() * eps.sum(0, 20);
  RC_ASSERT(norm(x - x0) <= reach + 1e-9 * (reach + norm(x0)));
}
