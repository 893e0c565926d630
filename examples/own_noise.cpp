#include "sgdcheck/sgdcheck.hpp"

// E |g - grad f(x)|^4 <= kappa^4 at every point.
struct FourthMoment : OfOracle {
  static constexpr std::string_view name = "fourth_moment";
  static constexpr std::string_view symbol = "kappa";
  static constexpr auto follows_from = names_of(bounded_noise);

  // For the kinds of noise that offer only bounded_noise.
  template <class Real>
  static std::optional<Real> constant(const sgd::Oracle<Real>& g) {
    return g.noise_bound();
  }

  template <class Real>
  static Inequality<Real> on_law(const Law<Real, sgd::Vector<Real>>& g, const Answer<Real>& x,
                                 const Known<Real>& known) {
    auto fourth_power = [&](const auto& drawn) { return sq(sq(drawn - x.gradient)); };
    return {E(g, fourth_power), sq(sq(known.constant))};
  }
};
inline constexpr Hypothesis<FourthMoment> fourth_moment;

// What the hypothesis allows and a bound does not: a rare jump, far larger than kappa.
const bool rare_jumps =
    register_noise({.name = "rare jumps", .complexity = 4, .offers = {unbiased, fourth_moment}},
                   []<class Real>(const NoiseRequest& request, const GivenObjective<Real>& f) {
                     auto w = choose_vector<Real>(request / "W", request.dimension);
                     Real p = choose_number<Real>(request / "p", Domain::proper_share());
                     sgd::FiniteNoise<Real> W({0 * w, w, -w}, {1 - p, p / 2, p / 2});
                     DrawnOracle<Real> drawn = added_to_gradient(f, W);
                     drawn.constants = {fourth_moment(sqrt(sqrt(p)) * norm(w))};
                     return drawn;
                   });

LEMMA("my.variance") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, fourth_moment);

  CLAIM(g.variance(given.point("x")) <= sharp(sq(g.constant(fourth_moment))));
}

FALSE_CLAIM("my.never-far") {
  auto f = given.objective("f", smooth);
  auto g = given.oracle("g", f, unbiased, fourth_moment);
  Vector x = given.point("x");

  auto error = [&](const Vector& drawn) { return norm(drawn - f.gradient(x)); };
  CLAIM(sup(g.at(x), error) <= 2 * g.constant(fourth_moment));
}
