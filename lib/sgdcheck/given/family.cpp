#include "sgdcheck/given/family.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sgd/objectives/regularised.hpp"
#include "sgd/objectives/scaled.hpp"

namespace sgdcheck {
namespace {

std::vector<Family>& families() {
  static std::vector<Family> all;
  return all;
}

// A convex family gains strong convexity, and growth with it, from a regulariser that costs its G.
bool can_be_regularised(const Family& family, Properties wanted) {
  return family.offers.has(Property::convex) && !wanted.has(Property::lipschitz);
}

bool needs_regulariser(const Family& family, Properties wanted) {
  return std::ranges::any_of(std::array{Property::pl, Property::growing}, [&](Property property) {
    return wanted.has(property) && !family.offers.has(property);
  });
}

bool suits(const Family& family, const ObjectiveRequest& request) {
  Properties offers = family.offers;
  if (can_be_regularised(family, request.wanted)) {
    offers.add(Property::strongly_convex);
  }
  if (offers.has(Property::strongly_convex)) {
    offers.add(Property::pl);
    offers.add(Property::growing);
  }
  return offers.covers(request.wanted) && request.wanted.covers(family.only_for) &&
         request.dimension >= family.least_dimension;
}

// How far the family's members are from filling the class that is wanted.
int narrowness(const Family& family, Properties wanted) {
  const bool wants_convex = wanted.has(Property::convex) || wanted.has(Property::strongly_convex);
  return (family.offers.has(Property::convex) && !wants_convex ? 1 : 0) +
         (family.offers.has(Property::smooth) && !wanted.has(Property::smooth) ? 1 : 0);
}

// Free answers range over a whole family, so the widest are all that a solver needs.
void keep_widest_with_free_answers(std::vector<const Family*>& suitable, Properties wanted) {
  std::erase_if(suitable, [](const Family* family) { return family->answers == Answers::fixed; });
  int least = sgd::no_limit;
  for (const Family* family : suitable) {
    least = std::min(least, narrowness(*family, wanted));
  }
  std::erase_if(suitable,
                [&](const Family* family) { return narrowness(*family, wanted) > least; });
}

// Most families are convex, and would get nearly all the draws of a class that is not.
void repeat_nonconvex(std::vector<const Family*>& suitable) {
  const auto is_convex = [](const Family* family) { return family->offers.has(Property::convex); };
  const auto listed = std::ssize(suitable);
  const auto convex = std::ranges::count_if(suitable, is_convex);
  for (std::ptrdiff_t i = 0; convex < listed && std::ssize(suitable) < 2 * convex; ++i) {
    if (const Family* family = suitable[i % listed]; !is_convex(family)) {
      suitable.push_back(family);
    }
  }
}

const Family& choose_family(const ObjectiveRequest& request) {
  for (const Property steep : {Property::strongly_convex, Property::pl}) {
    if (request.wanted.covers({Property::lipschitz, steep})) {
      Trial::current().discard(fmt::format(
          "no function that varies on all of R^d is both lipschitz and {}", name_of(steep)));
    }
  }
  thread_local std::vector<const Family*> suitable;
  thread_local std::vector<std::string_view> labels;
  suitable.clear();
  labels.clear();
  for (const Family& family : families()) {
    if (suits(family, request)) {
      suitable.push_back(&family);
    }
  }
  if (Trial::current().conditions().relaxation == Relaxation::answers) {
    keep_widest_with_free_answers(suitable, request.wanted);
  } else {
    repeat_nonconvex(suitable);
  }
  for (const Family* family : suitable) {
    labels.push_back(family->name);
  }
  if (suitable.empty()) {
    const auto text = [](Property property) { return std::string(name_of(property)); };
    Trial::current().discard("no family of objectives offers all of " +
                             show_each(request.wanted.list(), text));
  }
  return *suitable[Trial::current().choose_option(request / "family", labels)];
}

template <LemmaScalar S>
void regularise(DrawnObjective<S>& drawn, const S& mu) {
  drawn.function = share(sgd::Regularised<S>::towards_minimiser(drawn.function, mu));
  drawn.formula += worded<S>([&] {
    const sgd::Vector<S>& centre = *drawn.function->constants().minimiser;
    return fmt::format("; plus {} |{}|^2", show(mu / 2), show_offset("x", centre));
  });
}

// The regulariser that the fixed constants call for, if they do.
template <LemmaScalar S>
std::optional<S> fixed_regulariser(const ObjectiveRequest& request, const Stated<S>& kept) {
  if (kept.mu && kept.L && *kept.mu >= *kept.L) {
    Trial::current().discard(*kept.mu > *kept.L
                                 ? "no function has mu above L"
                                 : "mu = L leaves a single quadratic; state it directly");
  }
  if (!kept.mu && kept.L && kept.properties.has(Property::strongly_convex)) {
    return *kept.L * choose_number<S>(request / "mu/L", Domain::proper_share());
  }
  return kept.mu;
}

// The largest that respects the fixed constants, or any if there are none.
template <LemmaScalar S>
S choose_scale(const ObjectiveRequest& request, const sgd::Constants<S>& drawn,
               const std::optional<S>& G, const std::optional<S>& L) {
  if (G && L) {
    return min(*G / *drawn.G, *L / *drawn.L);
  }
  if (G || L) {
    return G ? *G / *drawn.G : *L / *drawn.L;
  }
  return choose_number<S>(request / "scale", Domain::positive());
}

}  // namespace

bool register_family(const Family& family) {
  const auto key = [](const Family& entry) { return std::pair(entry.complexity, entry.name); };
  families().insert(std::ranges::upper_bound(families(), key(family), {}, key), family);
  return true;
}

template <LemmaScalar S>
sgd::ObjectivePtr<S> draw_objective(const ObjectiveRequest& request, const Stated<S>& kept) {
  std::optional<S> mu = fixed_regulariser(request, kept);
  const Family& family = choose_family(request);
  if (!mu && kept.L && needs_regulariser(family, request.wanted)) {
    mu = *kept.L * choose_number<S>(request / "mu/L", Domain::proper_share());
  }
  DrawnObjective<S> drawn;
  if constexpr (std::same_as<S, double>) {
    drawn = family.in_doubles(request);
  } else {
    drawn = family.in_intervals(request);
  }
  const S scale = choose_scale(request, drawn.function->constants(), kept.G,
                               kept.L ? std::optional<S>(*kept.L - mu.value_or(0)) : std::nullopt);
  if (scale != 1) {
    drawn.function = share(sgd::Scaled<S>(scale, drawn.function));
    drawn.formula = worded<S>([&] { return show(scale) + " * " + drawn.formula; });
  }
  if (!mu && !kept.L && can_be_regularised(family, request.wanted) &&
      (!family.offers.covers(request.wanted) ||
       choose_option<bool>(request / "form", {{"plain", false}, {"regularised", true}}))) {
    mu = choose_number<S>(request / "regulariser", Domain::positive());
  }
  if (mu) {
    regularise(drawn, *mu);
  }
  // Rows that are all but dependent leave no positive lower bound on the least eigenvalue.
  if (request.wanted.has(Property::strongly_convex) &&
      !sgd::surely_less(S(0), drawn.function->constants().mu)) {
    Trial::current().discard();
  }
  note_fact<S>([&] { return fmt::format("{}(x) = {}", request.name.text(), drawn.formula); });
  return drawn.function;
}

template sgd::ObjectivePtr<double> draw_objective(const ObjectiveRequest&, const Stated<double>&);
template sgd::ObjectivePtr<Interval> draw_objective(const ObjectiveRequest&,
                                                    const Stated<Interval>&);

}  // namespace sgdcheck
