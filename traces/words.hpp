// Traces in words, for messages and captions.
#pragma once

#include <string>

#include "checker/rules/trace.hpp"

namespace advocate {

/// `(0, 3)`
std::string inWords(Point v);
/// `the east side of (0, 3)`
std::string inWords(const Wall& wall);
/// `1 round`, `3 rounds`
std::string counted(Int count, std::string_view noun);

/// `upward game, n=4, s=1`: the game, the rules that are not the defaults, and the user's players.
std::string gameInWords(const Trace& trace);
/// `, Devil Rival.lean:greedy`, or nothing.
std::string playersInWords(const Trace& trace);
/// `escaped to (3, 4) on move 4`
std::string outcomeInWords(const Trace& trace);
/// The game, and then its outcome.
std::string inWords(const Trace& trace);

}  // namespace advocate
