// The C++ rules of the wall walk as Lean definitions, found by running them on every case.
#pragma once

#include <string>

#include "checker/rules/rules.hpp"

namespace advocate::lean {

/// Defines `neighbor`, `opposite`, `tangent`, `outside`, `next`, `previous`, `start` and the pace
/// of the game, followed by proofs/Walk.lean. It goes after proofs/Table.lean.
std::string wallRulesText(const Rules& rules);

}  // namespace advocate::lean
