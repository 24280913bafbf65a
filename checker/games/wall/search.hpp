// Depth-first search over the distinct walks of the wall game.
#pragma once

#include "checker/engines/engine.hpp"

namespace advocate::engines {

std::optional<Assignment> searchWalls(const Query& query);

}  // namespace advocate::engines
