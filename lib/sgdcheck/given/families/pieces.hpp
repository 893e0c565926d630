// A maximum of affine pieces and its Moreau envelopes. With one piece for each point that a run
// visits, they can match any convex function at those points.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sgd/vector.hpp"
#include "sgdcheck/given/hypothesis.hpp"

namespace sgdcheck {

// <slope, x> - depth.
template <LemmaScalar S>
struct Piece {
  sgd::Vector<S> slope;
  S depth;

  [[nodiscard]] S operator()(const sgd::Vector<S>& x) const { return dot(slope, x) - depth; }
};

// The mixture of pieces that is on top at y = x - smoothing * (its own slope). That y is the
// proximal point of their maximum, and the slope is the gradient of its envelope at x. With no
// smoothing it is the first piece that is on top at x. In intervals the result is exact.
template <LemmaScalar S>
Piece<S> top_piece(std::span<const Piece<S>> pieces, const sgd::Vector<S>& x, const S& smoothing);

// The nearest point to x at which no piece is above the first, which is zero.
template <LemmaScalar S>
sgd::Vector<S> nearest_below_zero(std::span<const Piece<S>> pieces, const sgd::Vector<S>& x);

// The zero piece, then pieces chosen from the record. When answers are relaxed, each new query
// gets a new piece, and the condition that it is on top there goes to the solver. Those conditions
// are the convexity of the maximum, and the same record is the explicit function.
template <LemmaScalar S>
class Pieces {
 public:
  // How a family makes a piece of its choices: the slope less `offset`, and a depth of at least
  // depth_per_square * |slope|^2. The chosen slope is brought within G, if there is one.
  struct Form {
    sgd::Vector<S> offset;
    S depth_per_square = 0;
    std::optional<S> G{};
  };
  static constexpr int most = 24;

  Pieces(Name name, Form form);

  [[nodiscard]] Piece<S> top(const sgd::Vector<S>& x, const S& smoothing) const;
  // The maximum itself, which needs no decision between tied pieces.
  [[nodiscard]] S height(const sgd::Vector<S>& x) const;
  [[nodiscard]] std::span<const Piece<S>> all() const { return pieces_; }
  // The slopes of the pieces that are no deeper than the form requires.
  [[nodiscard]] const std::vector<sgd::Vector<S>>& shallowest() const { return shallowest_; }

 private:
  struct Query {
    sgd::Vector<S> x;
    S smoothing;
    Answer<S> top;  // of the maximum, where its piece is to be on top
  };

  [[nodiscard]] Piece<S> make_piece(const sgd::Vector<S>& slope, const S& depth) const;
  [[nodiscard]] Piece<S> guess_piece(Name name, const sgd::Vector<S>& x, const S& smoothing) const;
  [[nodiscard]] Piece<S> answer(const sgd::Vector<S>& x, const S& smoothing) const;

  Name name_;
  Form form_;
  double guess_seed_ = 0;
  bool is_free_;
  std::vector<sgd::Vector<S>> shallowest_;
  mutable std::vector<Piece<S>> pieces_;
  mutable std::vector<Query> queries_;  // the one that made each piece after the first
};

}  // namespace sgdcheck
