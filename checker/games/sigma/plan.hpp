// What a goal about a column path looks at, and so which states it can tell apart.
#pragma once

#include <map>

#include "checker/games/sigma/game.hpp"
#include "checker/games/sigma/graph.hpp"

namespace advocate::sigma {

struct PathPlan {
  PathGraph::Shape shape;
  std::vector<Int> layers;  ///< Those that its atoms read, in ascending order. Never empty.
};

PathPlan planOf(const Query& query, Node goal);

}  // namespace advocate::sigma
