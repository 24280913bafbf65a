// Devils for the wall game. Each gives its burns for so many rounds, ready for `playWall`.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "checker/rules/wall_game.hpp"

namespace advocate {

/// The script, cut short or followed by passes. With no script, the Devil who always passes.
std::vector<Burn> scriptedDevil(const Rules& rules, Int rounds, std::vector<Burn> script);

/// Those of a strategy, which is given the squares that the Angel has visited.
std::vector<Burn> burnsOf(const Rules& rules, Int rounds,
                          const std::function<Burn(std::span<const Point> visited)>& strategy);

/// Burns anywhere near the Angel, and sometimes passes. He is not Nice.
std::vector<Burn> randomDevil(const Rules& rules, Int rounds, std::uint64_t seed);

/// A `Nice 2` Devil who looks along the wall ahead of the Angel, and burns in her way.
std::vector<Burn> niceDevil(const Rules& rules, Int rounds, std::uint64_t seed);

}  // namespace advocate
