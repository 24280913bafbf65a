// The runs of σ_n that lie behind the Devil's moves in a sneaky game.
#pragma once

#include <vector>

#include "checker/rules/trace.hpp"

namespace advocate::lean {

struct SigmaRun {
  Side side = Side::north;  ///< The side that it guards.
  std::vector<Int> turns;   ///< Indices into `Trace::burns`.
  std::vector<Int> columns;
  std::vector<Int> picks;
};

/// One run, except in the free game. They are computed from the Angel's squares alone.
std::vector<SigmaRun> sigmaRunsOf(const Trace& trace);

}  // namespace advocate::lean
