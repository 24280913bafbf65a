#include "traces/draw/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/rules/big_sigma.hpp"
#include "checker/rules/wall_game.hpp"
#include "checker/support/printable.hpp"
#include "traces/recorded.hpp"
#include "traces/words.hpp"

namespace advocate {
namespace {

void addOutcomeMarks(const Trace& trace, Marks& marks) {
  if (trace.outcome.result == Result::blocked) marks.moves.push_back(trace.outcome.move);
  if (!trace.outcome.firstNotNice) return;
  const Int round = *trace.outcome.firstNotNice;
  const auto visited = std::span(trace.angel).first(static_cast<std::size_t>(round));
  for (Int i = burnsSeenAt(trace, round - 1); i < burnsSeenAt(trace, round); ++i) {
    const Burn& burn = trace.burns[static_cast<std::size_t>(i)];
    if (burn && niceForbids(wallPower, visited, *burn)) marks.squares.push_back(*burn);
  }
}

template <class Item>
void keepEachOnce(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

Marks marksWithin(const Trace& trace, Marks marks) {
  std::erase_if(marks.walls, [&](Int i) { return i < 0 || i >= std::ssize(trace.walls); });
  std::erase_if(marks.moves, [&](Int i) { return i < 0 || i >= std::ssize(trace.angel); });
  if (marks.walls.empty() && marks.moves.empty() && marks.squares.empty()) {
    addOutcomeMarks(trace, marks);
  }
  keepEachOnce(marks.walls);
  keepEachOnce(marks.moves);
  keepEachOnce(marks.squares);
  return marks;
}

Box grownBy(const Box& box, Int margin) {
  return {box.low - Point{margin, margin}, box.high + Point{margin, margin}};
}

Box boxAround(const Trace& trace) {
  if (trace.game == Game::free) return grownBy({}, outerEdge(trace.rules.n));
  Box box;
  const auto include = [&box](Point v) {
    box = {{std::min(box.low.x, v.x), std::min(box.low.y, v.y)},
           {std::max(box.high.x, v.x), std::max(box.high.y, v.y)}};
  };
  for (const Point v : trace.angel) include(v);
  for (const Wall& wall : trace.walls) include(wall.square);
  constexpr Int reach = 3;
  for (const Burn& burn : trace.burns) {
    if (!burn) continue;
    // Row n may be far above her, but its deletions decide how wide the picture is.
    const Point square = trace.game == Game::wall ? *burn : Point{burn->x, 0};
    if (grownBy(box, reach).contains(square)) include(square);
  }
  box = grownBy(box, 1);
  if (trace.game != Game::wall)
    box = {{box.low.x, 0}, {box.high.x, std::min(box.high.y, trace.rules.n)}};
  return box;
}

}  // namespace

Picture::Picture(const Trace& shown, const Marks& asked)
    : trace(shown), marks(marksWithin(shown, asked)), whole(boxAround(shown)) {}

Box Picture::closeUp(Int columns, Int rows) const {
  const Point focus = !marks.walls.empty()   ? wallAt(marks.walls.back()).square
                      : !marks.moves.empty() ? angelAt(marks.moves.back())
                                             : trace.angel.back();
  const Point size{std::min(columns, whole.width()), std::min(rows, whole.height())};
  const Point low{std::clamp(focus.x - size.x / 2, whole.low.x, whole.high.x - size.x + 1),
                  std::clamp(focus.y - size.y / 2, whole.low.y, whole.high.y - size.y + 1)};
  return {low, low + size - Point{1, 1}};
}

std::optional<Int> Picture::lastSeen() const {
  if (trace.game == Game::wall || trace.burns.empty()) return std::nullopt;
  return std::ssize(trace.burns) - 1;
}

std::string Picture::heading() const { return gameInWords(trace) + ": " + outcomeInWords(trace); }

std::vector<std::string> Picture::markNotes() const {
  constexpr std::size_t most = 6;
  std::vector<std::string> notes;
  notes.reserve(marks.walls.size() + marks.moves.size() + marks.squares.size());
  for (const Int i : marks.walls)
    notes.push_back(fmt::format("wall {}, {}", i, inWords(wallAt(i))));
  for (const Int i : marks.moves)
    notes.push_back(fmt::format("move {}, to {}", i, inWords(angelAt(i))));
  for (const Point v : marks.squares) notes.push_back("the square " + inWords(v));
  if (notes.size() > most) {
    notes[most - 1] = fmt::format("{} more", notes.size() - most + 1);
    notes.resize(most);
  }
  return notes;
}

std::string escapeMarkup(std::string_view text) {
  std::string safe;
  for (const char byte : printableLines(text)) {
    if (std::string_view("<>&\"'").find(byte) != std::string_view::npos) {
      safe += fmt::format("&#{};", static_cast<int>(byte));
    } else {
      safe += byte == '\n' || byte == '\t' ? ' ' : byte;
    }
  }
  return safe;
}

}  // namespace advocate
