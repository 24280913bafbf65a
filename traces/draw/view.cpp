#include "traces/draw/view.hpp"

#include <algorithm>
#include <cmath>

#include "checker/rules/sneaky_game.hpp"
#include "checker/rules/wall_game.hpp"
#include "traces/words.hpp"

namespace advocate {
namespace {

// Squares outside the box that are worth a place in the view, the most wanted first.
std::vector<Point> farSquares(const Picture& picture, const Box& box) {
  const Trace& trace = picture.trace;
  const bool closeUp = box.low != picture.whole.low || box.high != picture.whole.high;
  std::vector<Point> far = picture.marks.squares;
  if (trace.game == Game::upward || trace.game == Game::sideways) {
    far.push_back({box.low.x, trace.rules.n});
  }
  if (trace.game == Game::sideways) {
    far.insert(far.end(), {{trace.rules.m, box.low.y}, {-trace.rules.m, box.low.y}});
  }
  if (closeUp) return far;
  std::vector<Point> burns;
  for (const Burn& burn : trace.burns)
    if (burn && !box.contains(*burn)) burns.push_back(*burn);
  const auto distance = [&](Point v) {
    return std::hypot(static_cast<double>(v.x) - static_cast<double>(box.high.x),
                      static_cast<double>(v.y) - static_cast<double>(box.high.y));
  };
  std::ranges::stable_sort(burns, {}, distance);
  burns.resize(std::min<std::size_t>(burns.size(), 200));
  far.insert(far.end(), burns.begin(), burns.end());
  return far;
}

}  // namespace

Axis::Axis(Int low, Int high) {
  for (Int coordinate = low; coordinate <= high; ++coordinate) slots_.push_back(coordinate);
}

Axis Axis::with(Int coordinate) const {
  constexpr Int longestFilled = 4;
  std::vector<Int> shown = slots_;
  shown.insert(std::ranges::lower_bound(shown, coordinate), coordinate);
  shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
  Axis axis(shown.front(), shown.front());
  for (const Int next : shown) {
    std::vector<Int>& slots = axis.slots_;
    if (jump(longestFilled + 1, {slots.back(), 0}, {next, 0})) {
      while (slots.back() < next) slots.push_back(slots.back() + 1);
    } else {
      slots.insert(slots.end(), {Int{slots.back()}, next});
    }
  }
  return axis;
}

std::optional<Int> Axis::at(int slot) const {
  const auto i = static_cast<std::size_t>(slot);
  if (i > 0 && slots_[i - 1] == slots_[i]) return std::nullopt;
  return slots_[i];
}

std::optional<int> Axis::slotOf(Int coordinate) const {
  const auto found = std::ranges::lower_bound(slots_, coordinate);
  if (found == slots_.end() || *found != coordinate) return std::nullopt;
  return static_cast<int>(found - slots_.begin());
}

View::View(const Picture& picture, const Box& box, int spare)
    : columns_(box.low.x, box.high.x), rows_(box.low.y, box.high.y) {
  for (const Point v : farSquares(picture, box)) {
    Axis columns = columns_.with(v.x);
    Axis rows = rows_.with(v.y);
    if (columns.size() > box.width() + spare || rows.size() > box.height() + spare) continue;
    columns_ = std::move(columns);
    rows_ = std::move(rows);
  }
  layGround(picture.trace);
  placePlay(picture);
}

std::optional<Slot> View::slotOf(Point v) const {
  const std::optional<int> row = rows_.slotOf(v.y);
  const std::optional<int> column = row ? columns_.slotOf(v.x) : std::nullopt;
  if (!column) return std::nullopt;
  return Slot{*column, *row};
}

bool View::shows(Ground ground) const {
  return std::ranges::any_of(
      cells_, [=](const Cell& cell) { return cell.ground == ground && cell.burned == 0; });
}

std::string View::omissions() const {
  if (hiddenBurns_ == 0 && hiddenMoves_ == 0) return "";
  const std::string moves = hiddenMoves_ > 0 ? counted(hiddenMoves_, "position") : "";
  const std::string burns = hiddenBurns_ > 0 ? counted(hiddenBurns_, "burn") : "";
  return "outside the picture: " + moves + (moves.empty() || burns.empty() ? "" : " and ") + burns;
}

std::size_t View::indexOfSlot(Slot slot) const {
  return static_cast<std::size_t>(Int{slot.row} * columns_.size() + slot.column);
}

Cell* View::cellOf(Point v) {
  const std::optional<Slot> slot = slotOf(v);
  return slot ? &cells_[indexOfSlot(*slot)] : nullptr;
}

void View::layGround(const Trace& trace) {
  std::optional<SneakyGame> sneaky;
  if (trace.game != Game::wall) sneaky.emplace(trace.game, trace.rules);
  const auto groundOf = [&](Point v) {
    if (!sneaky) return inLeftHalf(v) ? Ground::solid : Ground::open;
    if (trace.game == Game::sideways && isSideWall(trace.rules, v)) return Ground::solid;
    return sneaky->isExit(v) ? Ground::exit : Ground::open;
  };
  for (int row = 0; row < rows_.size(); ++row) {
    for (int column = 0; column < columns_.size(); ++column) {
      const std::optional<Int> x = columns_.at(column);
      const std::optional<Int> y = rows_.at(row);
      cells_.push_back({x && y ? groundOf({*x, *y}) : Ground::gap});
    }
  }
  if (sneaky) return;
  spareAround(origin, 0);
  for (const Point v : std::span(trace.angel).first(trace.angel.size() - 1))
    spareAround(v, wallPower);
}

void View::spareAround(Point v, Int radius) {
  for (Int y = v.y - radius; y <= v.y + radius; ++y) {
    if (!rows_.slotOf(y)) continue;
    for (Int x = v.x - radius; x <= v.x + radius; ++x) {
      Cell* cell = cellOf({x, y});
      if (cell != nullptr && cell->ground == Ground::open) cell->ground = Ground::spared;
    }
  }
}

void View::placePlay(const Picture& picture) {
  const Trace& trace = picture.trace;
  const Int burnsEach = trace.game == Game::wall ? trace.rules.burns : 1;
  for (Int i = 0; i < std::ssize(trace.burns); ++i) {
    const Burn& burn = trace.burns[static_cast<std::size_t>(i)];
    Cell* cell = burn ? cellOf(*burn) : nullptr;
    if (burn && cell == nullptr) ++hiddenBurns_;
    if (cell != nullptr && cell->burned == 0) cell->burned = i / burnsEach + 1;
  }
  for (Int move = 0; move < std::ssize(trace.angel); ++move) {
    if (Cell* cell = cellOf(picture.angelAt(move))) {
      cell->visit = move;
    } else {
      ++hiddenMoves_;
    }
  }
  std::vector<Point> marked = picture.marks.squares;
  for (const Int move : picture.marks.moves) marked.push_back(picture.angelAt(move));
  for (const Point v : marked) {
    if (Cell* cell = cellOf(v)) cell->marked = true;
  }
}

}  // namespace advocate
