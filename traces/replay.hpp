// Recomputing a recorded trace from its moves, and comparing the two.
#pragma once

#include <optional>
#include <string>

#include "traces/recorded.hpp"

namespace advocate {

/// Plays the recorded moves. Throws `InputError` for an illegal move or a missing rule.
Trace complete(const Recorded& recorded);

SingleStep singleStep(const std::vector<Point>& occupied, Wall wall, Corner corner);

struct Difference {
  std::string path;      ///< Such as `walls[3]` or `outcome.result`.
  std::string recorded;  ///< In JSON, or `nothing` past the end of a list.
  std::string computed;
};

/// Of the recorded values that are not the computed ones, the first in the order of play.
std::optional<Difference> firstDifference(const Recorded& recorded, const Trace& computed);

struct BackwardWalk {
  Int undone = 0;              ///< The steps that `previousWall` undid.
  std::optional<Int> failure;  ///< The first i where it does not lead from wall i + 1 to wall i.
};

/// Undoes each step that starts from a boundary wall, among the obstacles of its own round.
BackwardWalk walkBackwards(const Trace& trace);

}  // namespace advocate
