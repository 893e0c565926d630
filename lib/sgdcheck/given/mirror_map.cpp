#include "sgdcheck/given/mirror_map.hpp"

#include "sgdcheck/given/choices.hpp"
#include "sgdcheck/given/families/spline.hpp"
#include "sgdcheck/given/later_option.hpp"
#include "sgdcheck/trial/facts.hpp"

namespace sgdcheck {
namespace {

constexpr int most_knots = 8;
constexpr int usual_most_knots = 2;
constexpr int steepness = 10'000;

template <LemmaScalar S>
HalfSpline<S> half_beyond(const S& centre, const std::vector<S>& parameters) {
  std::vector<S> widths;
  std::vector<Bend<S>> bends{{parameters[0]}};
  S reached = centre;
  for (std::size_t k = 1; k < parameters.size(); k += 2) {
    if (parameters[k] > centre) {
      widths.push_back(parameters[k] - std::exchange(reached, parameters[k]));
      bends.emplace_back();
    }
    bends.back().curvature = parameters[k + 1];
  }
  return {widths, bends, Degree::quadratic, 0};
}

template <LemmaScalar S>
S choose_curvature(Name name, int least) {
  return least + choose_number<S>(member(name, "curvature"),
                                  least > 0 ? Domain::nonnegative() : Domain::positive());
}

template <LemmaScalar S>
std::vector<S> choose_pieces(Name name, int least) {
  const Name knots = member(name, "knot");
  std::vector<S> parameters{choose_curvature<S>(name, least)};
  const int count = choose_count(member(knots, list_length), 0, most_knots, usual_most_knots);
  S place = count == 0 ? S(0) : choose_number<S>(member(name, "first knot"), Domain::real());
  for (int k = 0; k < count; ++k) {
    place += k == 0 ? S(0) : choose_number<S>(member(indexed(knots, k), "gap"), Domain::positive());
    parameters.push_back(place);
    parameters.push_back(choose_curvature<S>(indexed(knots, k), least));
  }
  return parameters;
}

// Worst cases have kinks, so here the gradient rises in steep stairs. The first is at 0, and the
// others are all alike.
template <LemmaScalar S>
std::vector<S> choose_stairs(Name name, int least) {
  const auto positive = [&](std::string_view part) {
    return choose_number<S>(member(name, part), Domain::positive());
  };
  const S period = positive("period");
  const S width = period / steepness;
  const S between = least + positive("flat") / steepness;
  const S rise = positive("rise");
  std::vector<S> parameters{between, 0, between + 1 / width, width, between};
  for (int k = 1, count = choose_count(member(name, "stairs"), 1, most_knots); k <= count; ++k) {
    parameters.insert(parameters.end(),
                      {k * period, between + rise / width, k * period + width, between});
  }
  return parameters;
}

}  // namespace

template <LemmaScalar S>
Spline<S> spline_about(const S& centre, const std::vector<S>& parameters) {
  std::vector<S> mirrored(parameters.rbegin(), parameters.rend());
  for (std::size_t k = 1; k < mirrored.size(); k += 2) {
    mirrored[k] = -mirrored[k];
  }
  charge_any_trial(std::ssize(parameters));
  return {half_beyond(centre, parameters), half_beyond(-centre, mirrored), 0};
}

template <LemmaScalar S>
MirrorMap<S> MirrorMap<S>::draw(Name name, int least) {
  const bool has_stairs = choose_later_option(member(name, "form"), {"pieces", "stairs"});
  MirrorMap h(has_stairs ? choose_stairs<S>(name, least) : choose_pieces<S>(name, least));
  note_fact<S>(
      [&] { return name.text() + "(x) = " + h.own_->formula("x") + " in each coordinate"; });
  return h;
}

template <LemmaScalar S>
MirrorMap<S>::MirrorMap(std::vector<S> parameters)
    : parameters_(std::move(parameters)),
      own_(std::make_shared<const Spline<S>>(spline_about(S(0), parameters_))) {
  std::vector<S> dual = parameters_;
  for (std::size_t k = 0; k < dual.size(); ++k) {
    dual[k] = k % 2 == 0 ? 1 / dual[k] : own_->slope(dual[k]);
  }
  conjugate_ = std::make_shared<const Spline<S>>(spline_about(S(0), dual));
}

template <LemmaScalar S>
S MirrorMap<S>::operator()(const Vector& x) const {
  charge_any_trial(1 + x.size() / 2);
  return sum(each(x, [&](const S& entry) { return own_->value(entry); }));
}

template <LemmaScalar S>
sgd::Vector<S> MirrorMap<S>::gradient(const Vector& x) const {
  charge_any_trial(1 + x.size() / 2);
  return each(x, [&](const S& entry) { return own_->slope(entry); });
}

template <LemmaScalar S>
sgd::Vector<S> MirrorMap<S>::inverse_gradient(const Vector& theta) const {
  return each(theta, [&](const S& entry) { return conjugate_->slope(entry); });
}

template <LemmaScalar S>
S MirrorMap<S>::bregman(const Vector& y, const Vector& x) const {
  return max((*this)(y) - (*this)(x)-dot(gradient(x), y - x), 0);
}

template <LemmaScalar S>
sgd::Vector<S> MirrorMap<S>::step(const Vector& x, const S& gamma, const Vector& g) const {
  return inverse_gradient(gradient(x) - gamma * g);
}

template Spline<double> spline_about(const double&, const std::vector<double>&);
template Spline<Interval> spline_about(const Interval&, const std::vector<Interval>&);
template class MirrorMap<double>;
template class MirrorMap<Interval>;

}  // namespace sgdcheck
