// Random games that reach the rare cases of the rules more often than chance would.
#pragma once

#include "checker/rules/random.hpp"
#include "checker/rules/sneaky_game.hpp"

namespace advocate::lean {

/// A game of so many rounds, or fewer if it ends.
Trace restlessGame(Game game, const Rules& rules, Int rounds, Random& random);

/// Likewise, from a game in which she has not moved yet.
Trace restlessSneakyGame(SneakyGame play, Int rounds, Random& random);

}  // namespace advocate::lean
