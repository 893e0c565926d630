// Functions whose curvature is, between each two knots, some share of a mirror map's.
#include "sgdcheck/given/families/parts.hpp"
#include "sgdcheck/given/families/spline_sum.hpp"
#include "sgdcheck/given/later_option.hpp"

namespace sgdcheck {
namespace {

constexpr int most_profiles = 2;

template <LemmaScalar S>
DrawnObjective<S> choose_relative(const ObjectiveRequest& request) {
  const bool is_strong = request.wanted.has(relatively_strongly_convex);
  const bool is_convex = is_strong || request.wanted.has(convex);
  const std::vector<S>& h = is_strong ? request.parameters<S>(relatively_strongly_convex)
                                      : request.parameters<S>(relatively_smooth);
  const Name list = request / "shares";
  const int count =
      choose_count(member(list, list_length), 1, std::min(request.dimension, most_profiles), 1);
  std::vector<std::vector<S>> shapes(count, h);
  sgd::Range<S> shares{1, 0};
  // All of the curvature of the first bounded piece, and one share of the rest, makes one kink.
  const bool has_one_kink =
      h.size() > 3 && choose_later_option(request / "form", {"any", "one kink"});
  const Domain range =
      Domain::bounded(is_convex ? 0 : -1, 1, is_strong ? Ends::open_low : Ends::closed, {1});
  const S rest = has_one_kink ? choose_number<S>(request / "rest", Domain::proper_share()) : S(0);
  for (int i = 0; i < count; ++i) {
    for (int k = 0; k < std::ssize(h); k += 2) {
      const S share = has_one_kink ? (k == 2 ? S(1) : rest)
                                   : choose_number<S>(indexed(indexed(list, i), k / 2), range);
      shapes[i][k] *= share;
      shares = {min(shares.low, share), max(shares.high, abs(share))};
    }
  }
  const sgd::Vector<S> c = choose_centre<S>(request);
  std::vector<Profile<S>> profiles;
  profiles.reserve(c.size());
  for (int j = 0; j < c.size(); ++j) {
    const Spline<S> spline = spline_about(c[j], shapes[j % count]);
    if (!spline.is_bowl()) {
      Trial::current().discard();
    }
    profiles.push_back({spline, {spline}});
  }
  const auto f = std::make_shared<const SplineSum<S>>(
      std::move(profiles),
      sgd::Constants<S>{.shape = is_convex ? sgd::Shape::convex : sgd::Shape::nonconvex,
                        .minimiser = c});
  return {f,
          worded<S>([&] { return f->formula(); }),
          {{relatively_smooth.name, positive_bound(shares.high)},
           {relatively_strongly_convex.name, shares.low}}};
}

const bool relative = register_family_for(
    {relatively_smooth, relatively_strongly_convex},
    {"relative", 1, {convex, proximable, relatively_smooth, relatively_strongly_convex}},
    []<class S>(const ObjectiveRequest& request) { return choose_relative<S>(request); });

}  // namespace
}  // namespace sgdcheck
