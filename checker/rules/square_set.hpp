// A finite set of squares, kept as tiles of 8 by 8, since a walk asks about squares near each
// other.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "checker/rules/board.hpp"

namespace advocate {

class SquareSet {
 public:
  [[nodiscard]] bool contains(Point v) const {
    const auto tile = tiles_.find(tileOf(v));
    return tile != tiles_.end() && (tile->second & bitOf(v)) != 0;
  }

  void insert(Point v) { tiles_[tileOf(v)] |= bitOf(v); }

 private:
  static Point tileOf(Point v) { return {v.x >> 3, v.y >> 3}; }
  static std::uint64_t bitOf(Point v) { return std::uint64_t{1} << ((v.y & 7) * 8 + (v.x & 7)); }

  std::unordered_map<Point, std::uint64_t, PointHash> tiles_;
};

}  // namespace advocate
