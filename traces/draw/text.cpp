// The board on a terminal: a line for each row, and four characters for each square. The first of
// them is its west edge, for a wall that runs up or down.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "traces/draw/draw.hpp"
#include "traces/draw/view.hpp"

namespace advocate {
namespace {

// The numbers of ANSI's styles.
enum class Ink { plain = 0, bold = 1, faint = 2, marked = 91, angel = 33, walk = 36 };

// The walls on one edge, or above and below one square.
struct Arrows {
  std::optional<Side> heading;
  bool bothWays = false;
  bool marked = false;

  void add(Side direction, bool isMarked) {
    if (marked) return;
    bothWays = !isMarked && (bothWays || (heading && heading != direction));
    heading = direction;
    marked = isMarked;
  }

  [[nodiscard]] const char* glyph() const {
    if (bothWays) return isVertical(*heading) ? "↕" : "↔";
    return (marked ? std::array{"⇒", "⇐", "⇑", "⇓"}
                   : std::array{"→", "←", "↑", "↓"})[indexOf(*heading)];
  }
};

class TextBoard {
 public:
  TextBoard(const Picture& picture, bool colour)
      : picture_(picture),
        view_(picture, picture.closeUp(19, picture.whole.height() <= 32 ? 32 : 15), 8),
        colour_(colour) {
    for (Int i = 0; i < std::ssize(picture.trace.walls); ++i) addWall(i);
  }

  [[nodiscard]] std::string text() const {
    std::size_t margin = 0;
    for (int row = 0; row < view_.rows().size(); ++row)
      margin = std::max(margin, rowLabel(row).size());
    std::string text;
    for (int row = view_.rows().size() - 1; row >= 0; --row) {
      std::string line = fmt::format("{:>{}}", rowLabel(row), margin + 1);
      for (int column = 0; column < view_.columns().size(); ++column) {
        line += edge({column, row}) + square({column, row});
      }
      text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    text += columnLabels(margin + 1) + legend();
    for (const std::string& note : picture_.markNotes())
      text += inked(Ink::marked, "marked:") + ' ' + note + '\n';
    return view_.omissions().empty() ? text : text + view_.omissions() + '\n';
  }

 private:
  using Key = std::pair<int, int>;

  void addWall(Int i) {
    const Wall wall = picture_.wallAt(i);
    const auto slot = view_.slotOf(wall.side == Side::west ? wall.square : wallOutside(wall));
    if (!slot) return;
    (isVertical(wall.side) ? across_ : upright_)[{slot->column, slot->row}].add(
        tangentSide(wall.side), std::ranges::binary_search(picture_.marks.walls, i));
  }

  [[nodiscard]] std::string inked(Ink ink, const std::string& text) const {
    if (!colour_ || ink == Ink::plain) return text;
    return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
  }

  [[nodiscard]] std::string arrowAt(const std::map<Key, Arrows>& arrows, Slot slot) const {
    const auto found = arrows.find({slot.column, slot.row});
    if (found == arrows.end()) return "";
    return inked(found->second.marked ? Ink::marked : Ink::walk, found->second.glyph());
  }

  [[nodiscard]] std::string edge(Slot slot) const {
    const std::string arrow = arrowAt(upright_, slot);
    return arrow.empty() ? " " : arrow;
  }

  [[nodiscard]] bool isLastSeen(Slot slot) const {
    const std::optional<Int> move = picture_.lastSeen();
    const auto seen = move ? view_.slotOf(picture_.angelAt(*move)) : std::nullopt;
    return seen && seen->column == slot.column && seen->row == slot.row;
  }

  [[nodiscard]] std::string square(Slot slot) const {
    const Cell& cell = view_.at(slot);
    const bool angel = cell.visit == std::ssize(picture_.trace.angel) - 1;
    const std::string arrow = arrowAt(across_, slot);
    const std::string mark = cell.marked ? inked(Ink::marked, "!") : "";
    if (cell.ground == Ground::gap) return inked(Ink::faint, " ~ ");
    if (cell.burned > 0 && !angel) {
      const std::string round = cell.burned < 100 ? std::to_string(cell.burned) : "##";
      const std::string after = arrow.empty() ? " " : arrow;
      return (cell.marked ? mark : inked(Ink::bold, "#")) + inked(Ink::bold, round) +
             (round.size() == 1 ? after : "");
    }
    if (cell.ground == Ground::solid && !cell.visit && !cell.marked)
      return inked(Ink::faint, "▒▒▒");
    const char* ground = std::array{"·", ":", "_", "▒"}[static_cast<std::size_t>(cell.ground)];
    const std::string centre =
        cell.visit ? inked(Ink::angel, angel ? "@" : "o") : inked(Ink::faint, ground);
    const std::string before = cell.burned > 0 ? inked(Ink::bold, "#") : " ";
    return (cell.marked ? mark : before) + centre +
           (isLastSeen(slot) ? inked(Ink::walk, "?")
            : arrow.empty()  ? (cell.marked ? before : " ")
                             : arrow);
  }

  [[nodiscard]] std::string rowLabel(int row) const {
    const std::optional<Int> y = view_.rows().at(row);
    return y ? std::to_string(*y) : "";
  }

  // A label that would run into the one before it goes on a lower line.
  [[nodiscard]] std::string columnLabels(std::size_t margin) const {
    std::vector<std::string> lines;
    for (int column = 0; column < view_.columns().size(); ++column) {
      const std::optional<Int> x = view_.columns().at(column);
      if (!x) continue;
      const std::string label = std::to_string(*x);
      const std::size_t start =
          margin + 4 * static_cast<std::size_t>(column) + (label.size() == 1 ? 2 : 1);
      const auto room =
          std::ranges::find_if(lines, [&](const std::string& line) { return line.size() < start; });
      std::string& line = room == lines.end() ? lines.emplace_back() : *room;
      line.append(start - line.size(), ' ').append(label);
    }
    return fmt::format("{}\n", fmt::join(lines, "\n"));
  }

  [[nodiscard]] std::string legend() const {
    const bool wall = picture_.trace.game == Game::wall;
    std::string text = wall ? "#k burned in round k   @ Angel   o her path   ↑→ the walk\n"
                            : "#k deletion k   @ Angel   o her path\n";
    std::string second;
    const auto add = [&](bool shown, std::string_view entry) {
      if (shown) second.append(second.empty() ? "" : "   ").append(entry);
    };
    add(picture_.lastSeen().has_value(), "? last seen");
    add(view_.shows(Ground::solid), wall ? "▒ half-plane" : "▒ side wall");
    add(view_.shows(Ground::spared), ": protected by Nice from the next burn");
    add(view_.shows(Ground::exit), "_ escape");
    add(view_.shows(Ground::gap), "~ skipped");
    if (!wall) text.replace(text.size() - 1, 1, second.empty() ? "" : "   ");
    return text + second + '\n';
  }

  const Picture& picture_;
  View view_;
  bool colour_;
  std::map<Key, Arrows> upright_;  // By the square to their east.
  std::map<Key, Arrows> across_;   // By their outside square.
};

}  // namespace

std::string drawText(const Trace& trace, const Marks& marks, bool colour) {
  const Picture picture(trace, marks);
  return TextBoard(picture, colour).text();
}

}  // namespace advocate
