#include "sgdcheck/given/families/pieces.hpp"

#include <algorithm>
#include <bit>

#include "sgd/dice.hpp"
#include "sgdcheck/given/families/parts.hpp"

namespace sgdcheck {
namespace {

constexpr int usual_most_pieces = 4;
// At a kink the gradient jumps, so a piece must be on top by more than the solver's own error.
constexpr double clearance_at_kinks = 1e-7;

template <LemmaScalar S>
bool same(const sgd::Vector<S>& a, const sgd::Vector<S>& b) {
  return std::ranges::equal(a, b);
}

}  // namespace

template <LemmaScalar S>
Pieces<S>::Pieces(Name name, Form form)
    : name_(name),
      form_(std::move(form)),
      is_free_(Trial::current().conditions().relaxation == Relaxation::answers) {
  const int count =
      is_free_ ? 0 : choose_count(member(name, list_length), 1, most, usual_most_pieces);
  pieces_.reserve(is_free_ ? 12 : count + 1);
  queries_.reserve(is_free_ ? 12 : 0);
  const int d = form_.offset.size();
  pieces_.push_back({sgd::Vector<S>::zero(d), 0});
  for (int k = 0; k < count; ++k) {
    const sgd::Vector<S> slope = choose_vector<S>(member(indexed(name, k), "slope"), d);
    const S depth = choose_number<S>(member(indexed(name, k), "depth"), Domain::nonnegative());
    pieces_.push_back(make_piece(slope, depth));
    if (form_.depth_per_square > 0 && depth == 0) {
      shallowest_.push_back(pieces_.back().slope);
    }
  }
  if (is_free_) {
    guess_seed_ = choose_number<double>(member(name, "guess"), Domain::share());
  }
}

template <LemmaScalar S>
Piece<S> Pieces<S>::make_piece(const sgd::Vector<S>& slope, const S& depth) const {
  const sgd::Vector<S> own = factor_into_ball(sq(slope), form_.G) * slope - form_.offset;
  return {own, depth + form_.depth_per_square * sq(own)};
}

// A solver does badly from outside its constraints, so a new answer starts as that of a quadratic.
// Its Hessian is tridiagonal, so that each answer opens one more dimension.
template <LemmaScalar S>
Piece<S> Pieces<S>::guess_piece(Name name, const sgd::Vector<S>& x, const S& smoothing) const {
  Trial& trial = Trial::current();
  const int d = x.size();
  sgd::Vector<double> slope = sgd::Vector<double>::zero(d);
  double depth = 0;
  if constexpr (std::same_as<S, double>) {
    if (trial.is_drawing()) {
      sgd::RandomBits bits(std::bit_cast<std::uint64_t>(guess_seed_));
      const double level = 0.1 + 0.8 * bits.fraction();
      for (int j = 0; j < d; ++j) {
        const double link =
            j + 1 < d ? std::min(level, 1 - level) * (0.3 + 0.15 * bits.fraction()) : 0;
        slope[j] += level * x[j] - link * x[std::min(j + 1, d - 1)];
        slope[std::min(j + 1, d - 1)] -= link * x[j];
      }
      slope = slope / std::max(smoothing, 1.0);
      depth = dot(slope, x) / 2 - (smoothing / 2 + form_.depth_per_square) * sq(slope);
      slope += form_.offset;
    }
    for (int j = 0; j < d; ++j) {
      slope[j] = trial.choose_or_guess(indexed(member(name, "slope"), j), Domain::real(), slope[j]);
    }
    return make_piece(slope,
                      trial.choose_or_guess(member(name, "depth"), Domain::nonnegative(), depth));
  }
  throw std::logic_error("answers are only ever free in doubles");
}

template <LemmaScalar S>
Piece<S> Pieces<S>::top(const sgd::Vector<S>& x, const S& smoothing) const {
  return is_free_ ? answer(x, smoothing) : top_piece<S>(pieces_, x, smoothing);
}

template <LemmaScalar S>
S Pieces<S>::height(const sgd::Vector<S>& x) const {
  if (is_free_) {
    return answer(x, 0)(x);
  }
  S highest = 0;
  for (const Piece<S>& piece : pieces_) {
    highest = max(highest, piece(x));
  }
  return highest;
}

template <LemmaScalar S>
Piece<S> Pieces<S>::answer(const sgd::Vector<S>& x, const S& smoothing) const {
  if (sq(x) == 0) {
    return pieces_[0];
  }
  const int made = static_cast<int>(queries_.size());
  for (int k = 0; k < made; ++k) {
    const Query& query = queries_[k];
    if (smoothing == 0 ? same(query.top.x, x) : smoothing == query.smoothing && same(query.x, x)) {
      return pieces_[k + 1];
    }
  }
  Trial& trial = Trial::current();
  if (made == most) {
    trial.discard();
  }
  const Piece<S>& fresh = pieces_.emplace_back(guess_piece(indexed(name_, made), x, smoothing));
  const sgd::Vector<S> y = x - smoothing * fresh.slope;
  const Query& latest = queries_.emplace_back(x, smoothing, Answer<S>{y, fresh(y), fresh.slope});
  const auto keep_on_top = [&](const Query& at, const Answer<S>& lower) {
    const auto [small, large] = convex.on_pair(lower, at.top);
    trial.outcome().slacks.push_back(sgd::to_double(large - small) -
                                     (at.smoothing == 0 ? clearance_at_kinks : 0));
  };
  keep_on_top(latest, {pieces_[0].slope, 0, pieces_[0].slope});
  for (int k = 0; k < made; ++k) {
    keep_on_top(latest, queries_[k].top);
    keep_on_top(queries_[k], latest.top);
  }
  trial.charge(made / 2);
  // A later entry of a record overrides an earlier one.
  trial.outcome().implied.push_back(
      {member(name_, list_length), Domain::count(1, most), {made + 1.0}});
  return fresh;
}

template class Pieces<double>;
template class Pieces<Interval>;

}  // namespace sgdcheck
