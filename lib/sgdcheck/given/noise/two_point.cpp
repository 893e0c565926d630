#include "sgd/oracles/two_point.hpp"
#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

const bool two_point = register_noise(
    {"two-point",
     4,
     {unbiased, bounded, bounded_noise},
     [](const NoiseRequest& request) { return request.of_objective.has(lipschitz); }},
    []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
      const S B = f.G() + choose_number<S>(request / "B-G", Domain::nonnegative());
      return DrawnOracle<S>{share(sgd::TwoPointOracle<S>(f.function(), B)), 2, worded<S>([&] {
                              return "+-" + show(B) + " along grad " + f.name().text() +
                                     ", with the odds that make it unbiased";
                            })};
    });

}  // namespace
}  // namespace sgdcheck
