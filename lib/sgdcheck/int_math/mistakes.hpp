// The words for what can go wrong in an author's arithmetic on ints.
#pragma once

#include <string>
#include <string_view>

#include "sgdcheck/int_math/quotient.hpp"

namespace sgdcheck::int_math {

inline constexpr std::string_view advice_on_division =
    "Make one side a Real, as in Real(3) / 4, or write int(T / 2) if you mean to round down";

// Whether this is the reason of an error that refuse_cut_quotient caused.
bool tells_of_cut_quotient(std::string_view reason);

std::string overflow_at(Place place);
std::string zero_divisor_at(Place place);

}  // namespace sgdcheck::int_math
