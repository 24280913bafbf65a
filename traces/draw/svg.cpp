// The page around the board: heading, overview and close-up, legend and notes.
#include <fmt/format.h>

#include <algorithm>

#include "checker/support/printable.hpp"
#include "traces/draw/draw.hpp"
#include "traces/draw/svg_board.hpp"
#include "traces/words.hpp"

namespace advocate {
namespace svg {
namespace {

constexpr double pageMargin = 16;
constexpr double noteSize = 13;

// Each kind of ground has a texture, so that the picture can be printed without colour.
constexpr std::string_view patterns = R"(<defs>
<pattern id='hatch' width='6' height='6' patternUnits='userSpaceOnUse'>
<path d='M0 0h6v6h-6Z' fill='#d9dce0'/><path d='M-1 1l2-2M0 6l6-6M5 7l2-2' stroke='#8d949d'/></pattern>
<pattern id='dots' width='6' height='6' patternUnits='userSpaceOnUse'>
<path d='M0 0h6v6h-6Z' fill='#eef7f0'/><circle cx='3' cy='3' r='0.8' fill='#86bd96'/></pattern>
<pattern id='stripes' width='4' height='4' patternUnits='userSpaceOnUse'>
<path d='M0 0h4v4h-4Z' fill='#e6f2fb'/><path d='M2 0v4' stroke='#9cc6e8'/></pattern>
</defs>
)";

double cellFor(const View& view, double side) {
  return std::min(36.0, side / std::max(view.columns().size(), view.rows().size()));
}

Panel legendOf(const Picture& picture, const View& view, bool framed) {
  const bool wall = picture.trace.game == Game::wall;
  Panel legend{"", {0, 22}};
  Spot at{12, 32};
  const auto add = [&](bool shown, const std::string& symbol, std::string_view meaning) {
    if (!shown) return;
    legend.markup +=
        fmt::format("<g transform='translate({:g} {:g})'>{}</g>\n", at.x, at.y, symbol) +
        text({at.x + 20, at.y}, "note", noteSize, meaning);
    legend.size = {std::max(legend.size.x, 32 + 0.9 * widthOf(meaning, noteSize)), at.y + 12};
    at.y += 27;
  };
  const auto ground = [](std::string_view style) {
    return square({}, 20, style) + square({}, 20, "grid");
  };
  const auto stroke = [](double width, std::string_view style) {
    return line({-10, 0}, {10, 0}, width, style);
  };
  const Marks& marks = picture.marks;
  add(true, square({}, 20, "burned") + text({}, "round", 11, "k"),
      wall ? "burned in round k" : "deletion k");
  add(view.shows(Ground::solid), ground("solid"), wall ? "the half-plane x < 0" : "side wall");
  add(view.shows(Ground::spared), ground("spared"), "protected by Nice from the next burn");
  add(view.shows(Ground::exit), ground("exit"), "where she escapes");
  add(wall, stroke(2.5, "walk") + arrowhead({}, Side::east, 4.5, "head"),
      "the walk along the walls");
  add(true, stroke(1.8, "path") + disc({}, 7.5, "visit") + text({}, "move", 10, "k"),
      "the Angel after move k");
  add(true, disc({}, 8.5, "angel"), "where she is now");
  add(picture.lastSeen().has_value(), diamond({}, 10, "seen"), "where the Devil last saw her");
  add(!wall && picture.lastSeen().value_or(0) < picture.trace.outcome.move,
      stroke(1.8, "path unseen"), "moves he has not seen");
  add(!marks.walls.empty(), stroke(5, "mark") + arrowhead({}, Side::east, 7.5, "mark-head"),
      "marked wall");
  add(!marks.moves.empty() || !marks.squares.empty(), square({}, 18, "mark"), "marked square");
  add(view.shows(Ground::gap), stroke(1.2, "break"), "rows or columns skipped");
  add(framed, square({}, 18, "frame"), "the close-up");
  return legend;
}

// Things laid out from the top down.
struct Page {
  std::string markup;
  Spot size{0, pageMargin};

  void addLine(std::string_view style, double fontSize, const std::string& content) {
    if (content.empty()) return;
    markup += text({pageMargin, size.y + fontSize / 2}, style, fontSize, content);
    size = {std::max(size.x, pageMargin + 0.92 * widthOf(printableLines(content), fontSize)),
            size.y + 1.5 * fontSize};
  }

  void addRow(const std::vector<Panel>& panels) {
    Spot used{pageMargin, 0};
    for (const Panel& panel : panels) {
      markup += fmt::format("<g transform='translate({:.0f} {:.0f})'>\n{}</g>\n", used.x, size.y,
                            panel.markup);
      used = {used.x + panel.size.x + 8, std::max(used.y, panel.size.y)};
    }
    size = {std::max(size.x, used.x), size.y + used.y + 10};
  }
};

std::string drawing(const Picture& picture) {
  constexpr Int mostDetailed = 44;
  constexpr Int mostInOverview = 1001;
  constexpr int spare = 16;
  const Int extent = std::max(picture.whole.width(), picture.whole.height());
  const bool overview = mostDetailed < extent && extent <= mostInOverview;
  const Int side = overview ? 15 : mostDetailed;
  const Box near = picture.closeUp(side, side);
  const View view(picture, near, spare);
  std::vector<Panel> panels;
  std::string omissions = view.omissions();
  if (overview) {
    const View whole(picture, picture.whole, spare);
    panels.push_back(board(picture, whole, cellFor(whole, 510), near));
    omissions = whole.omissions();
  }
  panels.push_back(board(picture, view, std::max(18.0, cellFor(view, overview ? 510 : 760))));
  panels.push_back(legendOf(picture, view, overview));

  Page page;
  page.addLine("title", 17, picture.marks.title);
  page.addLine("heading", 14, inWords(picture.trace));
  page.addRow(panels);
  for (const std::string& note : picture.markNotes())
    page.addLine("note", noteSize, "marked: " + note);
  page.addLine("note", noteSize, omissions);
  return document({page.size.x + pageMargin, page.size.y + pageMargin / 2}, inWords(picture.trace),
                  page.markup, patterns);
}

}  // namespace
}  // namespace svg

std::string drawSvg(const Trace& trace, const Marks& marks) {
  return svg::drawing(Picture(trace, marks));
}

}  // namespace advocate
