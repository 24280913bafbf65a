// The C++ rules of the wall walk as Lean definitions, found by running them on every case.
#pragma once

#include <string>

#include "checker/rules/rules.hpp"

namespace advocate::lean {

/// Defines `neighbor`, `opposite`, `tangent`, `outside`, `next`, `previous`, `start` and the pace
/// of the game, followed by crosscheck/laws/Walk.lean. It needs the type `Square`.
std::string wallRulesText(const Rules& rules);

/// That for the usual rules, with the proofs that the imported definitions compute its `walk`.
/// Exports and disproofs both rest on this.
std::string publishedWalkText();

}  // namespace advocate::lean
