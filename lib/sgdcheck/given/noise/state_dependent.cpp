#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

const bool state_dependent = register_noise(
    {"state-dependent", 8, {unbiased, bounded, bounded_noise}},
    []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
      const auto W = share(choose_finite_noise<S>(request, 2));
      const S near = choose_number<S>(request / "near", Domain::nonnegative());
      const S far = choose_number<S>(request / "far", Domain::nonnegative());
      return added_to_gradient(f, sgd::StateDependentNoise<S>(W, centre_of(f), near, far),
                               static_cast<int>(W->outcomes().size()), [&] {
                                 return " + W (" + show(near) + " + " + show(far) +
                                        " u)/(1 + u), u = |" + show_offset("x", centre_of(f)) +
                                        "|^2, W = " + show(*W);
                               });
    });

}  // namespace
}  // namespace sgdcheck
