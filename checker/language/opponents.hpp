// Games of the user's own: a function variable that is handed to a recursion on a number, as a
// player is to `play`. That number counts the rounds.
#pragma once

#include <vector>

#include "checker/language/claim.hpp"

namespace advocate::language {

/// The `Nat` parameters that each of the helper's calls of itself lowers. Any may be the one that
/// ends the recursion.
std::vector<std::size_t> countdownsOf(const Helper& helper);

std::set<std::size_t> opponentsOf(const Claim& claim);

}  // namespace advocate::language
