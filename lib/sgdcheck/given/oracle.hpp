// A gradient oracle as a lemma sees it.
#pragma once

#include "sgd/oracle.hpp"
#include "sgd/oracles/minibatch.hpp"
#include "sgdcheck/expect/averages.hpp"
#include "sgdcheck/given/objective.hpp"

namespace sgdcheck {

struct Batch {
  int size = 1;
  sgd::Replacement replacement = sgd::Replacement::with;
};

template <LemmaScalar S>
class GivenOracle {
 public:
  using Vector = sgd::Vector<S>;

  // Any construction that meets the hypotheses.
  static GivenOracle draw(Name name, const GivenObjective<S>& f, Properties stated);
  // The mean gradient over a batch of components of at most `largest_batch`.
  static GivenOracle draw_sampler(Name name, const GivenObjective<S>& f, int largest_batch,
                                  Properties stated);
  // The author's own, whose hypotheses the checkers will test.
  static GivenOracle adopt(Name name, const GivenObjective<S>& f, const sgd::OraclePtr<S>& oracle,
                           Properties stated);
  // The author's own, about which nothing is assumed.
  explicit GivenOracle(sgd::OraclePtr<S> oracle) : oracle_(std::move(oracle)) {}

  // The law of g at x.
  [[nodiscard]] Law<S, Vector> at(const Vector& x) const;
  Vector operator()(const Vector& x, sgd::Dice<S>& dice) const {
    visits_.add(x);
    return oracle_->draw(x, dice);
  }
  template <std::same_as<sgd::LaneDice> D>
  LaneVector operator()(const LaneVector& x, D& dice) const {
    return oracle_->draw(x, dice);
  }

  // E |g|^2 and E |g - E g|^2 at x.
  [[nodiscard]] S second_moment(const Vector& x) const;
  [[nodiscard]] S variance(const Vector& x) const;

  // B, from `bounded`.
  [[nodiscard]] S bound() const;
  // On |g - grad f|, from `bounded_noise` or `bounded`.
  [[nodiscard]] S noise_bound() const;
  [[nodiscard]] const Batch& batch() const { return batch_; }
  // The most outcomes that one draw has.
  [[nodiscard]] int branching() const { return branching_; }

 private:
  // `outcomes` is 0 for a continuum, which no checker can list.
  static GivenOracle with_constants(Name name, const GivenObjective<S>& f,
                                    const sgd::OraclePtr<S>& oracle, int outcomes,
                                    Properties stated, Properties kept);
  void add_checkers(Name name, const GivenObjective<S>& f, Properties kept) const;

  sgd::OraclePtr<S> oracle_;
  Visits<S> visits_;
  std::optional<S> bound_;
  std::optional<S> noise_bound_;
  Batch batch_;
  int branching_ = 1;
  bool is_drawn_ = false;  // its bounds are known, and not only declared
};

// B^2 for a hypothesis E |g_n|^2 <= B^2 that is needed only along the run, up to time `last`.
template <LemmaScalar S, class Branch>
S largest_second_moment(const GivenOracle<S>& g, const Law<S, Branch>& paths, int last) {
  return maximum(0, last,
                 E_along(paths, [&](const sgd::Vector<S>& x) { return g.second_moment(x); }));
}

}  // namespace sgdcheck
