#include "traces/draw/diagram.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "checker/support/printable.hpp"
#include "traces/draw/svg_board.hpp"

namespace advocate {
namespace {

constexpr std::size_t mostLabels = 26;

// What the boards share: a box with a margin, and a letter for each name.
struct Layout {
  Box box;
  std::map<Point, char> letters;  // A wall's is on its outside square.
  std::vector<Wall> walls;
  std::vector<std::string> legend;
  std::vector<Diagram::Set> sets;
};

std::optional<Layout> layoutOf(const Diagram& diagram) {
  const Int widest = diagram.path.empty() ? 17 : 27;
  const Int tallest = diagram.path.empty() ? 30 : 50;
  constexpr Int far = Int{1} << 40U;
  Layout layout{.sets = diagram.sets};
  std::vector<Point> shown = diagram.path;
  for (const Diagram::Set& set : diagram.sets)
    shown.insert(shown.end(), set.landmarks.begin(), set.landmarks.end());
  for (const auto& [name, walls] : diagram.walls)
    for (const Wall wall : walls) shown.push_back(wall.square);
  if (shown.empty()) return std::nullopt;
  for (const auto& [name, squares] : diagram.squares)
    shown.insert(shown.end(), squares.begin(), squares.end());
  if (!std::ranges::all_of(shown, [](Point v) { return jump(far, origin, v); }))
    return std::nullopt;
  const auto [left, right] = std::ranges::minmax(shown, {}, &Point::x);
  const auto [bottom, top] = std::ranges::minmax(shown, {}, &Point::y);
  if (right.x - left.x >= widest || top.y - bottom.y >= tallest) return std::nullopt;
  layout.box = {{left.x - 1, bottom.y - 1}, {right.x + 1, top.y + 1}};
  const auto label = [&](const std::string& name, const std::vector<Point>& squares) {
    if (layout.legend.size() == mostLabels || squares.empty()) return;
    char letter = static_cast<char>('a' + layout.legend.size());
    if (squares.size() == 1) letter = layout.letters.try_emplace(squares[0], letter).first->second;
    for (const Point v : squares) layout.letters.try_emplace(v, letter);
    layout.legend.push_back(fmt::format("{} {}", letter, printable(name)));
  };
  for (const auto& [name, walls] : diagram.walls) {
    std::vector<Point> outside;
    for (const Wall wall : walls) outside.push_back(wallOutside(wall));
    layout.walls.insert(layout.walls.end(), walls.begin(), walls.end());
    label(walls.size() == 1 ? fmt::format("outside {} ({})", name, nameOf(walls[0].side))
                            : "outside " + name,
          outside);
  }
  for (const auto& [name, squares] : diagram.squares) label(name, squares);
  for (std::size_t move = diagram.path.size(); move-- > 0;)
    layout.letters.try_emplace(diagram.path[move], static_cast<char>('0' + move % 10));
  if (diagram.path.size() > 1)
    layout.legend.push_back(
        fmt::format("0 to 9 {}, by the last digit of the round", printable(diagram.traveller)));
  if (layout.sets.empty()) layout.sets.push_back({"", [](Point) { return false; }});
  return layout;
}

// Four characters for each square, as in the picture of a game. The first is its west edge.
std::string squareText(const Layout& layout, const Diagram::Set& set, Point v) {
  const std::string ground = set.contains(v) ? "▒" : " ";
  std::array<std::string, 4> glyphs{" ", ground, set.contains(v) ? "▒" : "·", ground};
  if (layout.letters.contains(v)) glyphs[2] = std::string(1, layout.letters.at(v));
  for (const Wall wall : layout.walls) {
    if (v != (wall.side == Side::west ? wall.square : wallOutside(wall))) continue;
    std::string& glyph = glyphs[isVertical(wall.side) ? 3 : 0];
    const std::string arrow = std::array{"→", "←", "↑", "↓"}[indexOf(tangentSide(wall.side))];
    glyph = glyph == " " || glyph == ground || glyph == arrow ? arrow
            : isVertical(wall.side)                           ? "↔"
                                                              : "↕";
  }
  return fmt::format("{}", fmt::join(glyphs, ""));
}

std::string boardSvg(const Layout& layout, const Diagram::Set& set, svg::Spot corner, double cell) {
  const Box& box = layout.box;
  const auto centreOf = [&](Point v) {
    return svg::Spot{corner.x + cell * (static_cast<double>(v.x - box.low.x) + 0.5),
                     corner.y + cell * (static_cast<double>(box.high.y - v.y) + 0.5)};
  };
  std::string markup = svg::text({corner.x, corner.y - 12}, "note", 13, set.name);
  for (Point v = box.low; v.y <= box.high.y;
       v = v.x < box.high.x ? Point{v.x + 1, v.y} : Point{box.low.x, v.y + 1}) {
    markup += (set.contains(v) ? svg::square(centreOf(v), cell, "burned") : "") +
              svg::square(centreOf(v), cell, set.contains(v) ? "tile" : "grid");
    if (layout.letters.contains(v))
      markup += svg::text(centreOf(v), set.contains(v) ? "round" : "move", 14,
                          std::string(1, layout.letters.at(v)));
    if (v.y == box.low.y)
      markup += svg::text(centreOf({v.x, v.y - 1}), "tick", 11, std::to_string(v.x));
    if (v.x == box.low.x)
      markup += svg::text(centreOf({v.x - 1, v.y}), "tick", 11, std::to_string(v.y));
  }
  for (const Wall wall : layout.walls) {
    const svg::Spot in = centreOf(wall.square);
    const svg::Spot out = centreOf(wallOutside(wall));
    const svg::Spot middle{(in.x + out.x) / 2, (in.y + out.y) / 2};
    const svg::Spot half{(out.y - in.y) / 2, (out.x - in.x) / 2};
    markup += svg::line({middle.x - half.x, middle.y - half.y},
                        {middle.x + half.x, middle.y + half.y}, 3, "mark") +
              svg::arrowhead(middle, tangentSide(wall.side), 6, "mark-head");
  }
  return markup;
}

}  // namespace

std::string drawText(const Diagram& diagram) {
  const std::optional<Layout> layout = layoutOf(diagram);
  if (!layout) return "";
  const Box& box = layout->box;
  const std::size_t margin =
      1 + std::max(std::to_string(box.low.y).size(), std::to_string(box.high.y).size());
  const auto trimmed = [](std::string line) {
    return line.erase(line.find_last_not_of(' ') + 1) + '\n';
  };
  std::string text;
  for (const Diagram::Set& set : layout->sets) {
    for (Int y = box.high.y; y >= box.low.y; --y) {
      std::string line = fmt::format("{:>{}}", y, margin);
      for (Int x = box.low.x; x <= box.high.x; ++x) line += squareText(*layout, set, {x, y});
      text += trimmed(line);
    }
    std::string labels(margin, ' ');
    for (Int x = box.low.x; x <= box.high.x; ++x) labels += fmt::format("{:>3} ", x);
    text += trimmed(labels) + (set.name.empty() ? "" : "▒ " + printable(set.name) + "\n");
  }
  return layout->legend.empty() ? text
                                : fmt::format("{}{}\n", text, fmt::join(layout->legend, "   "));
}

std::string drawSvg(const Diagram& diagram, const std::string& title) {
  constexpr double cell = 32;
  const std::optional<Layout> layout = layoutOf(diagram);
  if (!layout) return "";
  std::string markup = svg::text({16, 24}, "title", 17, title);
  svg::Spot size{
      std::max(cell * static_cast<double>(layout->box.width() + 2), 32 + svg::widthOf(title, 17)),
      2 * cell};
  for (const Diagram::Set& set : layout->sets) {
    markup += boardSvg(*layout, set, {1.5 * cell, size.y}, cell);
    size = {std::max(size.x, 2 * cell + svg::widthOf(set.name, 13)),
            size.y + cell * static_cast<double>(layout->box.height() + 2)};
  }
  for (const std::string& entry : layout->legend) {
    markup += svg::text({16, size.y - 16}, "note", 13, entry);
    size = {std::max(size.x, 32 + svg::widthOf(entry, 13)), size.y + 20};
  }
  return svg::document(size, title, markup);
}

}  // namespace advocate
