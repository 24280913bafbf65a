// Putting values to the evaluator.
#pragma once

#include "checker/engines/game.hpp"

namespace advocate::engines {

/// An evaluator that knows the claim's values, and has the interval solver for its oracle.
Evaluator evaluatorOn(GamePlay& play, const Claim& claim, const Assignment& values,
                      const Stop& stop);

/// The value of a closed term, from either reader.
Value evaluate(const Term& term, const Rules& rules, const Stop& stop = {});

/// Such as `; we had found n = 3`, for values that are not known to refute the claim.
std::string asFound(const Claim& claim, const Assignment& values);

/// The rounds that the values need, if they meet the hypotheses and make the conclusion false. For
/// a general claim the interpreter tells that, and they are taken to need all of their play.
std::optional<Int> roundsToRefute(const Claim& claim, const Rules& rules, const Assignment& values,
                                  const Stop& stop = {});

/// The values, with the play cut to those rounds. A function may get other results where the values
/// have no entry, to meet the hypotheses. Throws `GaveUp` or `Overflow` unless they refute the
/// claim. `bound` is that of the check, which an opponent's table does not show.
Example replayed(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop,
                 Int bound = 0);

}  // namespace advocate::engines
