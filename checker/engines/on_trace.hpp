// Evaluating a claim on one recorded game.
#pragma once

#include "checker/engines/verdict.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::engines {

/// Whether the trace is of the claim's game.
bool isAbout(const Claim& claim, const Trace& trace);

/// The claim's player is the trace's, and its other variables take every value. So `Holds`
/// speaks of this play alone.
Finding decideOnTrace(const Claim& claim, const Trace& trace, const Stop& stop);

}  // namespace advocate::engines
