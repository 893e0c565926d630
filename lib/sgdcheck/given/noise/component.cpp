#include "sgd/oracles/minibatch.hpp"
#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

const bool component = register_noise(
    {"index",
     6,
     {unbiased, bounded, bounded_noise},
     [](const NoiseRequest& request) {
       return request.components > 1 && has_the_G_it_needs(request);
     }},
    []<class S>(const NoiseRequest& /*request*/, const GivenObjective<S>& f) {
      return DrawnOracle<S>{share(sgd::MinibatchOracle<S>(f.function())), f.components(),
                            worded<S>([&] { return "grad " + f.name().text() + "_i, i uniform"; })};
    });

}  // namespace
}  // namespace sgdcheck
