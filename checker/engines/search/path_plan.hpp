// What a goal about a column path looks at, and so which states it can tell apart.
#pragma once

#include <map>

#include "checker/engines/engine.hpp"
#include "checker/engines/search/path_graph.hpp"

namespace advocate::engines {

struct PathPlan {
  PathGraph::Shape shape;
  std::vector<Int> layers;  ///< Those that its atoms read, in ascending order. Never empty.
};

/// The layer that an atom with this index reads.
constexpr Int layerOf(claims::Gate gate, Int k) {
  return gate == claims::Gate::column || gate == claims::Gate::pick ? k : k - 1;
}

PathPlan planOf(const Query& query, Node goal);

}  // namespace advocate::engines
