// What a picture of a trace points at.
#pragma once

#include <string>
#include <vector>

#include "checker/rules/board.hpp"

namespace advocate {

/// Walls and moves that the trace does not have are ignored.
struct Marks {
  std::string title;       ///< Any text, such as the name of the refuted theorem.
  std::vector<Int> walls;  ///< Indices into `Trace::walls`.
  std::vector<Int> moves;  ///< Indices into `Trace::angel`.
  std::vector<Point> squares;
};

}  // namespace advocate
