#include "traces/draw/svg_board.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace advocate::svg {
namespace {

constexpr double tickSize = 11;

class BoardPainter {
 public:
  BoardPainter(const Picture& picture, const View& view, double cell)
      : picture_(picture),
        view_(view),
        cell_(cell),
        size_{cell * view.columns().size(), cell * view.rows().size()} {}

  Panel paint(const std::optional<Box>& frame) {
    paintGround();
    if (cell_ >= 7) paintGrid();
    paintRuns("burned", [](const Cell& cell) { return cell.burned > 0; });
    if (detailed()) paintTiles();
    paintWalk();
    paintPath();
    if (detailed()) paintRounds();
    paintMarks();
    if (frame) paintFrame(*frame);
    const double left = paintAxes();
    return {fmt::format("<g transform='translate({:g} 22)'>\n{}</g>\n", left, markup_),
            {left + size_.x + 22, size_.y + 22 + bottom_}};
  }

 private:
  [[nodiscard]] bool detailed() const { return cell_ >= 15; }

  [[nodiscard]] Spot centreOf(Slot slot) const {
    return {(slot.column + 0.5) * cell_, size_.y - (slot.row + 0.5) * cell_};
  }

  [[nodiscard]] std::optional<Spot> centreOf(Point v) const {
    const std::optional<Slot> slot = view_.slotOf(v);
    return slot ? std::optional(centreOf(*slot)) : std::nullopt;
  }

  [[nodiscard]] Spot moved(Spot from, Side side, double cells) const {
    const double length = (isNegative(side) ? -cells : cells) * cell_;
    return isVertical(side) ? Spot{from.x, from.y - length} : Spot{from.x + length, from.y};
  }

  template <class Visit>
  void forEachCell(Visit visit) const {
    for (int row = 0; row < view_.rows().size(); ++row) {
      for (int column = 0; column < view_.columns().size(); ++column) {
        visit(view_.at({column, row}), centreOf(Slot{column, row}));
      }
    }
  }

  // One rectangle for each run of a row, which keeps a board of 360,000 burns small.
  template <class Wanted>
  void paintRuns(std::string_view style, Wanted wanted) {
    std::string path;
    for (int row = 0; row < view_.rows().size(); ++row) {
      for (int start = 0, end = 0; start < view_.columns().size(); start = ++end) {
        while (end < view_.columns().size() && wanted(view_.at({end, row}))) ++end;
        if (end == start) continue;
        path += fmt::format("M{0:g} {1:g}h{2:g}v{3:g}h-{2:g}Z", start * cell_,
                            size_.y - (row + 1) * cell_, (end - start) * cell_, cell_);
      }
    }
    if (!path.empty()) markup_ += fmt::format("<path class='{}' d='{}'/>\n", style, path);
  }

  void paintGround() {
    for (const Ground ground : {Ground::spared, Ground::exit, Ground::solid}) {
      paintRuns(std::array{"", "spared", "exit", "solid"}[static_cast<std::size_t>(ground)],
                [ground](const Cell& cell) { return cell.ground == ground; });
    }
  }

  void paintGrid() {
    std::string path;
    for (int i = 1; i < view_.columns().size(); ++i)
      path += fmt::format("M{:g} 0V{:g}", i * cell_, size_.y);
    for (int i = 1; i < view_.rows().size(); ++i)
      path += fmt::format("M0 {:g}H{:g}", i * cell_, size_.x);
    markup_ += fmt::format("<path class='grid' d='{}'/>\n", path);
  }

  void paintNumber(Spot at, std::string_view style, Int number, double room, double largest) {
    const std::string digits = std::to_string(number);
    const double size = std::min(largest, room / widthOf(digits, 1));
    if (size >= 6) markup_ += text(at, style, size, digits);
  }

  void paintTiles() {
    forEachCell([&](const Cell& cell, Spot at) {
      if (cell.burned > 0) markup_ += square(at, cell_, "tile");
    });
  }

  void paintRounds() {
    forEachCell([&](const Cell& cell, Spot at) {
      if (cell.burned == 0) return;
      const bool angel = cell.visit == std::ssize(picture_.trace.angel) - 1;
      if (angel) at = moved(moved(at, Side::north, 0.33), Side::west, 0.28);
      const double scale = angel ? 0.42 : 0.85;
      paintNumber(at, "round", cell.burned, scale * cell_, 0.55 * scale * cell_);
    });
  }

  // A wall is drawn a little outside its square, so that the way through a diagonal gap shows.
  [[nodiscard]] std::optional<std::pair<Spot, Spot>> endsOf(Int i) const {
    constexpr double offset = 0.1;
    const Wall wall = picture_.wallAt(i);
    const std::optional<Spot> centre = centreOf(wall.square);
    if (!centre || !centreOf(wallOutside(wall))) return std::nullopt;
    const auto end = [&](Side towards, Int neighbour) {
      const bool exists = 0 <= neighbour && neighbour < std::ssize(picture_.trace.walls);
      const Side other = exists ? picture_.wallAt(neighbour).side : wall.side;
      const Spot corner = moved(moved(*centre, wall.side, 0.5 + offset), towards, 0.5);
      return moved(corner, other, other == wall.side ? 0 : offset);
    };
    const Side along = tangentSide(wall.side);
    return std::pair(end(oppositeSide(along), i - 1), end(along, i + 1));
  }

  void paintHead(Int i, const std::pair<Spot, Spot>& ends, double size, std::string_view style) {
    const Spot middle{(ends.first.x + ends.second.x) / 2, (ends.first.y + ends.second.y) / 2};
    markup_ += arrowhead(middle, tangentSide(picture_.wallAt(i).side), size, style);
  }

  void paintWalk() {
    std::string path;
    for (Int i = 0; i < std::ssize(picture_.trace.walls); ++i) {
      const auto ends = endsOf(i);
      if (!ends) continue;
      path += fmt::format("M{:g} {:g}L{:g} {:g}", ends->first.x, ends->first.y, ends->second.x,
                          ends->second.y);
      if (detailed()) paintHead(i, *ends, 0.13 * cell_, "head");
    }
    if (path.empty()) return;
    markup_ += fmt::format("<path class='walk' stroke-width='{:g}' d='{}'/>\n",
                           std::max(0.07 * cell_, 0.9), path);
  }

  void paintSteps(Int first, Int last, std::string_view style) {
    std::string path;
    bool joined = false;
    for (Int move = first; move <= last; ++move) {
      const std::optional<Spot> at = centreOf(picture_.angelAt(move));
      if (at) path += fmt::format("{}{:.4g} {:.4g}", joined ? 'L' : 'M', at->x, at->y);
      joined = at.has_value();
    }
    if (path.empty()) return;
    markup_ += fmt::format("<path class='{}' stroke-width='{:g}' d='{}'/>\n", style,
                           std::clamp(0.05 * cell_, 0.7, 2.0), path);
  }

  void paintPath() {
    const Int now = std::ssize(picture_.trace.angel) - 1;
    const std::optional<Int> seen = picture_.lastSeen();
    const Int known = picture_.trace.game == Game::wall ? now : seen.value_or(0);
    // A close-up of a long wander would be all path, so it shows only the end.
    const Int first = detailed() && seen ? std::max<Int>(0, known - longestTrail) : 0;
    paintSteps(first, known, "path");
    if (known < now) paintSteps(known, now, "path unseen");
    const double radius = std::max(0.26 * cell_, 4.0);
    if (const auto at = seen ? centreOf(picture_.angelAt(*seen)) : std::nullopt) {
      markup_ += diamond(*at, 1.9 * radius, "seen");
    }
    forEachCell([&](const Cell& cell, Spot at) {
      if (cell.visit < first || (cell.visit != now && (cell.burned > 0 || !detailed()))) return;
      markup_ += disc(at, radius, cell.visit == now ? "angel" : "visit");
      paintNumber(at, cell.visit == now ? "round" : "move", *cell.visit, 1.7 * radius,
                  1.2 * radius);
    });
  }

  void paintMarks() {
    const double side = std::max(cell_, 12.0);
    forEachCell([&](const Cell& cell, Spot at) {
      if (cell.marked) markup_ += square(at, side, "halo") + square(at, side, "mark");
    });
    for (const Int i : picture_.marks.walls) {
      const auto ends = endsOf(i);
      if (!ends) continue;
      markup_ += line(ends->first, ends->second, 0.16 * side + 3, "halo");
      paintHead(i, *ends, 0.23 * side + 2, "head-halo");
      markup_ += line(ends->first, ends->second, 0.16 * side, "mark");
      paintHead(i, *ends, 0.23 * side, "mark-head");
    }
  }

  void paintFrame(const Box& frame) {
    const Spot corner = centreOf(Point{frame.low.x, frame.high.y}).value();
    markup_ += fmt::format("<rect class='frame' x='{:g}' y='{:g}' width='{:g}' height='{:g}'/>\n",
                           corner.x - cell_ / 2, corner.y - cell_ / 2,
                           cell_ * static_cast<double>(frame.width()),
                           cell_ * static_cast<double>(frame.height()));
  }

  // The coordinate to write at a slot: a round one, with room for it, or the first after a break.
  [[nodiscard]] std::optional<std::string> tickAt(const Axis& axis, int slot, double room) const {
    const std::optional<Int> value = axis.at(slot);
    if (!value) return std::nullopt;
    Int every = 1;
    for (const Int step : {1, 2, 5, 10, 20, 50, 100}) {
      every = step;
      if (static_cast<double>(step) * cell_ >= room) break;
    }
    const auto gapAt = [&](int i) { return 0 <= i && i < axis.size() && !axis.at(i); };
    const bool far = (gapAt(slot - 1) || slot == 0) && (gapAt(slot + 1) || slot == axis.size() - 1);
    if (!far && *value % every != 0) return std::nullopt;
    return std::to_string(*value);
  }

  // Returns the width of the labels on the left.
  double paintAxes() {
    double left = 0;
    markup_ += fmt::format("<rect class='border' width='{:g}' height='{:g}'/>\n", size_.x, size_.y);
    for (int row = 0; row < view_.rows().size(); ++row) {
      const double y = centreOf(Slot{0, row}).y;
      if (!view_.rows().at(row)) paintBreak({-3, y}, {size_.x + 3, y});
      if (const auto label = tickAt(view_.rows(), row, detailed() ? 15 : 36)) {
        markup_ += text({-6, y}, "tick end", tickSize, *label);
        left = std::max(left, widthOf(*label, tickSize));
      }
    }
    for (int column = 0; column < view_.columns().size(); ++column) {
      const double x = centreOf(Slot{column, 0}).x;
      if (!view_.columns().at(column)) paintBreak({x, -3}, {x, size_.y + 3});
      if (const auto label = tickAt(view_.columns(), column, detailed() ? 24 : 36))
        paintColumnLabel(x, *label);
    }
    markup_ +=
        text({-9, -12}, "axis", 14, "y") + text({size_.x + 11, size_.y - 5}, "axis", 14, "x");
    return left + 10;
  }

  void paintColumnLabel(double x, const std::string& label) {
    if (label.size() <= 4) {
      markup_ += text({x, size_.y + 12}, "tick", tickSize, label);
      return;
    }
    markup_ += fmt::format("<g transform='translate({:g} {:g}) rotate(-90)'>{}</g>\n", x,
                           size_.y + 6, text({}, "tick end", tickSize, label));
    bottom_ = std::max(bottom_, widthOf(label, tickSize) + 12);
  }

  void paintBreak(Spot from, Spot to) {
    markup_ += line(from, to, cell_ - 1, "gap") + line(from, to, 1.2, "break");
  }

  static constexpr Int longestTrail = 120;

  const Picture& picture_;
  const View& view_;
  double cell_;
  Spot size_;

  double bottom_ = 22;
  std::string markup_;
};

}  // namespace

Panel board(const Picture& picture, const View& view, double cell,
            const std::optional<Box>& frame) {
  return BoardPainter(picture, view, cell).paint(frame);
}

}  // namespace advocate::svg
