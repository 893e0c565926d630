#include "sgd/objectives/network.hpp"
#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

// The units share the weights equally, so their number divides the dimension.
int choose_units(const ObjectiveRequest& request, int least_weights_each) {
  int units = choose_count(request / "units", 1, request.dimension / least_weights_each);
  while (request.dimension % units != 0) {
    --units;
  }
  return units;
}

template <LemmaScalar S>
std::string formula(const std::string& output, const sgd::Rows<S>& a,
                    const sgd::Vector<S>& teacher) {
  std::string inputs;
  for (int i = 0; i < a.count(); ++i) {
    inputs += (i == 0 ? "" : ", ") + show(a[i]);
  }
  return "mean of (sqrt(1 + (N(x) - N(" + show(teacher) + "))^2) - 1) over a = " + inputs +
         ", where " + output;
}

const bool fixed_outputs = register_family(
    {"network", 11, {lipschitz, smooth}}, []<class S>(const ObjectiveRequest& request) {
      const int units = choose_units(request, 1);
      const sgd::Rows<S> a = choose_rows<S>(request, request.dimension / units);
      // tanh is odd, so negative output weights would add nothing.
      const auto v = choose_vector<S>(request / "v", units, Domain::positive());
      const auto teacher = choose_centre<S>(request);
      return DrawnObjective<S>{
          share(sgd::Network<S>::with_fixed_outputs(a, v, teacher)), worded<S>([&] {
            return formula("N(w) = sum v_j tanh<w_j, a>, v = " + show(v), a, teacher);
          })};
    });

const bool trained_outputs = register_family(
    {"two-layer network", 12, {lipschitz, smooth}, 2},
    []<class S>(const ObjectiveRequest& request) {
      const int units = choose_units(request, 2);
      const sgd::Rows<S> a = choose_rows<S>(request, request.dimension / units - 1);
      const auto teacher = choose_centre<S>(request);
      return DrawnObjective<S>{
          share(sgd::Network<S>::with_trained_outputs(a, units, teacher)),
          worded<S>([&] { return formula("N(w, u) = sum tanh u_j tanh<w_j, a>", a, teacher); })};
    });

}  // namespace
}  // namespace sgdcheck
