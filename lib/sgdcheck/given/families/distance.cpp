#include "sgdcheck/given/families/regions.hpp"

namespace sgdcheck {
namespace {

const bool distance =
    register_family({"distance", 0, {convex, lipschitz, growing, proximable}},
                    []<class S>(const ObjectiveRequest& request) {
                      const DrawnRegion<S> K = choose_region<S>(request);
                      return DrawnObjective<S>{share(sgd::Distance<S>(K.region)), K.distance};
                    });

const bool huber_distance = register_family(
    {"huber distance", 2, {convex, lipschitz, smooth, growing}},
    []<class S>(const ObjectiveRequest& request) {
      const DrawnRegion<S> K = choose_region<S>(request);
      const S delta = choose_number<S>(request / "delta", Domain::positive());
      return DrawnObjective<S>{share(sgd::HuberDistance<S>(K.region, delta)), worded<S>([&] {
                                 return "huber_" + show(delta) + "(" + K.distance + ")";
                               })};
    });

}  // namespace
}  // namespace sgdcheck
