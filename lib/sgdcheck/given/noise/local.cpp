#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

// Noise within a ball and none outside it. A rare jump out of the ball ends all branching, so a run
// that starts there can be long, and still gather nearly all the variance that it is allowed.
template <LemmaScalar S>
class LocalNoise final : public sgd::ClosedDraw<S, sgd::Noise, LocalNoise<S>> {
 public:
  LocalNoise(sgd::Vector<S> w, const S& p, sgd::Vector<S> centre, const S& radius)
      : w_(std::move(w)), p_(p), centre_(std::move(centre)), radius_(radius) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    const T chance = sgd::select(sq(x - centre_) <= sq(radius_), T(p_), T(0));
    const auto jumps = dice.coin(chance);
    const auto is_up = dice.coin(sgd::select(jumps, T(1) / 2, T(0)));
    return sgd::select(jumps, sgd::select(is_up, T(1), T(-1)), T(0)) * sgd::Vector<T>(w_);
  }
  [[nodiscard]] S bound() const override { return norm(w_); }

 private:
  sgd::Vector<S> w_;
  S p_;
  sgd::Vector<S> centre_;
  S radius_;
};

const bool local = register_noise(
    {"local", 9, {unbiased, bounded, bounded_noise}},
    []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
      const sgd::Vector<S> w = choose_vector<S>(request / "W", request.dimension);
      const S p = choose_number<S>(request / "p", Domain::proper_share());
      const S radius = choose_number<S>(request / "radius", Domain::nonnegative());
      return added_to_gradient(f, LocalNoise<S>(w, p, centre_of(f), radius), 3, [&] {
        return " + W, W = +-" + show(w) + " with probability " + show(p / 2) + " each if |" +
               show_offset("x", centre_of(f)) + "| <= " + show(radius) + ", and otherwise 0";
      });
    });

}  // namespace
}  // namespace sgdcheck
