#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

// Noise of full rank: one coordinate, drawn uniformly, moves by a fixed size either way.
template <LemmaScalar S>
class AxisNoise final : public sgd::ClosedDraw<S, sgd::Noise, AxisNoise<S>> {
 public:
  explicit AxisNoise(const S& size) : size_(size) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    const auto outcome = dice.index(2 * x.size());
    sgd::Vector<T> w = sgd::Vector<T>::zero(x.size());
    for (int j = 0; j < x.size(); ++j) {
      w[j] = sgd::select(outcome == 2 * j, T(size_),
                         sgd::select(outcome == 2 * j + 1, T(-size_), T(0)));
    }
    return w;
  }
  [[nodiscard]] S bound() const override { return size_; }

 private:
  S size_;
};

const bool axes =
    register_noise({"axes",
                    10,
                    {unbiased, bounded, bounded_noise},
                    [](const NoiseRequest& request) { return request.dimension > 1; }},
                   []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
                     const int d = request.dimension;
                     const S size = choose_number<S>(request / "size", Domain::positive());
                     Trial::current().charge(d * d / 8);
                     return added_to_gradient(f, AxisNoise<S>(size), 2 * d, [&] {
                       return " + W, W = +-" + show(size) + " along one axis, all equally likely";
                     });
                   });

}  // namespace
}  // namespace sgdcheck
