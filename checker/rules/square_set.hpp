// A finite set of squares, kept as tiles of 8 by 8 in one flat hash table, since a walk asks about
// squares near each other.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "checker/rules/board.hpp"

namespace advocate {

class SquareSet {
 public:
  [[nodiscard]] bool contains(Point v) const {
    return (tiles_[slotOf(cornerOf(v))].squares & bitOf(v)) != 0;
  }

  void insert(Point v) {
    Tile& tile = tiles_[slotOf(cornerOf(v))];
    const bool isNew = tile.squares == 0;
    tile = {cornerOf(v), tile.squares | bitOf(v)};
    if (isNew && 2 * ++used_ > tiles_.size()) grow();
  }

 private:
  struct Tile {
    Point corner;
    std::uint64_t squares = 0;  ///< None in a free slot.
  };

  static Point cornerOf(Point v) { return {v.x >> 3, v.y >> 3}; }
  static std::uint64_t bitOf(Point v) { return std::uint64_t{1} << ((v.y & 7) * 8 + (v.x & 7)); }

  /// Where the tile is, or else where it would go.
  [[nodiscard]] std::size_t slotOf(Point corner) const {
    const std::size_t mask = tiles_.size() - 1;
    std::size_t slot = PointHash()(corner) & mask;
    while (tiles_[slot].squares != 0 && tiles_[slot].corner != corner) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    for (const Tile& tile : std::exchange(tiles_, std::vector<Tile>(2 * tiles_.size()))) {
      if (tile.squares != 0) tiles_[slotOf(tile.corner)] = tile;
    }
  }

  std::vector<Tile> tiles_ = std::vector<Tile>(16);
  std::size_t used_ = 0;
};

}  // namespace advocate
