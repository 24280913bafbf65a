// Every walk that a Nice Devil can force.
#pragma once

#include <functional>
#include <span>

#include "checker/rules/wall.hpp"

namespace advocate {

/// Calls `visit` with the burns of one play for each distinct wall trace of so many rounds against
/// `Nice 2` Devils, always in the same order. There are about four times as many with each round.
void forEachNicePlay(const Rules& rules, Int rounds,
                     const std::function<void(std::span<const Burn>)>& visit);

}  // namespace advocate
