// f = min_k (height_k + |x - c_k|) with the first height zero: Lipschitz, and neither convex nor
// smooth.
#include "sgd/objectives/profiles.hpp"
#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

template <LemmaScalar S>
struct Valley {
  sgd::Vector<S> bottom;
  S height;

  [[nodiscard]] S operator()(const sgd::Vector<S>& x) const { return height + norm(x - bottom); }

  [[nodiscard]] std::string formula() const {
    return "|" + show_offset("x", bottom) + "|" + (height == 0 ? "" : " + " + show(height));
  }
};

template <LemmaScalar S>
class Valleys final : public sgd::Objective<S> {
 public:
  explicit Valleys(std::vector<Valley<S>> valleys)
      : sgd::Objective<S>(valleys[0].bottom.size(), 1, {.G = S(1), .minimiser = valleys[0].bottom}),
        valleys_(std::move(valleys)) {}

  [[nodiscard]] S component_value(int /*i*/, const sgd::Vector<S>& x) const override {
    S lowest = valleys_[0](x);
    for (const Valley<S>& valley : std::span(valleys_).subspan(1)) {
      lowest = min(lowest, valley(x));
    }
    return lowest;
  }
  [[nodiscard]] sgd::Vector<S> component_gradient(int /*i*/,
                                                  const sgd::Vector<S>& x) const override {
    const auto lower = [&](const Valley<S>& a, const Valley<S>& b) { return a(x) < b(x); };
    return unit(x - std::ranges::min_element(valleys_, lower)->bottom);
  }

  [[nodiscard]] sgd::Vector<S> nearest_minimiser(const sgd::Vector<S>& x) const override {
    const Valley<S>* nearest = valleys_.data();
    for (const Valley<S>& valley : std::span(valleys_).subspan(1)) {
      if (valley.height == 0 && sq(x - valley.bottom) < sq(x - nearest->bottom)) {
        nearest = &valley;
      }
    }
    return nearest->bottom;
  }

  // The best of the valleys' own proximal points.
  [[nodiscard]] std::optional<sgd::Vector<S>> prox(const sgd::Vector<S>& x,
                                                   const S& gamma) const override {
    const auto envelope = [&](const Valley<S>& valley) {
      return gamma * valley.height + sgd::huber(gamma, norm(x - valley.bottom));
    };
    const sgd::Vector<S> away =
        x - std::ranges::min_element(valleys_, std::less(), envelope)->bottom;
    return x - min(norm(away), gamma) * unit(away);
  }

 private:
  std::vector<Valley<S>> valleys_;
};

const bool valleys = register_family(
    {"valleys", 8, {lipschitz, proximable}}, []<class S>(const ObjectiveRequest& request) {
      const Name others = request / "valley";
      std::vector<Valley<S>> all{{choose_centre<S>(request), 0}};
      const int count = choose_count(member(others, list_length), 1, 8, 2);
      for (int k = 0; k < count; ++k) {
        const Name name = indexed(others, k);
        all.push_back({choose_vector<S>(member(name, "c"), request.dimension),
                       choose_number<S>(member(name, "height"), Domain::nonnegative())});
      }
      return DrawnObjective<S>{
          share(Valleys<S>(all)), worded<S>([&] {
            return "min(" +
                   show_each(all, [](const Valley<S>& valley) { return valley.formula(); }) + ")";
          })};
    });

}  // namespace
}  // namespace sgdcheck
