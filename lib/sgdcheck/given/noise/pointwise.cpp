// A law of its own at each of the first few points that a case asks about, and no noise elsewhere.
// Along a run that is noise at chosen times, and its tree stays small however long the run is.
#include "sgdcheck/given/noise.hpp"

namespace sgdcheck {
namespace {

constexpr int most_points = 8;
constexpr int usual_most_points = 3;

template <LemmaScalar S>
struct Spots {
  Name list;
  std::vector<sgd::FiniteNoise<S>> laws{};
  // Those asked about while a law was left, each with its law, or with null for no noise.
  std::vector<std::pair<sgd::Vector<S>, const sgd::FiniteNoise<S>*>> points{};
  int taken = 0;
};

template <LemmaScalar S>
class PointwiseNoise final : public sgd::Noise<S> {
 public:
  explicit PointwiseNoise(std::shared_ptr<Spots<S>> spots) : spots_(std::move(spots)) {}

  sgd::Vector<S> draw(const sgd::Vector<S>& x, sgd::Dice<S>& dice) const override {
    auto& [list, laws, points, taken] = *spots_;
    auto spot = std::ranges::find_if(
        points, [&](const auto& one) { return std::ranges::equal(one.first, x); });
    if (spot == points.end() && taken < std::ssize(laws)) {
      const int number = Trial::current().number_point(list, as_point(x));
      taken += number < std::ssize(laws) ? 1 : 0;
      spot = points.emplace(spot, x, number < std::ssize(laws) ? &laws[number] : nullptr);
    }
    return spot == points.end() || spot->second == nullptr ? sgd::Vector<S>::zero(x.size())
                                                           : spot->second->draw(x, dice);
  }

  [[nodiscard]] S bound() const override {
    S largest = 0;
    for (const sgd::FiniteNoise<S>& law : spots_->laws) {
      largest = max(largest, law.bound());
    }
    return largest;
  }

 private:
  std::shared_ptr<Spots<S>> spots_;
};

template <LemmaScalar S>
sgd::FiniteNoise<S> choose_law(Name name, int dimension) {
  if (!choose_option<bool>(member(name, "noise"), {{"none", false}, {"some", true}})) {
    return sgd::FiniteNoise<S>::none(dimension);
  }
  const sgd::Vector<S> w = choose_vector<S>(member(name, "W"), dimension);
  return sgd::FiniteNoise<S>::skewed(w,
                                     choose_number<S>(member(name, "p"), Domain::proper_share()));
}

// Sampled paths would choose the points themselves, and so would not be fresh.
bool is_exact(const NoiseRequest& /*request*/) { return !Trial::current().may_sample(); }

const bool pointwise = register_noise(
    {"pointwise", 12, {unbiased, bounded, bounded_noise}, is_exact},
    []<class S>(const NoiseRequest& request, const GivenObjective<S>& f) {
      const Name list = request / "point";
      const auto spots = std::make_shared<Spots<S>>(list);
      const int count = choose_count(member(list, list_length), 1, most_points, usual_most_points);
      for (int k = 0; k < count; ++k) {
        spots->laws.push_back(choose_law<S>(indexed(list, k), request.dimension));
      }
      if constexpr (is_reported<S>) {
        Trial::current().add_closing_note([spots] {
          for (const auto& spot : spots->points) {
            if (spot.second != nullptr && spot.second->outcomes().size() > 1) {
              note_fact<S>(
                  [&] { return "at x = " + show(spot.first) + ", W = " + show(*spot.second); });
            }
          }
        });
      }
      return added_to_gradient(f, PointwiseNoise<S>(spots), 2,
                               [] { return " + W, W = 0 but at the points below"; });
    });

}  // namespace
}  // namespace sgdcheck
