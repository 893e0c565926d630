// The laws of indices and batches, exactly, and of the random dice, by frequency.
#include <set>

#include "sgd/oracles/minibatch.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/text.hpp"

namespace tests {
namespace {

using sgd::Replacement;

std::map<std::vector<int>, Interval> law_of_batch(int count, int size, Replacement replacement) {
  return exact_law([&](sgd::Dice<Interval>& dice) {
    const auto add = [](std::vector<int> batch, int i) {
      batch.push_back(i);
      return batch;
    };
    return sgd::over_batch<Interval>(count, size, replacement, dice, std::vector<int>(), add);
  });
}

TEST(Samplers, AnIndexIsUniform) {
  const Interval third = fraction(1, 3);
  EXPECT_EQ(exact_law([](sgd::Dice<Interval>& dice) { return sgd::sample_index(3, dice); }),
            (std::map<int, Interval>{{0, third}, {1, third}, {2, third}}));
}

TEST(Samplers, WithReplacementEverySequenceIsEquallyLikely) {
  const auto law = law_of_batch(3, 4, Replacement::with);
  EXPECT_EQ(law.size(), 81U);
  for (const auto& [batch, probability] : law) {
    EXPECT_EQ(batch.size(), 4U);
    EXPECT_EQ(probability, fraction(1, 81));
  }
}

TEST(Samplers, WithoutReplacementEverySubsetIsEquallyLikely) {
  constexpr int count = 6;
  int subsets = 1;
  for (int size = 1; size <= count; ++size) {
    subsets = subsets * (count - size + 1) / size;
    std::set<std::set<int>> seen;
    for (const auto& [batch, probability] : law_of_batch(count, size, Replacement::without)) {
      const std::set<int> members(batch.begin(), batch.end());
      ASSERT_EQ(std::ssize(members), size);
      EXPECT_GE(*members.begin(), 0);
      EXPECT_LT(*members.rbegin(), count);
      EXPECT_EQ(probability, fraction(1, subsets));
      seen.insert(members);
    }
    EXPECT_EQ(std::ssize(seen), subsets);
  }
}

constexpr int draws = 200'000;

std::map<int, double> frequencies(const std::function<int(sgd::Dice<double>&)>& experiment) {
  sgd::RandomDice<double> dice(1);
  std::map<int, double> shares;
  for (int drawn = 0; drawn < draws; ++drawn) {
    shares[experiment(dice)] += 1.0 / draws;
  }
  return shares;
}

void expect_law(const std::map<int, double>& seen, const std::map<int, double>& law) {
  ASSERT_EQ(seen.size(), law.size());
  for (const auto& [value, probability] : law) {
    EXPECT_NEAR(seen.at(value), probability, sampling_slack(draws)) << "value " << value;
  }
}

TEST(RandomDice, IndicesAreUniform) {
  expect_law(frequencies([](auto& dice) { return dice.index(5); }),
             {{0, 0.2}, {1, 0.2}, {2, 0.2}, {3, 0.2}, {4, 0.2}});
}

TEST(RandomDice, ACoinHasItsProbability) {
  expect_law(frequencies([](auto& dice) { return dice.coin(0.3); }), {{0, 0.7}, {1, 0.3}});
  expect_law(frequencies([](auto& dice) { return dice.coin(0); }), {{0, 1}});
  expect_law(frequencies([](auto& dice) { return dice.coin(1); }), {{1, 1}});
}

TEST(RandomDice, PickFollowsTheWeightsAndSkipsZeros) {
  const std::vector<double> weights{0, 1, 0, 3, 4, 0};
  expect_law(frequencies([&](auto& dice) { return dice.pick(weights); }),
             {{1, 0.125}, {3, 0.375}, {4, 0.5}});
}

TEST(RandomDice, UniformFillsMinusOneToOne) {
  expect_law(
      frequencies([](auto& dice) { return static_cast<int>(std::floor(2 * dice.uniform())); }),
      {{-2, 0.25}, {-1, 0.25}, {0, 0.25}, {1, 0.25}});
}

TEST(RandomDice, FractionsReachTheMidpointsOfTheOutermostCells) {
  const auto with_next = [](sgd::Word bits) { return sgd::Throws<sgd::Word>{{bits, 0}}; };
  EXPECT_EQ(with_next(0).fraction(), 0x1p-53);
  EXPECT_EQ(with_next(~0UL).fraction(), 1 - 0x1p-53);
  EXPECT_EQ(with_next(0).signed_fraction(), -1 + 0x1p-51);
  EXPECT_EQ(with_next(~0UL).signed_fraction(), 1 - 0x1p-51);
  EXPECT_EQ(with_next(~0UL).index(7), 6);
}

TEST(RandomDice, TheFirstThrowsOfNeighbouringStreamsAreIndependent) {
  std::uint64_t stream = 0;
  const auto first_throw = [&] {
    return sgd::RandomDice<double>(sgd::split_seed(1, stream++)).index(2);
  };
  const auto pair = [&](auto& /*dice*/) {
    const int first = first_throw();
    return 2 * first + first_throw();
  };
  expect_law(frequencies(pair), {{0, 0.25}, {1, 0.25}, {2, 0.25}, {3, 0.25}});
}

TEST(RandomDice, ASeedFixesTheStream) {
  sgd::RandomBits bits(7);
  sgd::RandomBits same(7);
  sgd::RandomBits other(8);
  for (int drawn = 0; drawn < 100; ++drawn) {
    const std::uint64_t next = bits.next();
    EXPECT_EQ(next, same.next());
    EXPECT_NE(next, other.next());
  }
}

TEST(RandomDice, SeedsSplitAsSplitMix64Does) {
  EXPECT_EQ(sgd::split_seed(0, 0), 0xe220a8397b1dcdafU);
  EXPECT_EQ(sgd::split_seed(0, 1), 0x6e789e6aa1b965f4U);
}

}  // namespace
}  // namespace tests
