// f_i = w_i |x - c|^(2k), which grows faster than any quadratic.
#include <numeric>

#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

constexpr int highest_k = 4;

template <LemmaScalar S>
class EvenPower final : public sgd::Objective<S> {
 public:
  using Vector = sgd::Vector<S>;

  EvenPower(const Vector& centre, int k, std::vector<S> weights)
      : sgd::Objective<S>(centre.size(), static_cast<int>(weights.size()),
                          {.shape = sgd::Shape::convex, .minimiser = centre}),
        k_(k),
        weights_(std::move(weights)),
        mean_weight_(std::accumulate(weights_.begin(), weights_.end(), S(0)) / this->components()) {
  }

  [[nodiscard]] S component_value(int i, const Vector& x) const override {
    return weights_[i] * power(sq(offset(x)), k_);
  }
  [[nodiscard]] Vector component_gradient(int i, const Vector& x) const override {
    return 2 * k_ * weights_[i] * power(sq(offset(x)), k_ - 1) * offset(x);
  }
  [[nodiscard]] S growth(const S& rho) const override { return mean_weight_ * power(sq(rho), k_); }

  // Along a line it rises with the distance from the line's nearest point to c.
  [[nodiscard]] std::optional<sgd::Range<S>> curvature(const Vector& x,
                                                       const Vector& s) const override {
    const auto at = [&](const S& t) {
      const Vector z = offset(x) + t * s;
      return 2 * k_ * mean_weight_ * power(sq(z), k_ - 2) *
             (sq(z) * sq(s) + 2 * (k_ - 1) * sq(dot(z, s)));
    };
    const S nearest = sgd::clamp<S>(-dot(offset(x), s) / sgd::nonzero(sq(s)), 0, 1);
    return sgd::Range<S>{at(nearest), max(at(0), at(1))};
  }

 private:
  [[nodiscard]] Vector offset(const Vector& x) const { return x - *this->constants().minimiser; }
  static S power(const S& base, int exponent) {
    return exponent == 0 ? S(1) : base * power(base, exponent - 1);
  }

  int k_;
  std::vector<S> weights_;
  S mean_weight_;
};

const bool even_power = register_family(
    {"even power", 7, {convex, twice_differentiable, growing, finite_sum, shared_minimiser}},
    []<class S>(const ObjectiveRequest& request) {
      const sgd::Vector<S> c = choose_centre<S>(request);
      const int k = choose_count(request / "k", 2, highest_k);
      const int count = choose_components(request);
      const auto w = count == 1 ? std::vector<S>{1}
                                : choose_numbers<S>(request / "w", count, Domain::positive());
      return DrawnObjective<S>{
          sgd::share(EvenPower<S>(c, k, w)), worded<S>([&] {
            const std::string bowl = "|" + show_offset("x", c) + "|^" + show(2 * k);
            return count == 1 ? bowl : "mean of w " + bowl + " over w = " + show(w);
          })};
    });

}  // namespace
}  // namespace sgdcheck
