// Ctrl-C, and the SIGTERM with which a scheduler cancels a job.
#pragma once

namespace sgdcheck {

// From now on either signal only asks the run to stop. Workers inherit that, so a Ctrl-C that
// reaches them too is not taken for a crash of their lemmas.
void catch_interruptions();

// From now on either signal ends the program at once, for work that has nothing to save.
void stop_catching_interruptions();

bool is_interrupted();

// Dies of the signal that was caught, if any, so that a calling script stops as well.
void pass_interruption_on();

}  // namespace sgdcheck
