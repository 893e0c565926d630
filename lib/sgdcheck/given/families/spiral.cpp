// A quadratic whose first two coordinates are turned by an angle that depends on their radius. It
// obeys the Polyak-Lojasiewicz inequality, and its gradient may point away from the minimiser.
#include <fmt/format.h>

#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

template <LemmaScalar S>
class Spiral final : public sgd::Objective<S> {
 public:
  using Vector = sgd::Vector<S>;

  Spiral(const Vector& centre, const S& m, const S& k)
      : sgd::Objective<S>(centre.size(), 1,
                          {.L = 1 + 3 * k + sq(k) / 2,
                           .minimiser = centre,
                           .pl = m / sq(1 + k / 2),
                           .has_one_minimiser = true}),
        m_(m),
        k_(k) {}

  [[nodiscard]] S component_value(int /*i*/, const Vector& x) const override {
    const Vector z = x - *this->constants().minimiser;
    const S angle = angle_at(z);
    return (sq(z) - (1 - m_) * sq(z[0] * sin(angle) + z[1] * cos(angle))) / 2;
  }

  [[nodiscard]] Vector component_gradient(int /*i*/, const Vector& x) const override {
    const Vector z = x - *this->constants().minimiser;
    const S sine = sin(angle_at(z));
    const S cosine = cos(angle_at(z));
    const S pull = (1 - m_) * (z[0] * sine + z[1] * cosine);
    const S turn = (z[0] * cosine - z[1] * sine) * 2 * k_ / sq(1 + sq(z[0]) + sq(z[1]));
    Vector slope = z;
    slope[0] -= pull * (sine + turn * z[0]);
    slope[1] -= pull * (cosine + turn * z[1]);
    return slope;
  }

 private:
  [[nodiscard]] S angle_at(const Vector& z) const {
    const S u = sq(z[0]) + sq(z[1]);
    return k_ * u / (1 + u);
  }

  S m_;
  S k_;
};

const bool spiral = register_family(
    {.name = "spiral",
     .complexity = 12,
     .offers = {smooth, polyak_lojasiewicz},
     .least_dimension = 2,
     .only_for = {polyak_lojasiewicz}},
    []<class S>(const ObjectiveRequest& request) {
      const sgd::Vector<S> c = choose_centre<S>(request);
      const S m = choose_number<S>(request / "least curvature", Domain::proper_share());
      const S k = choose_number<S>(request / "turn", Domain::positive());
      return DrawnObjective<S>{
          share(Spiral<S>(c, m, k)), worded<S>([&] {
            return fmt::format(
                "(|z|^2 - {} (z[0] sin a + z[1] cos a)^2)/2 with z = {}, a = {} u/(1 + u), "
                "u = z[0]^2 + z[1]^2",
                show(1 - m), show_offset("x", c), show(k));
          })};
    });

}  // namespace
}  // namespace sgdcheck
