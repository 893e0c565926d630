// In a worker: reports the case that was running when a lemma crashed or hung.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <string_view>

#include "sgdcheck/search/result.hpp"

namespace sgdcheck {

// From now on, a fatal signal or one evaluation longer than `patience` writes the cause and the
// current choices to the pipe and ends the process.
void arrange_crash_report(int pipe, std::chrono::seconds patience);

// Reads such a message into the reason and the example. False if the text is not one.
bool read_crash_report(std::string_view text, Result& result);

// Ends the lemma as a crash does, with this reason. Outside a worker it is bad input.
[[noreturn]] void end_with_error(std::string_view reason);

}  // namespace sgdcheck
