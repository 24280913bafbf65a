// One view of the board in SVG, with its axes, and the symbols that the legend shares with it.
#pragma once

#include <string>

#include "traces/draw/view.hpp"

namespace advocate::svg {

struct Spot {
  double x = 0;
  double y = 0;
};

struct Panel {
  std::string markup;  ///< With its top left corner at (0, 0).
  Spot size;
};

/// `cell` is the side of a square, in pixels. A `frame` shows where the close-up is.
Panel board(const Picture& picture, const View& view, double cell,
            const std::optional<Box>& frame = std::nullopt);

/// A whole file. `definitions` are what the style refers to.
std::string document(Spot size, std::string_view title, std::string_view markup,
                     std::string_view definitions = "");

std::string text(Spot at, std::string_view style, double size, std::string_view content);
/// About how wide a text is.
double widthOf(std::string_view text, double size);
std::string square(Spot centre, double side, std::string_view style);
std::string disc(Spot centre, double radius, std::string_view style);
std::string line(Spot from, Spot to, double width, std::string_view style);
std::string arrowhead(Spot centre, Side heading, double size, std::string_view style);
std::string diamond(Spot centre, double radius, std::string_view style);

}  // namespace advocate::svg
