// Evaluating a claim on one recorded game.
#pragma once

#include "checker/engines/verdict.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::engines {

/// Whether the claim has a Devil and the trace is of the wall game, or it has a column path and the
/// trace is of another game.
bool isAbout(const Claim& claim, const Trace& trace);

/// The claim's Devil or path is the trace's, and its other variables take every value. So `Holds`
/// speaks of this play alone.
Finding decideOnTrace(const Claim& claim, const Trace& trace, const Stop& stop);

}  // namespace advocate::engines
