// The dual active-set method of Goldfarb and Idnani, for weights on the simplex. It ends only where
// the optimality conditions hold, so a run in intervals encloses the true answer or is undecided.
#include <algorithm>
#include <optional>

#include "sgdcheck/given/families/pieces.hpp"
#include "sgdcheck/trial/trial.hpp"

namespace sgdcheck {
namespace {

// Whether `excess` is positive, beyond what doubles could have lost in terms of the given size.
bool is_excess(double excess, double size) { return excess > 0x1p-48 * size; }
bool is_excess(const Interval& excess, const Interval& /*size*/) { return excess > 0; }

template <LemmaScalar S>
class ActiveSet {
 public:
  using Vector = sgd::Vector<S>;

  ActiveSet(std::span<const Piece<S>> pieces, const Vector& x, const S& smoothing, int first)
      : pieces_(pieces), x_(x), smoothing_(smoothing), members_{{first, 1}} {}

  Piece<S> solve() {
    // Exact arithmetic cannot cycle. Doubles can, and by then they are as close as they will get.
    for (int round = 0; std::same_as<S, Interval> || round < 4 * std::ssize(pieces_); ++round) {
      const std::optional<int> higher = piece_above();
      if (!higher) {
        break;
      }
      admit(*higher);
    }
    if (std::same_as<S, Interval> &&
        std::ranges::any_of(members_, [](const Member& m) { return m.weight < 0; })) {
      Undecided::raise();
    }
    return mixture();
  }

  [[nodiscard]] bool has_member(int piece) const {
    return std::ranges::find(members_, piece, &Member::piece) != members_.end();
  }

 private:
  struct Member {
    int piece;
    S weight;
  };

  [[nodiscard]] const Piece<S>& piece(const Member& member) const { return pieces_[member.piece]; }

  [[nodiscard]] Piece<S> mixture() const {
    Piece<S> total{members_[0].weight * piece(members_[0]).slope,
                   members_[0].weight * piece(members_[0]).depth};
    for (const Member& member : std::span(members_).subspan(1)) {
      total.slope += member.weight * piece(member).slope;
      total.depth += member.weight * piece(member).depth;
    }
    return total;
  }

  // By how much a piece lies above the members, which are level with each other at y.
  [[nodiscard]] S excess(int other, const Vector& y) const {
    const Piece<S>& level = piece(members_[0]);
    return dot(pieces_[other].slope - level.slope, y) - (pieces_[other].depth - level.depth);
  }

  [[nodiscard]] std::optional<int> piece_above() const {
    const Vector shift = smoothing_ * mixture().slope;
    const Vector y = x_ - shift;
    charge_any_trial(std::ssize(pieces_) / 4);
    std::optional<int> highest;
    S most = 0;
    for (int other = 0; other < std::ssize(pieces_); ++other) {
      if (!has_member(other)) {
        const S above = excess(other, y);
        highest = sgd::to_double(above) > sgd::to_double(most) ? other : highest;
        most = max(most, above);
      }
    }
    if (!highest) {
      // No midpoint is above, but an enclosure might be.
      if (most > 0) {
        Undecided::raise();
      }
      return std::nullopt;
    }
    const Piece<S>& level = piece(members_[0]);
    const S size =
        norm(pieces_[*highest].slope - level.slope) * (norm(x_) + norm(shift)) + abs(level.depth);
    return is_excess(most, size) ? highest : std::nullopt;
  }

  // The affine combination of the members' slopes that is nearest to `slope`, by Gram-Schmidt.
  [[nodiscard]] std::vector<S> nearest_combination(const Vector& slope) const {
    const int count = static_cast<int>(members_.size());
    const Vector& origin = piece(members_[0]).slope;
    std::vector<Vector> edges;
    std::vector<Vector> across;
    for (int i = 1; i < count; ++i) {
      Vector rest = edges.emplace_back(piece(members_[i]).slope - origin);
      for (const Vector& earlier : across) {
        rest -= dot(rest, earlier) / sq(earlier) * earlier;
      }
      across.push_back(rest);
    }
    charge_any_trial(count * count / 2);
    std::vector<S> shares(count, 1);
    Vector rest = slope - origin;
    for (int i = count - 1; i > 0; --i) {
      shares[i] = dot(rest, across[i - 1]) / sq(across[i - 1]);
      shares[0] -= shares[i];
      rest -= shares[i] * edges[i - 1];
    }
    return shares;
  }

  // Moves weight to the newcomer until it is level with the members, dropping any that run out.
  void admit(int newcomer) {
    const Vector& slope = pieces_[newcomer].slope;
    S gained = 0;
    while (!members_.empty()) {
      const std::vector<S> shares = nearest_combination(slope);
      Vector residual = slope;
      std::optional<std::size_t> blocking;
      S room = 0;
      for (std::size_t i = 0; i < members_.size(); ++i) {
        residual -= shares[i] * piece(members_[i]).slope;
        if (sgd::surely_less(S(0), shares[i]) &&
            (!blocking || members_[i].weight / shares[i] < room)) {
          blocking = i;
          room = members_[i].weight / shares[i];
        }
      }
      const S above = excess(newcomer, x_ - smoothing_ * (mixture().slope + gained * slope));
      const S rate = smoothing_ * sq(residual);
      const bool is_blocked = blocking && above >= room * rate;
      const S moved = is_blocked ? room : above / rate;
      gained += moved;
      for (std::size_t i = 0; i < members_.size(); ++i) {
        members_[i].weight -= moved * shares[i];
      }
      if (!is_blocked) {
        break;
      }
      members_.erase(members_.begin() + *blocking);
    }
    members_.push_back({newcomer, members_.empty() ? S(1) : gained});
  }

  std::span<const Piece<S>> pieces_;
  const Vector& x_;
  const S& smoothing_;
  std::vector<Member> members_;
};

}  // namespace

template <LemmaScalar S>
Piece<S> top_piece(std::span<const Piece<S>> pieces, const sgd::Vector<S>& x, const S& smoothing) {
  // With smoothing this is only a good place to start, so it need not be decided.
  const bool is_smoothed = smoothing > 0;
  int first = 0;
  S highest = pieces[0](x);
  for (int other = 1; other < std::ssize(pieces); ++other) {
    const S height = pieces[other](x) - smoothing * sq(pieces[other].slope) / 2;
    if (is_smoothed ? sgd::surely_less(highest, height) : highest < height) {
      first = other;
      highest = height;
    }
  }
  charge_any_trial(std::ssize(pieces) / 4);
  return is_smoothed ? ActiveSet<S>(pieces, x, smoothing, first).solve() : pieces[first];
}

// The maximum is an exact penalty: with enough smoothing, the proximal point is the projection.
template <LemmaScalar S>
sgd::Vector<S> nearest_below_zero(std::span<const Piece<S>> pieces, const sgd::Vector<S>& x) {
  constexpr int most_rounds = 40;
  double steepest = 0;
  for (const Piece<S>& piece : pieces) {
    steepest = std::max(steepest, sgd::to_double(norm(piece.slope)));
  }
  const double scale = sgd::to_double(norm(x)) / steepest;
  S smoothing = sgd::ScalarTraits<S>::from_double(
      std::isnormal(scale) ? std::ldexp(4, std::ilogb(scale)) : 1);
  for (int round = 0; round < most_rounds; ++round, smoothing *= 16) {
    ActiveSet<S> set(pieces, x, smoothing, 0);
    const Piece<S> top = set.solve();
    if (set.has_member(0)) {
      return x - smoothing * top.slope;
    }
  }
  Trial::current().discard();
}

template sgd::Vector<double> nearest_below_zero(std::span<const Piece<double>>,
                                                const sgd::Vector<double>&);
template sgd::Vector<Interval> nearest_below_zero(std::span<const Piece<Interval>>,
                                                  const sgd::Vector<Interval>&);
template Piece<double> top_piece(std::span<const Piece<double>>, const sgd::Vector<double>&,
                                 const double&);
template Piece<Interval> top_piece(std::span<const Piece<Interval>>, const sgd::Vector<Interval>&,
                                   const Interval&);

}  // namespace sgdcheck
