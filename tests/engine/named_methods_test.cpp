// The methods of gates against runs of PyTorch 2.10.0 and optax 0.2.8, and their bounds on
// rounding.
#include <gtest/gtest.h>

#include "sgdcheck/gate/plans/subject.hpp"
#include "sgdcheck/method/reference.hpp"

namespace sgdcheck {
namespace {

const Numbers numbers{
    {"rate", 0.1},           {"alpha", 0.7},      {"rho", 0.7},      {"smoothing", 0.7},
    {"beta1", 0.9},          {"beta2", 0.8},      {"epsilon", 0.01}, {"momentum", 0.9},
    {"momentum_decay", 0.3}, {"shrink", 0.5},     {"grow", 1.2},     {"decay", 0.2},
    {"start_factor", 0.25},  {"end_factor", 0.5}, {"ramp", 3},       {"period", 5},
    {"final_rate", 0},       {"degree", 2},       {"factor", 0.5},   {"milestone1", 2},
    {"milestone2", 5},       {"rise", 3},         {"fall", 4}};

struct Run {
  std::string_view method;
  double first;
  double second;
};

constexpr std::array runs{Run{"rmsprop", 0.6118428883, -0.6763574287},
                          Run{"centred_rmsprop", 0.5027649517, -0.6853622399},
                          Run{"rmsprop_epsilon_in_root", 0.6109787371, -0.6770598348},
                          Run{"centred_rmsprop_epsilon_in_root", 0.5032225896, -0.6861415494},
                          Run{"adagrad", 0.8094176537, -0.5470421197},
                          Run{"adagrad_epsilon_in_root", 0.8086081346, -0.5470471911},
                          Run{"adadelta", 0.9490196484, -0.5293988198},
                          Run{"amsgrad", 0.6352095375, -0.4421968949},
                          Run{"amsgrad_corrected_max", 0.6700534013, -0.4530312921},
                          Run{"amsgrad_uncorrected", 0.8544795604, -0.5171715402},
                          Run{"adamax", 0.6755208254, -0.4381049665},
                          Run{"nadam", 0.5956173394, -0.4951114157},
                          Run{"nadam_momentum_decay", 0.7339827949, -0.5904372518},
                          Run{"radam", 0.6924049617, -0.3561142026},
                          Run{"radam_uncorrected_epsilon", 0.6924564995, -0.3560847349},
                          Run{"rprop", 0.4579200000, -0.6612000000},
                          Run{"lion", 0.2000000000, -0.7000000000},
                          Run{"lamb", 0.4548375919, -0.4655039739},
                          Run{"linear", 0.8687500000, -0.6937500000},
                          Run{"polynomial", 0.9010000000, -0.3750000000},
                          Run{"multi_step", 0.8250000000, -0.5375000000},
                          Run{"restarts", 0.6846567811, -0.5080737254},
                          Run{"one_cycle", 0.8325444174, -0.8687500000},
                          Run{"cosine_then_flat", 0.9135194935, -0.4473974508},
                          Run{"exponential_averaging", 0.7635561900, -0.6552239175}};

TEST(NamedMethods, EndWhereTheFrameworksDo) {
  using Vector = sgd::Vector<double>;
  for (const auto& [method, first, second] : runs) {
    Reference<double> run(Method::named(method), tuning_of(numbers), {1, -0.5});
    for (const Vector& g : {Vector{1, -2},
                            {0.5, 0.25},
                            {-1, 0.25},
                            {0.125, 3},
                            {0.25, 0.5},
                            {2, -0.5},
                            {0.5, 0.5},
                            {-0.25, 1}}) {
      run.advance(g, 0.1);
    }
    EXPECT_NEAR(run.answer()[0], first, 1e-7) << method;
    EXPECT_NEAR(run.answer()[1], second, 1e-7) << method;
  }
}

TEST(NamedMethods, MuonTakesThePolarFactorOfItsMomentum) {
  Rounded::arithmetic = {precision_of(Format::float32), precision_of(Format::float32)};
  Reference<Rounded> run(Method::muon, {.rate = 1, .momentum = 0.5}, {0, 0, 0, 0}, 2);
  run.advance({3, 0, 0, 1}, 1);
  run.advance({0, 0, 0, -2}, 1);
  for (int j = 0; const double due : {-2, 0, 0, 0}) {
    EXPECT_NEAR(run.point()[j].value(), due, 1e-12);
    EXPECT_LT(run.point()[j++].error(), 1e-3);
  }
}

TEST(NamedMethods, RpropsStepsRoundAsItsTensorsDo) {
  Rounded::arithmetic = {precision_of(Format::bfloat16), precision_of(Format::float32)};
  const auto tuning = tuning_of(numbers).converted([](double number) { return Rounded(number); });
  Reference<Rounded> run(Method::rprop, tuning, {0});
  for (int step = 0; step < 14; ++step) {
    run.move_to({0});
    run.advance({Rounded::entry(1)}, 0.1);
  }
  // In bfloat16 each growth by 1.2 may be off by 2^-8, twice over.
  EXPECT_GT(run.point()[0].error(), 13 * 0x1p-7 * std::abs(run.point()[0].value()));
}

TEST(RoundedNumbers, CarryTheDoubtOfAChoice) {
  Rounded::arithmetic = {precision_of(Format::float32), precision_of(Format::float32)};
  const Rounded nearly_zero = Rounded::entry(0.1) + Rounded::entry(0.2) - Rounded::entry(0.3);
  EXPECT_GE(sign(nearly_zero).error(), 1);
  EXPECT_GE(if_less(nearly_zero, 0, 4, 10).error(), 3);
  EXPECT_EQ(sign(Rounded::entry(0)).error(), 0);
  EXPECT_TRUE(Rounded::entry(0.1) > 0);
  EXPECT_FALSE(Rounded::arithmetic.is_in_doubt);
  std::ignore = nearly_zero > 0;
  EXPECT_TRUE(Rounded::arithmetic.is_in_doubt);
}

}  // namespace
}  // namespace sgdcheck
