// Making an example as small as it will go.
#pragma once

#include "checker/engines/game.hpp"

namespace advocate::engines {

/// Offers simpler values until one is taken.
bool offerSimpler(const Value& value, const Type& type, const Offer& offer);

/// A counterexample of no more rounds, from which no move or member can go, and whose numbers
/// are nearer to 0. Shrinking ends early, without an error, soon after `stop` fires.
Example shrink(const Claim& claim, const Rules& rules, Example example, const Stop& stop);

}  // namespace advocate::engines
