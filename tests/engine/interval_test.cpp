// The scalar that decides verdicts.
#include "sgdcheck/number/interval.hpp"

#include "tests/support/numbers.hpp"
#include "tests/support/property.hpp"

namespace tests {
namespace {

using sgdcheck::Undecided;

Interval exactly(double value) { return Interval::from_double(value); }

// Zero, but only as far as an enclosure can tell.
Interval blurred_zero() { return sq(sqrt(Interval(2))) - 2; }

bool encloses(const Interval& outer, const Interval& inner) {
  return !outer.surely_less(inner) && !inner.surely_less(outer);
}

TEST(Interval, FractionsStayExact) {
  EXPECT_TRUE(((1 - fraction(2, 3)) - fraction(1, 3)).is_exactly(0));
  EXPECT_TRUE(fraction(1, 3) + fraction(1, 3) >= fraction(2, 3));
  EXPECT_FALSE(fraction(1, 3) + fraction(1, 3) > fraction(2, 3));
  EXPECT_EQ(sqrt(fraction(4, 9)), fraction(2, 3));
  EXPECT_EQ(pow(fraction(-2, 3), -3), fraction(-27, 8));
  EXPECT_EQ(pow(fraction(4, 9), 1.5), fraction(8, 27));
  EXPECT_EQ(pow(Interval(32), -0.6), fraction(1, 8));
}

TEST(Interval, FractionsFormAField) {
  EXPECT_TRUE(for_all([] {
    const auto any_fraction = [] {
      const int numerator = any_int(-999, 999);
      return fraction(numerator, any_int(1, 999));
    };
    const Interval a = any_fraction();
    const Interval b = any_fraction();
    const Interval c = any_fraction();
    RC_ASSERT((a * (b + c) - a * b - a * c).is_exactly(0));
    RC_ASSERT((b == 0 || (a / b * b - a).is_exactly(0)));
    RC_ASSERT((a < b) == (a.midpoint() < b.midpoint()));
  }));
}

TEST(Interval, ALiteralMeansTheDecimalThatWasTyped) {
  EXPECT_EQ(Interval(0.1) + 0.2, Interval(0.3));
  EXPECT_EQ(Interval(-2.5e-3), fraction(-1, 400));
  EXPECT_GT(exactly(0.1), Interval(0.1));
  EXPECT_FALSE(sgdcheck::short_decimal(1.0 / 3));
  EXPECT_FALSE(sgdcheck::short_decimal(0.1 + 0.2));
}

TEST(Interval, EveryDoubleIsHeldExactly) {
  for (const double value : {0.1, -1.0 / 3, 5e-324, 1e-40, 0x1p63, -1.7e308}) {
    EXPECT_EQ(exactly(value).midpoint(), value);
    EXPECT_EQ(exactly(value).upper_end(), value);
    EXPECT_LT(exactly(value), exactly(std::nextafter(value, HUGE_VAL)));
  }
}

TEST(Interval, AFractionThatOutgrowsItsIntegersBecomesAnEnclosure) {
  Interval value = 1;
  for (int times = 0; times < 200; ++times) {
    value *= fraction(7, 3);
  }
  EXPECT_LT(relative_error(value.midpoint(), std::pow(7.0L / 3, 200)), 1e-15);
  for (int times = 0; times < 200; ++times) {
    value /= fraction(7, 3);
  }
  EXPECT_TRUE(agree_within(value, 1, 1e-90));
}

TEST(Interval, IdentitiesAreEnclosedToAboutAHundredDigits) {
  EXPECT_TRUE(for_all([] {
    const Interval x = exactly(any_real(0.01, 10));
    constexpr double width = 1e-90;
    RC_ASSERT(agree_within(sq(sqrt(x)), x, width));
    RC_ASSERT(agree_within(log(exp(x)), x, width));
    RC_ASSERT(agree_within(log1p(expm1(x)), x, width));
    RC_ASSERT(agree_within(sq(sin(x)) + sq(cos(x)), 1, width));
    RC_ASSERT(agree_within(tanh(x), expm1(2 * x) / (exp(2 * x) + 1), width));
    RC_ASSERT(agree_within(pow(pow(x, fraction(1, 3)), 3), x, width));
    RC_ASSERT(agree_within(pow(x, 0.6), exp(0.6 * log(x)), width));
  }));
}

TEST(Interval, FunctionsAgreeWithTheStandardLibrary) {
  EXPECT_TRUE(for_all([] {
    const double value = any_real(0.01, 10);
    const Interval x = exactly(value);
    const long double wide = value;
    const auto agree = [](const Interval& enclosure, long double reference) {
      return relative_error(enclosure.midpoint(), reference) <= 0x1p-52;
    };
    RC_ASSERT(agree(exp(x), std::exp(wide)));
    RC_ASSERT(agree(log1p(x), std::log1p(wide)));
    RC_ASSERT(agree(sin(x), std::sin(wide)));
    RC_ASSERT(agree(cos(x), std::cos(wide)));
    RC_ASSERT(agree(pow(x, -0.7), std::pow(wide, -0.7L)));
  }));
}

TEST(Interval, OperationsOnWideIntervalsEncloseThoseOnTheirPoints) {
  EXPECT_TRUE(for_all([] {
    const auto any_point = [] { return exactly(any_real(-5, 5)); };
    const Interval x = any_point();
    const Interval y = any_point();
    const Interval X = Interval::hull(x, any_point());
    const Interval Y = Interval::hull(any_point(), y);
    RC_ASSERT(encloses(X + Y, x + y));
    RC_ASSERT(encloses(X - Y, x - y));
    RC_ASSERT(encloses(X * Y, x * y));
    RC_ASSERT(encloses(X / (Y + 6), x / (y + 6)));
    RC_ASSERT(encloses(min(X, Y), min(x, y)));
    RC_ASSERT(encloses(max(X, Y), max(x, y)));
    RC_ASSERT(encloses(abs(X), abs(x)));
    RC_ASSERT(encloses(sq(X), sq(x)));
    RC_ASSERT(encloses(cos(X), cos(x)));
  }));
}

TEST(Interval, AComparisonThatEnclosuresCannotSettleIsUndecided) {
  const Interval zero = blurred_zero();
  EXPECT_THROW(static_cast<void>(zero < 0), Undecided);
  EXPECT_THROW(static_cast<void>(zero >= 0), Undecided);
  EXPECT_THROW(static_cast<void>(zero == 0), Undecided);
  EXPECT_THROW(sgd::sign(zero), Undecided);
  EXPECT_THROW(1 / zero, Undecided);
  EXPECT_THROW(sqrt(zero), Undecided);
  EXPECT_THROW(log(zero), Undecided);
  EXPECT_FALSE(zero.surely_less(0));
  EXPECT_FALSE(Interval(0).surely_less(zero));
}

TEST(Interval, EqualEndsDoNotMakeTwoNumbersEqual) {
  EXPECT_THROW(static_cast<void>(Interval::hull(0, 1) == Interval::hull(0, 1)), Undecided);
}

TEST(Interval, MinMaxAndAbsNeedNoDecision) {
  const Interval zero = blurred_zero();
  EXPECT_TRUE(agree_within(min(zero, 0), 0, 1e-90));
  EXPECT_TRUE(max(zero, 0) >= 0);
  EXPECT_TRUE(abs(zero) >= 0);
  EXPECT_TRUE(sq(zero) >= 0);
}

TEST(Interval, AGapFarBelowTheRoundingOfDoublesIsDecided) {
  EXPECT_TRUE(Interval::pi() < Interval::pi() + exactly(1e-80));
  EXPECT_GT(fraction(1, 3).upper_end(), 1.0 / 3);
}

TEST(Interval, MorePrecisionDecidesMoreWhileItLasts) {
  const auto sees_the_gap = [] { return blurred_zero().surely_less(exactly(1e-200)); };
  {
    const Interval::Precision more(1'000);
    EXPECT_TRUE(sees_the_gap());
  }
  EXPECT_FALSE(sees_the_gap());
}

TEST(Interval, InfinitiesFollowIeee) {
  const Interval infinity = exactly(HUGE_VAL);
  EXPECT_EQ(Interval(-1) / 0, -infinity);
  EXPECT_EQ(infinity + 1, infinity);
  EXPECT_EQ(log(Interval(0)), -infinity);
  EXPECT_TRUE((1 / infinity).is_exactly(0));
  EXPECT_TRUE(exp(-infinity).is_exactly(0));
  EXPECT_LT(exp(Interval(1'000)), infinity);
}

TEST(Interval, AHugeAngleHasAnySine) {
  const Interval sine = sin(exp(Interval(100'000'000)));
  EXPECT_EQ(sine.lower_end(), -1);
  EXPECT_EQ(sine.upper_end(), 1);
}

TEST(Interval, PowersAtInfinityFollowIeee) {
  const Interval infinity = sgd::ScalarTraits<Interval>::infinity();
  EXPECT_TRUE(pow(Interval(1), infinity).is_exactly(1));
  EXPECT_TRUE(pow(Interval(-1), -infinity).is_exactly(1));
  EXPECT_TRUE(pow(Interval(1) / 2, infinity).is_exactly(0));
}

TEST(Interval, AnythingKeepsWhatHoldsOfEveryNumber) {
  const Interval::Precision evaluation(Interval::default_bits);
  const Interval x = Interval::anything();
  EXPECT_EQ((3 * sq(x) + 1).lower_end(), 1);
  EXPECT_EQ(min(abs(x), 2).upper_end(), 2);
  EXPECT_EQ(cos(x).upper_end(), 1);
  EXPECT_TRUE((x - Interval::anything()).is_unbounded());
  EXPECT_THROW(static_cast<void>(x < 0), Undecided);
  Undecided::forget();
}

TEST(Interval, NotANumberSpreadsAndCannotBeCompared) {
  const Interval infinity = exactly(HUGE_VAL);
  const Interval nan = Interval(0) / 0;
  for (const Interval& value : {nan, infinity - exactly(HUGE_VAL), 0 * infinity, sqrt(Interval(-1)),
                                log(Interval(-1)), min(nan, 1), max(1, nan), abs(nan), 0 * nan}) {
    EXPECT_TRUE(value.is_nan()) << value.text();
  }
  EXPECT_THROW(static_cast<void>(nan <= 1), std::domain_error);
}

TEST(Interval, TextIsExactWhenItCanBeShort) {
  EXPECT_EQ(Interval(-4).text(), "-4");
  EXPECT_EQ(fraction(99, 10).text(), "9.9");
  EXPECT_EQ(fraction(2, -6).text(), "-1/3");
  EXPECT_EQ(Interval::pi().text(30), "3.14159265358979323846264338328");
}

}  // namespace
}  // namespace tests
