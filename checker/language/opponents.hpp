// Games of the user's own: a function variable that is handed to a recursion on a number, as a
// player is to `play`. That number counts the rounds.
#pragma once

#include <optional>

#include "checker/language/claim.hpp"

namespace advocate::language {

/// The `Nat` parameter that each of the helper's calls of itself lowers, if it has one.
std::optional<std::size_t> countdownOf(const Helper& helper);

std::set<std::size_t> opponentsOf(const Claim& claim);

}  // namespace advocate::language
