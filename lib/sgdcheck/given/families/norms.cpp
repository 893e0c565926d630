#include "sgd/objectives/norms.hpp"

#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

const bool max_affine = register_family(
    {"max-affine", 3, {convex, lipschitz, growing}}, []<class S>(const ObjectiveRequest& request) {
      const Ridges<S> z(request);
      return DrawnObjective<S>{share(sgd::MaxAffine<S>(z.a, z.centre)),
                               worded<S>([&] { return z.formula("|z|", "max of"); })};
    });

const bool pseudo_huber = register_family(
    {"pseudo-huber", 6, {convex, lipschitz, smooth, growing}},
    []<class S>(const ObjectiveRequest& request) {
      const Ridges<S> z(request);
      const S delta = choose_number<S>(request / "delta", Domain::positive());
      return DrawnObjective<S>{share(sgd::PseudoHuber<S>(z.a, z.centre, delta)), worded<S>([&] {
                                 return "(sqrt(" + show(sq(delta)) + " + s) - " + show(delta) +
                                        "), s = " + z.formula("z^2", "sum of");
                               })};
    });

const bool log_sum_exp = register_family(
    {"log-sum-exp", 8, {convex, lipschitz, smooth, growing}},
    []<class S>(const ObjectiveRequest& request) {
      const Ridges<S> z(request);
      const S delta = choose_number<S>(request / "delta", Domain::positive());
      return DrawnObjective<S>{share(sgd::LogSumExp<S>(z.a, z.centre, delta)), worded<S>([&] {
                                 return show(delta) + " ln s, s = " +
                                        z.formula("cosh(z / " + show(delta) + ")", "mean of");
                               })};
    });

}  // namespace
}  // namespace sgdcheck
