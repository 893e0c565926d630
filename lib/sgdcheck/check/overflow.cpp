// The compiler's checks of an author's int arithmetic call these functions. Defining them here
// spares users the sanitizer's library, and makes a failed check the lemma's error.
#include <cstdint>

#include "sgdcheck/check/crash_report.hpp"
#include "sgdcheck/int_math/mistakes.hpp"

namespace {

// How the data of every check begins.
struct Check {
  const char* file;
  std::uint32_t line;

  [[nodiscard]] sgdcheck::int_math::Place place() const { return {file, static_cast<int>(line)}; }
};

// The compiler assumes that no exception comes from here.
[[noreturn]] void overflowed(const Check* check) {
  sgdcheck::end_with_error(sgdcheck::int_math::overflow_at(check->place()));
}

}  // namespace

// They are weak, since a program may be linked with the sanitizer's library as well.
extern "C" {

[[gnu::weak]] void __ubsan_handle_add_overflow_abort(void* check, void* /*a*/, void* /*b*/) {
  overflowed(static_cast<Check*>(check));
}

[[gnu::weak]] void __ubsan_handle_sub_overflow_abort(void* check, void* /*a*/, void* /*b*/) {
  overflowed(static_cast<Check*>(check));
}

[[gnu::weak]] void __ubsan_handle_mul_overflow_abort(void* check, void* /*a*/, void* /*b*/) {
  overflowed(static_cast<Check*>(check));
}

[[gnu::weak]] void __ubsan_handle_negate_overflow_abort(void* check, void* /*a*/) {
  overflowed(static_cast<Check*>(check));
}

[[gnu::weak]] void __ubsan_handle_divrem_overflow_abort(void* check, void* /*a*/, void* divisor) {
  if (divisor == nullptr) {
    sgdcheck::end_with_error(
        sgdcheck::int_math::zero_divisor_at(static_cast<Check*>(check)->place()));
  }
  overflowed(static_cast<Check*>(check));
}
}
