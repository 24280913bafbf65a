#include "traces/draw/picture.hpp"

#include <fmt/format.h>

#include "checker/rules/big_sigma.hpp"
#include "checker/support/printable.hpp"

namespace advocate {
namespace {

template <class Item>
void keepEachOnce(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

Marks marksWithin(const Trace& trace, Marks marks) {
  std::erase_if(marks.walls, [&](Int i) { return i < 0 || i >= std::ssize(trace.walls); });
  std::erase_if(marks.moves, [&](Int i) { return i < 0 || i >= std::ssize(trace.angel); });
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
    : trace(shown),
      marks(marksWithin(shown, asked)),
      askedNotes(notesOn(shown, marks)),
      reasons(outcomeNotes(shown)),
      whole(boxAround(shown)) {
  if (!askedNotes.empty()) return;
  for (const Note& reason : reasons) {
    if (reason.kind == Note::Kind::blocked) {
      marks.moves.push_back(trace.outcome.move);
    } else {
      marks.squares.insert(marks.squares.end(), reason.squares.begin(), reason.squares.end());
    }
  }
}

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

std::vector<std::string> Picture::markNotes() const {
  constexpr std::size_t most = 6;
  std::vector<std::string> notes;
  for (const Note& note : askedNotes.empty() ? reasons : askedNotes) notes.push_back(note.words);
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
