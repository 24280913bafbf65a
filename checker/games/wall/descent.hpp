// A lower bound, for pruning the search, on how many more burns a walk needs in order to come down.
//
// The walk goes along the edges of squares, and only a wall that faces west takes it down through a
// row. That wall's square is an obstacle. Its outside was seen to be clear when the walk came to
// it, or else is that of the wall before. So unless the outside is where the walk is now, the
// square is burned, and has a western neighbour that is no obstacle yet. A row with no such square
// costs a burn.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "checker/rules/wall.hpp"

namespace advocate::wall {

/// Row y lies between the heights y and y + 1.
constexpr Int lowerEndOf(Wall w) { return w.square.y + (w.side == Side::north ? 1 : 0); }
constexpr Int heightAfter(Wall w) { return lowerEndOf(w) + (w.side == Side::east ? 1 : 0); }

class Descent {
 public:
  /// The burned squares are a stack.
  void push(Point burned) {
    const std::size_t row = placeOf(burned.y);
    earlier_.push_back({row, columns_[row], withWestWall_});
    const Bits columns = columns_[row] |= columnOf(burned);
    withWestWall_ &= ~(Bits{1} << row);
    if ((columns & (columns + 1)) != 0) withWestWall_ |= Bits{1} << row;
  }
  void popTo(Int count) {
    for (; size() > count; earlier_.pop_back()) {
      columns_[earlier_.back().row] = earlier_.back().columns;
      withWestWall_ = earlier_.back().withWestWall;
    }
  }
  [[nodiscard]] Int size() const { return std::ssize(earlier_); }

  /// No walk from this wall gets down to `height` with fewer new burns.
  [[nodiscard]] Int burnsTo(Int height, Wall from) const {
    Bits needed = rowsBelow(heightAfter(from)) & ~rowsBelow(height) & ~withWestWall_;
    const Point outside = wallOutside(from);
    const std::size_t row = placeOf(outside.y);
    if ((columns_[row] & columnOf(outside)) != 0) needed &= ~(Bits{1} << row);
    return std::popcount(needed);
  }

 private:
  using Bits = std::uint64_t;

  struct Earlier {
    std::size_t row;
    Bits columns;
    Bits withWestWall;
  };

  // The last bit stands for all the rows that have none of their own, and those cost nothing. It
  // also stands for the columns far to the east, and one unused bit parts it from the others.
  static constexpr Int last = 63;
  static constexpr Int lowestRow = -8;

  static std::size_t placeOf(Int row) {
    return static_cast<std::size_t>(row >= lowestRow && row < lowestRow + last ? row - lowestRow
                                                                               : last);
  }
  static Bits columnOf(Point v) { return v.x < 0 ? 0 : Bits{1} << (v.x < last - 1 ? v.x : last); }
  static Bits rowsBelow(Int height) {
    return (Bits{1} << (std::clamp(height, lowestRow, lowestRow + last) - lowestRow)) - 1;
  }

  std::array<Bits, last + 1> columns_{};
  Bits withWestWall_ = 0;
  std::vector<Earlier> earlier_;
};

}  // namespace advocate::wall
