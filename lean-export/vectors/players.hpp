// Random games that reach the rare cases of the rules more often than chance would.
#pragma once

#include "checker/rules/random.hpp"
#include "checker/rules/trace.hpp"

namespace advocate::lean {

/// A game of so many rounds, or fewer if it ends.
Trace restlessGame(Game game, const Rules& rules, Int rounds, Random& random);

}  // namespace advocate::lean
