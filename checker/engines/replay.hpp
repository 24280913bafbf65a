// Putting values to the evaluator.
#pragma once

#include "checker/engines/game.hpp"

namespace advocate::engines {

/// An evaluator that knows the claim's values, and has the interval solver for its oracle.
Evaluator evaluatorOn(GamePlay& play, const Claim& claim, const Assignment& values,
                      const Stop& stop);

/// The value of a closed term, from either reader.
Value evaluate(const Term& term, const Rules& rules, const Stop& stop = {});

/// The rounds that the values need, if they meet the hypotheses and make the conclusion false.
std::optional<Int> roundsToRefute(const Claim& claim, const Rules& rules, const Assignment& values,
                                  const Stop& stop = {});

/// The values, with the play cut to those rounds. Throws `GaveUp` or `Overflow` unless they refute
/// the claim.
Example replayed(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop);

}  // namespace advocate::engines
