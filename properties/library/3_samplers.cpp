// The laws of what the library draws.
#include "sgdcheck/sgdcheck.hpp"

LEMMA("library.reshuffling") {
  int n = given.index("n", 1, 4);
  int draws = given.index("draws", 1, n + 2);

  std::vector<int> pattern;
  std::vector<int> left;
  Real chance = 1;
  for (int t = 0; t < draws; ++t) {
    if (left.empty()) {
      left.resize(n);
      std::iota(left.begin(), left.end(), 0);
    }
    chance /= std::ssize(left);
    auto taken = left.begin() + given.index(indexed("place", t), 0, std::ssize(left) - 1);
    pattern.push_back(*taken);
    left.erase(taken);
  }
  auto matches = law_of<Real>([&](sgd::Dice<Real>& dice) {
    sgd::Reshuffling order(n);
    return std::ranges::all_of(pattern, [&](int i) { return order.next(dice) == i; });
  });
  CLAIM(P(matches, std::identity()) == sharp(chance));
}

LEMMA("library.minibatches") {
  given.dimension(1, 2);
  auto f = given.objective("f");
  int n = f.components();
  given.assume(n > 1 && n <= 4);
  int b = given.index("b", 1, min(n, 3));
  Vector x = given.point("x");

  Real V = mean(0, n - 1, [&](int i) { return sq(f.component_gradient(i, x) - f.gradient(x)); });
  for (auto replacement : {sgd::Replacement::with, sgd::Replacement::without}) {
    GivenOracle<Real> g(sgd::share(sgd::MinibatchOracle<Real>(f.function(), b, replacement)));
    Real kept = replacement == sgd::Replacement::with ? Real(1) : Real(n - b) / (n - 1);
    CLAIM(E(g.at(x)) == f.gradient(x));
    CLAIM(g.variance(x) == sharp(V * kept / b));
  }
}

// The other lemmas here script their dice. These are the random ones.
LEMMA("library.dice", only_sampled) {
  int n = given.index("n", 2, 4);
  int k = given.index("k", 0, n - 1);
  Real p = Real(given.index("8p", 1, 7)) / 8;
  Real total = given.keeps("w.normalised") ? Real(1) : Real(1) / 2;
  int kind = given.index("throw", 0, 3);

  std::array<Real, 3> w{total * p / 2, total * (1 - p), total * p / 2};
  auto throw_once = [&](auto& state, int /*n*/, sgd::Dice<Real>& dice) {
    state.value = kind == 0   ? dice.index(n) == k
                  : kind == 1 ? dice.coin(p)
                  : kind == 2 ? dice.pick(w) == k % 3
                              : dice.uniform() < 2 * p - 1;
  };
  std::array<Real, 4> chance{Real(1) / n, p, w[k % 3], p};
  CLAIM(P(Process<Real, bool>{{false}, throw_once}, 1, [](const auto& X) { return X(1); }) ==
        chance[kind]);
}
