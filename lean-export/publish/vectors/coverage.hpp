// The cases of the rules that a set of test vectors should exercise.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "traces/recorded.hpp"

namespace advocate::lean {

/// In the order in which they are reported.
std::vector<std::string> casesOf(Game game);

/// Those that occur in this game.
std::set<std::string> casesIn(const Trace& trace);

/// A step from each side, for each state of the two squares that it looks at, in both directions.
std::vector<SingleStep> coveringSteps(Corner corner);

}  // namespace advocate::lean
