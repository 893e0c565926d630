// Added noise with one law at every point.
#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

const bool exact =
    register_noise({"exact", 0, {unbiased, bounded, bounded_noise}},
                   []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
                     return added_to_gradient(f, sgd::FiniteNoise<S>::none(request.dimension), 1,
                                              [] { return ", no noise"; });
                   });

const bool shifted = register_noise(
    {"shifted", 1, {bounded, bounded_noise}},
    []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
      return added_to_gradient(
          f, sgd::FiniteNoise<S>({choose_vector<S>(request / "W", request.dimension)}, {1}));
    });

const bool symmetric = register_noise(
    {"symmetric", 3, {unbiased, bounded, bounded_noise}},
    []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
      return added_to_gradient(
          f, sgd::FiniteNoise<S>::symmetric(choose_vector<S>(request / "W", request.dimension)));
    });

const bool skewed =
    register_noise({"skewed", 5, {unbiased, bounded, bounded_noise}},
                   []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
                     const sgd::Vector<S> rare = choose_vector<S>(request / "W", request.dimension);
                     const S p = choose_number<S>(request / "p", Domain::proper_share());
                     return added_to_gradient(f, sgd::FiniteNoise<S>::skewed(rare, p));
                   });

const bool finite =
    register_noise({"finite", 7, {unbiased, bounded, bounded_noise}},
                   []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
                     return added_to_gradient(f, choose_finite_noise<S>(request, 2));
                   });

}  // namespace
}  // namespace sgdcheck
