// Sets, walls and squares on the board, where they form no game.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "checker/rules/wall.hpp"

namespace advocate {

struct Diagram {
  struct Set {
    std::string name;
    std::function<bool(Point)> contains;
    std::vector<Point> landmarks;  ///< The squares that a picture of it must show.
  };
  template <class Thing>
  struct Named {
    std::string name;
    std::vector<Thing> things;
  };

  std::vector<Set> sets;  ///< Each gets a board, with all the walls and squares.
  std::vector<Named<Wall>> walls;
  std::vector<Named<Point>> squares;
  std::vector<Point> path;  ///< Its squares are numbered.
  std::string traveller = "the Angel";
};

/// Both are empty if there is no set, wall or path to see, or if they lie too far apart.
std::string drawText(const Diagram& diagram);
std::string drawSvg(const Diagram& diagram, const std::string& title);

}  // namespace advocate
