#include "sgdcheck/sgdcheck.hpp"

// f + rho |x|^2 / 2 is convex.
struct WeaklyConvex : OfObjective {
  static constexpr std::string_view name = "weakly_convex";
  static constexpr std::string_view symbol = "rho";
  // Answers that meet the condition belong to some such function, so the class needs no family.
  static constexpr ObjectiveTraits traits{.is_sufficient = true};

  template <class Real>
  static Inequality<Real> on_pair(const Answer<Real>& x, const Answer<Real>& y,
                                  const Known<Real>& known) {
    return {-known.constant * sq(y.x - x.x) / 2, above_tangent(y, x)};
  }
};
inline constexpr Hypothesis<WeaklyConvex> weakly_convex;

LEMMA("my.hypomonotone") {
  auto f = given.objective("f", weakly_convex);
  Vector x = given.point("x");
  Vector y = given.point("y");

  Real rho = f.constant(weakly_convex);
  CLAIM(dot(f.gradient(x) - f.gradient(y), x - y) >= -sharp(rho * sq(x - y)));
}

// The constant of one tangent, where the proof adds two.
FALSE_CLAIM("my.hypomonotone-halved", repaired_by("my.hypomonotone")) {
  auto f = given.objective("f", weakly_convex);
  Vector x = given.point("x");
  Vector y = given.point("y");

  Real rho = f.constant(weakly_convex);
  CLAIM(dot(f.gradient(x) - f.gradient(y), x - y) >= -rho * sq(x - y) / 2);
}
