// Replaying what an engine found, and making it as small as it will go.
#pragma once

#include "checker/engines/verdict.hpp"

namespace advocate::engines {

/// Evaluates the claim on the values by the concrete rules, and cuts the play to the rounds that
/// they need. Throws `GaveUp` or `Overflow` unless they refute it.
Example replayed(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop);

/// A counterexample of no more rounds, from which no burn, move or member can go, and whose numbers
/// are nearer to 0. Shrinking ends early, without an error, soon after `stop` fires.
Example shrink(const Claim& claim, const Rules& rules, Example example, const Stop& stop);

}  // namespace advocate::engines
