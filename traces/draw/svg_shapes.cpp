#include <fmt/format.h>

#include "traces/draw/svg_board.hpp"

namespace advocate::svg {

std::string document(Spot size, std::string_view title, std::string_view markup,
                     std::string_view definitions) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0:.0f}' height='{1:.0f}' "
      "viewBox='0 0 {0:.0f} {1:.0f}' role='img'>\n<title>{2}</title>\n<style>\n{3}</style>\n{4}"
      "<rect width='100%' height='100%' fill='#fff'/>\n{5}</svg>\n",
      size.x, size.y, escapeMarkup(title), pageFile("picture.css"), definitions, markup);
}

std::string text(Spot at, std::string_view style, double size, std::string_view content) {
  constexpr double toBaseline = 0.35;  // Not every renderer has `dominant-baseline`.
  return fmt::format("<text class='{}' x='{:g}' y='{:g}' font-size='{:.3g}'>{}</text>\n", style,
                     at.x, at.y + toBaseline * size, size, escapeMarkup(content));
}

double widthOf(std::string_view text, double size) {
  return 0.58 * size * static_cast<double>(text.size());
}

std::string square(Spot centre, double side, std::string_view style) {
  return fmt::format("<rect class='{0}' x='{1:g}' y='{2:g}' width='{3:g}' height='{3:g}'/>\n",
                     style, centre.x - side / 2, centre.y - side / 2, side);
}

std::string disc(Spot centre, double radius, std::string_view style) {
  return fmt::format("<circle class='{}' cx='{:g}' cy='{:g}' r='{:g}'/>\n", style, centre.x,
                     centre.y, radius);
}

std::string line(Spot from, Spot to, double width, std::string_view style) {
  return fmt::format("<path class='{}' stroke-width='{:g}' d='M{:g} {:g}L{:g} {:g}'/>\n", style,
                     width, from.x, from.y, to.x, to.y);
}

std::string arrowhead(Spot centre, Side heading, double size, std::string_view style) {
  const Point step = sideNeighbor(origin, heading);
  const double dx = size * static_cast<double>(step.x);
  const double dy = size * static_cast<double>(-step.y);
  return fmt::format("<path class='{}' d='M{:g} {:g}L{:g} {:g}L{:g} {:g}Z'/>\n", style,
                     centre.x + dx, centre.y + dy, centre.x - dx + 0.85 * dy,
                     centre.y - dy + 0.85 * dx, centre.x - dx - 0.85 * dy,
                     centre.y - dy - 0.85 * dx);
}

std::string diamond(Spot centre, double radius, std::string_view style) {
  return fmt::format(
      "<path class='{0}' d='M{1:g} {2:g}l{3:g} {3:g} -{3:g} {3:g} -{3:g} -{3:g}Z'/>\n", style,
      centre.x, centre.y - radius, radius);
}

}  // namespace advocate::svg
