// Making an example as small as it will go.
#pragma once

#include "checker/engines/verdict.hpp"

namespace advocate::engines {

/// A counterexample of no more rounds, from which no move or member can go, and whose numbers
/// are nearer to 0. Shrinking ends early, without an error, soon after `stop` fires.
Example shrink(const Claim& claim, const Rules& rules, Example example, const Stop& stop);

}  // namespace advocate::engines
