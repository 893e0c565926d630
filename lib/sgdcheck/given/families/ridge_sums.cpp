#include "sgd/objectives/losses.hpp"
#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

template <LemmaScalar S, sgd::Loss<S> Loss, std::invocable Text>
DrawnObjective<S> ridge_sum(const Ridges<S>& z, Loss loss, const Text& in_z) {
  return {share(sgd::RidgeSum<S, Loss>(z.a, z.centre, std::move(loss))),
          worded<S>([&] { return z.formula(in_z(), "mean of"); })};
}

// "z", or "z +- e" for components that come in pairs.
template <LemmaScalar S>
std::string shifted(const std::vector<S>& e) {
  if (std::ranges::all_of(e, [](const S& residual) { return residual == 0; })) {
    return "z";
  }
  return e.size() == 1 ? "z +- " + show(e) : "z +- [" + show(e) + "]";
}

const bool least_squares = register_family(
    {"least squares", 1, {convex, smooth, strongly_convex, twice_differentiable, growing}},
    []<class S>(const ObjectiveRequest& request) {
      const Ridges<S> z(request);
      const auto e = choose_numbers<S>(request / "e", z.a.count(), Domain::nonnegative());
      return ridge_sum(z, sgd::SquaredLoss<S>(e),
                       [&] { return shifted(e) == "z" ? "z^2/2" : "(" + shifted(e) + ")^2/2"; });
    });

const bool huber_regression = register_family(
    {"huber regression", 4, {convex, lipschitz, smooth, growing}},
    []<class S>(const ObjectiveRequest& request) {
      const Ridges<S> z(request);
      const S delta = choose_number<S>(request / "delta", Domain::positive());
      auto e = choose_numbers<S>(request / "e/delta", z.a.count(), Domain::proper_share());
      for (S& residual : e) {
        residual *= delta;
      }
      return ridge_sum(z, sgd::HuberLoss<S>(delta, e),
                       [&] { return "huber_" + show(delta) + "(" + shifted(e) + ")"; });
    });

const bool split_huber =
    register_family({"split huber", 5, {convex, lipschitz, smooth, growing}},
                    []<class S>(const ObjectiveRequest& request) {
                      const Ridges<S> z(request);
                      const S delta = choose_number<S>(request / "delta", Domain::positive());
                      return ridge_sum(z, sgd::SplitHuberLoss<S>(delta), [&] {
                        return "huber_" + show(delta) + "(z) [component slopes huber' +- (" +
                               show(delta) + " - |huber'|)]";
                      });
                    });

const bool logistic =
    register_family({"logistic", 7, {convex, lipschitz, smooth, twice_differentiable, growing}},
                    []<class S>(const ObjectiveRequest& request) {
                      return ridge_sum(Ridges<S>(request), sgd::LogisticLoss<S>(),
                                       [] { return "ln(1 + exp(+-z))"; });
                    });

const bool cosine_sum = register_family(
    {"cosine sum", 9, {lipschitz, smooth, twice_differentiable}},
    []<class S>(const ObjectiveRequest& request) {
      return ridge_sum(Ridges<S>(request), sgd::CosineLoss<S>(), [] { return "(1 - cos z)"; });
    });

const bool cauchy_regression = register_family(
    {"cauchy regression", 10, {lipschitz, smooth, twice_differentiable}},
    []<class S>(const ObjectiveRequest& request) {
      return ridge_sum(Ridges<S>(request), sgd::CauchyLoss<S>(), [] { return "ln(1 + z^2)"; });
    });

}  // namespace
}  // namespace sgdcheck
