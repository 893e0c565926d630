// The library on what sgdcheck's RapidCheck generators draw, and those generators themselves.
#include "sgdcheck/generators.hpp"
#include "tests/support/property.hpp"
#include "tests/support/text.hpp"

namespace tests {
namespace {

using namespace sgdcheck;
using Vector = sgd::Vector<double>;

bool is_at_most(double small, double large, double size) { return small <= large + 1e-9 * size; }

TEST(Generated, AStepOfOneOverLNeverClimbs) {
  EXPECT_TRUE(for_all([] {
    const auto f = *gen::objective(convex, smooth);
    const auto x = *gen::point(f);
    const double L = f->constants().L.value();
    const Vector next = sgd::step<double>(x, 1 / L, f->gradient(x));
    const double size = std::abs(f->value(x)) + L * (1 + sq(x) + sq(*f->constants().minimiser));
    RC_ASSERT(is_at_most(f->value(next), f->value(x), size));
  }));
}

TEST(Generated, ARunIsItsStartLessItsStepsAndNoDrawPassesTheBound) {
  EXPECT_TRUE(for_all([] {
    const auto f = *gen::objective(convex, lipschitz);
    const auto g = *gen::oracle(f, unbiased, bounded);
    const auto eps = *gen::steps(at_most(0.5), nonnegative);
    const auto x0 = *gen::point(f);
    sgd::RandomDice<double> dice(1);
    sgd::RandomDice<double> same_dice(1);
    Vector by_hand = x0;
    const Vector x = sgd::run(*g, eps, x0, 10, dice, [&](int n, const Vector& at) {
      const Vector drawn = g->draw(at, same_dice);
      RC_ASSERT(is_at_most(norm(drawn), g->bound().value(), norm(drawn)));
      RC_ASSERT(eps(n) <= 0.5);
      by_hand -= eps(n) * drawn;
    });
    RC_ASSERT(sq(x - by_hand) == 0.0);
  }));
}

TEST(Generated, AProximalPointIsNoWorseThanItsStart) {
  EXPECT_TRUE(for_all([] {
    const auto f = *gen::objective(convex, proximable);
    const auto x = *gen::point(f);
    const Vector y = f->prox(x, 1).value();
    const double size = f->value(x) + sq(x) + sq(*f->constants().minimiser) + sq(f->gradient(x));
    RC_ASSERT(is_at_most(f->value(y) + sq(x - y) / 2, f->value(x), size));
  }));
}

TEST(Generated, AFailureShrinksToSomethingShortAndPrintsInWords) {
  const testing::AssertionResult result = for_all([] {
    const auto f = *gen::objective(convex, lipschitz);
    const auto g = *gen::oracle(f, unbiased, bounded);
    const auto eps = *gen::steps(nonnegative);
    const auto x = *gen::point(f);
    RC_ASSERT(f->value(x) + 0 * eps(0) * g->bound().value() == 0.0);
  });
  ASSERT_FALSE(result);
  EXPECT_TRUE(in_order(
      result.message(),
      {"d = 1, f(x) = |x|, G = 1\n", "g = grad f, no noise, B = 1\n", "eps = 1\n", "x = 1\n"}));
}

TEST(Generated, AClassWithNoMemberSaysSo) {
  const testing::AssertionResult result =
      for_all([] { *gen::objective(lipschitz, strongly_convex); });
  EXPECT_TRUE(contains(result.message(), "both lipschitz and strongly_convex"));
}

}  // namespace
}  // namespace tests
