// `nextWall` and `previousWall` as tables, found by running them. Solver encodings, searches and
// Lean theorems are generated from these tables.
#pragma once

#include <array>
#include <vector>

#include "checker/rules/wall.hpp"

namespace advocate {

enum class Direction { next, previous };

/// A square that a step looks at, and what it finds there.
struct Sighting {
  Point square;
  bool occupied = false;
};

/// One way that a step can go from a wall of the square (0, 0).
struct WallCase {
  std::vector<Sighting> sightings;  ///< In the order in which the rule looks.
  Wall result;
};

/// For each side, by `indexOf`, cases that exclude each other and cover every set of obstacles.
using WallCases = std::array<std::vector<WallCase>, allSides.size()>;

const WallCases& wallCases(Direction direction, Corner corner);

/// The most that `nextWall` changes a coordinate of a wall's square.
Int wallStride(Corner corner);

/// The same for its outside square.
Int outsideStride(Corner corner);

/// Where a case leads from a wall of `square`.
inline Wall resultFrom(Point square, const WallCase& step) {
  return {square + step.result.square, step.result.side};
}

}  // namespace advocate
