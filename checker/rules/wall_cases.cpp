#include "checker/rules/wall_cases.hpp"

#include <algorithm>

namespace advocate {
namespace {

// Runs the rule on the known squares, and splits on the first other square that it asks about.
void enumerateCases(Direction direction, Corner corner, Side side, std::vector<Sighting> known,
                    std::vector<WallCase>& cases) {
  std::optional<Point> asked;
  const auto occupied = [&](Point v) {
    const auto seen = std::ranges::find(known, v, &Sighting::square);
    if (seen != known.end()) return seen->occupied;
    if (!asked) asked = v;
    return false;
  };
  const Wall from{origin, side};
  const Wall result = direction == Direction::next ? nextWall(occupied, from, corner)
                                                   : previousWall(occupied, from, corner);
  if (!asked) {
    cases.push_back({known, result});
    return;
  }
  known.push_back({*asked, false});
  enumerateCases(direction, corner, side, known, cases);
  known.back().occupied = true;
  enumerateCases(direction, corner, side, known, cases);
}

WallCases tabulate(Direction direction, Corner corner) {
  WallCases cases;
  for (const Side side : allSides)
    enumerateCases(direction, corner, side, {}, cases[indexOf(side)]);
  return cases;
}

Int strideOf(Corner corner, Point (*squareOf)(Wall)) {
  Int stride = 0;
  for (const Side side : allSides) {
    for (const WallCase& step : wallCases(Direction::next, corner)[indexOf(side)]) {
      while (!jump(stride, squareOf({origin, side}), squareOf(step.result))) ++stride;
    }
  }
  return stride;
}

}  // namespace

const WallCases& wallCases(Direction direction, Corner corner) {
  static const std::array tables{tabulate(Direction::next, Corner::sideFirst),
                                 tabulate(Direction::next, Corner::diagonalFirst),
                                 tabulate(Direction::previous, Corner::sideFirst),
                                 tabulate(Direction::previous, Corner::diagonalFirst)};
  return tables[(direction == Direction::next ? 0 : 2) + (corner == Corner::sideFirst ? 0 : 1)];
}

Int wallStride(Corner corner) {
  return strideOf(corner, [](Wall wall) { return wall.square; });
}

Int outsideStride(Corner corner) { return strideOf(corner, wallOutside); }

}  // namespace advocate
