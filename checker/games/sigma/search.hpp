// Search over column paths, through the merged states of σ.
#pragma once

#include <map>

#include "checker/engines/engine.hpp"
#include "checker/games/sigma/graph.hpp"

namespace advocate::engines {

class PathSearch {
 public:
  std::optional<Assignment> find(const Query& query);

 private:
  std::map<PathGraph::Shape, PathGraph> graphs_;  ///< Kept from one bound and claim to the next.
};

}  // namespace advocate::engines
