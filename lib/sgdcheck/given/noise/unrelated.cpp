#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

// Answers that ignore the gradient. Added noise cannot cancel a gradient without loosening B.
template <LemmaScalar S>
class UnrelatedOracle final : public sgd::ClosedDraw<S, sgd::Oracle, UnrelatedOracle<S>> {
 public:
  UnrelatedOracle(sgd::FiniteNoise<S> g, std::optional<S> G) : g_(std::move(g)), G_(std::move(G)) {}

  template <sgd::Scalar T, sgd::AnyDice D>
  sgd::Vector<T> draw_at(const sgd::Vector<T>& x, D& dice) const {
    return g_.draw_at(x, dice);
  }
  [[nodiscard]] std::optional<S> bound() const override { return g_.bound(); }
  [[nodiscard]] std::optional<S> noise_bound() const override {
    return G_ ? std::optional<S>(*G_ + g_.bound()) : std::nullopt;
  }

 private:
  sgd::FiniteNoise<S> g_;
  std::optional<S> G_;
};

const bool unrelated =
    register_noise({"unrelated", 2, {bounded, bounded_noise}, has_the_G_it_needs},
                   []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
                     const auto g = choose_finite_noise<S>(request, 1);
                     return DrawnOracle<S>{
                         sgd::share(UnrelatedOracle<S>(g, f.function()->constants().G)),
                         static_cast<int>(g.outcomes().size()), worded<S>([&] { return show(g); })};
                   });

}  // namespace
}  // namespace sgdcheck
