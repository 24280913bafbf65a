// One step of Máthé's wall walk, under the names of Yuxuan Xu's formalisation on Prove2Me.
// `occupied` is any predicate on squares.
#pragma once

#include <compare>

#include "checker/rules/board.hpp"
#include "checker/rules/rules.hpp"

namespace advocate {

/// A side of a square. The walk keeps the square on its left.
struct Wall {
  Point square;
  Side side = Side::east;
  friend auto operator<=>(const Wall&, const Wall&) = default;
};

inline constexpr Wall initialWall{{-1, 0}, Side::east};

/// The half-plane that is occupied before the Devil moves.
constexpr bool inLeftHalf(Point v) { return v.x < 0; }

/// A quarter turn anticlockwise: the direction in which the walk follows this side.
constexpr Side tangentSide(Side d) {
  return std::array{Side::north, Side::south, Side::west, Side::east}[indexOf(d)];
}

inline Point wallOutside(Wall w) { return sideNeighbor(w.square, w.side); }

template <class Occupied>
bool isBoundaryWall(Occupied&& occupied, Wall w) {
  return occupied(w.square) && !occupied(wallOutside(w));
}

/// The wall that follows `w` in the direction `along`.
template <class Occupied>
Wall followWall(Occupied&& occupied, Wall w, Side along, Corner corner) {
  const Point ahead = sideNeighbor(w.square, along);
  const Point diagonal = sideNeighbor(ahead, w.side);
  const Wall convex{w.square, along};
  const Wall straight{ahead, w.side};
  const Wall concave{diagonal, oppositeSide(along)};
  if (corner == Corner::diagonalFirst && occupied(diagonal)) return concave;
  if (!occupied(ahead)) return convex;
  return occupied(diagonal) ? concave : straight;
}

template <class Occupied>
Wall nextWall(Occupied&& occupied, Wall w, Corner corner = Corner::sideFirst) {
  return followWall(occupied, w, tangentSide(w.side), corner);
}

template <class Occupied>
Wall previousWall(Occupied&& occupied, Wall w, Corner corner = Corner::sideFirst) {
  return followWall(occupied, w, oppositeSide(tangentSide(w.side)), corner);
}

}  // namespace advocate
