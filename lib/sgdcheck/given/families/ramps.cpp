// f = phi(dist(x, K)), where phi' is positive and piecewise linear. It obeys the Polyak-Lojasiewicz
// inequality, and need not be convex.
#include "sgdcheck/given/families/regions.hpp"

namespace sgdcheck {
namespace {

// phi from `start` to the next knot.
template <LemmaScalar S>
struct Stretch {
  S start;
  S height;
  S slope;
  S curvature;

  [[nodiscard]] S slope_at(const S& t) const { return slope + curvature * (t - start); }
  [[nodiscard]] S height_at(const S& t) const {
    return height + (slope + slope_at(t)) * (t - start) / 2;
  }
};

template <LemmaScalar S>
class Ramps final : public sgd::Objective<S> {
 public:
  using Vector = sgd::Vector<S>;

  Ramps(const sgd::Region<S>& K, std::vector<Stretch<S>> stretches)
      : sgd::Objective<S>(K.centre().size(), 1, derive(K, stretches)),
        K_(K),
        stretches_(std::move(stretches)) {}

  [[nodiscard]] S component_value(int /*i*/, const Vector& x) const override {
    const S t = K_.distance(x);
    return stretch_at(t).height_at(t);
  }
  [[nodiscard]] Vector component_gradient(int /*i*/, const Vector& x) const override {
    const S t = K_.distance(x);
    const Stretch<S>& stretch = stretch_at(t);
    return (&stretch == stretches_.data() ? stretch.curvature : stretch.slope_at(t) / t) *
           K_.away(x);
  }
  [[nodiscard]] Vector nearest_minimiser(const Vector& x) const override { return K_.project(x); }

 private:
  // On a stretch phi'^2 - 2 phi'' phi is constant, so phi'^2 / (2 phi) is monotone. Its least value
  // is at a knot, or is its limit, the last curvature.
  static sgd::Constants<S> derive(const sgd::Region<S>& K,
                                  const std::vector<Stretch<S>>& stretches) {
    S L = stretches[0].curvature;
    S mu = stretches.back().curvature;
    for (const Stretch<S>& stretch : std::span(stretches).subspan(1)) {
      L = max(L, abs(stretch.curvature));
      mu = min(mu, sq(stretch.slope) / (2 * stretch.height));
    }
    return {.L = L, .minimiser = K.centre(), .pl = mu};
  }

  [[nodiscard]] const Stretch<S>& stretch_at(const S& t) const {
    return *std::find_if(stretches_.rbegin(), stretches_.rend() - 1,
                         [&](const Stretch<S>& stretch) { return stretch.start < t; });
  }

  sgd::Region<S> K_;
  std::vector<Stretch<S>> stretches_;
};

const bool ramps = register_family(
    {.name = "ramps",
     .complexity = 4,
     .offers = {smooth, polyak_lojasiewicz},
     .only_for = {polyak_lojasiewicz}},
    []<class S>(const ObjectiveRequest& request) {
      const DrawnRegion<S> K = choose_region<S>(request);
      const Name knots = request / "knot";
      std::vector<Stretch<S>> stretches{{0, 0, 0, 0}};
      for (int k = 0, count = choose_count(member(knots, list_length), 0, 8, 3); k < count; ++k) {
        const S width = choose_number<S>(member(indexed(knots, k), "width"), Domain::positive());
        const S slope = choose_number<S>(member(indexed(knots, k), "slope"), Domain::positive());
        Stretch<S>& last = stretches.back();
        last.curvature = (slope - last.slope) / width;
        stretches.push_back(
            {last.start + width, last.height + (last.slope + slope) * width / 2, slope, 0});
      }
      stretches.back().curvature = choose_number<S>(request / "curvature", Domain::positive());
      return DrawnObjective<S>{share(Ramps<S>(K.region, stretches)), worded<S>([&] {
                                 const auto knot = [](const Stretch<S>& at) {
                                   return "(" + show(at.start) + ", " + show(at.slope) + ")";
                                 };
                                 return "phi(" + K.distance + "), phi' linear through " +
                                        show_each(stretches, knot) + " and then of slope " +
                                        show(stretches.back().curvature);
                               })};
    });

}  // namespace
}  // namespace sgdcheck
