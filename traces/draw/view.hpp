// A part of the board, as a grid of cells. Its axes skip the empty stretch up to a far square, so
// that such a square is in the picture without shrinking the rest.
#pragma once

#include <optional>
#include <vector>

#include "traces/draw/picture.hpp"

namespace advocate {

class Axis {
 public:
  Axis(Int low, Int high);

  /// This axis with one more coordinate.
  [[nodiscard]] Axis with(Int coordinate) const;

  [[nodiscard]] int size() const { return static_cast<int>(slots_.size()); }
  /// None at a break.
  [[nodiscard]] std::optional<Int> at(int slot) const;
  [[nodiscard]] std::optional<int> slotOf(Int coordinate) const;

 private:
  std::vector<Int> slots_;  // Ascending. A break repeats the coordinate before it.
};

enum class Ground { open, spared, exit, solid, gap };

struct Cell {
  Ground ground = Ground::open;
  Int burned = 0;            ///< The round or deletion that first burned it, from 1.
  std::optional<Int> visit;  ///< The last move on which the Angel stood there.
  bool marked = false;
};

/// Columns count from the left and rows from the bottom.
struct Slot {
  int column = 0;
  int row = 0;
};

class View {
 public:
  /// Shows `box`, and far squares for as long as each axis grows by no more than `spare` slots.
  View(const Picture& picture, const Box& box, int spare);

  [[nodiscard]] const Axis& columns() const { return columns_; }
  [[nodiscard]] const Axis& rows() const { return rows_; }
  [[nodiscard]] std::optional<Slot> slotOf(Point v) const;
  [[nodiscard]] const Cell& at(Slot slot) const { return cells_[indexOfSlot(slot)]; }
  [[nodiscard]] bool shows(Ground ground) const;
  /// What of the game lies outside the view, in words. Empty if nothing does.
  [[nodiscard]] std::string omissions() const;

 private:
  [[nodiscard]] std::size_t indexOfSlot(Slot slot) const;
  Cell* cellOf(Point v);
  void layGround(const Trace& trace);
  void spareAround(Point v, Int radius);
  void placePlay(const Picture& picture);

  Axis columns_;
  Axis rows_;
  std::vector<Cell> cells_;
  Int hiddenBurns_ = 0;
  Int hiddenMoves_ = 0;
};

}  // namespace advocate
