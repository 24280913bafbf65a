// The Angel who knows the Devil's strategy, and searches it for a way out.
#pragma once

#include <optional>
#include <vector>

#include "checker/rules/board.hpp"
#include "checker/rules/rules.hpp"

namespace advocate {

/// The search grows about as the fourth power of n.
inline constexpr Int maxHunterN = 100;

/// Her squares from the origin to an escape, which has been played to make sure of it. In `upward`
/// she tries every path. Elsewhere she tries every path that rises through the last rows, in `free`
/// also after a feint. Throws `std::invalid_argument` beyond `maxHunterN`, and as `SneakyGame`.
std::optional<std::vector<Point>> findEscape(Game game, const Rules& rules);

}  // namespace advocate
