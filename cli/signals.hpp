// What signals do to the program.
#pragma once

#include "checker/support/stop.hpp"

namespace advocate::cli {

/// A signal that ends the program removes a half-written file first. A closed pipe and a limit on
/// the size of files become errors from `write`, which are reported.
void handleSignals();

/// From now on SIGINT and SIGTERM fire the result, so that a command can report what it has. They
/// also cut short any wait on a pipe, and end the program if it is still there five seconds later.
Stop stopOnInterrupt();

}  // namespace advocate::cli
