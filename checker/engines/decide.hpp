// From a claim to a verdict: deepening, vacuity, the choice among engines, and the replay of
// whatever an engine finds.
#pragma once

#include <functional>
#include <span>

#include "checker/engines/verdict.hpp"

namespace advocate::engines {

/// Without a bound, a check deepens for this long, and no further than this.
inline constexpr double defaultSeconds = 1.5;
inline constexpr Int defaultRounds = 40;

struct Request {
  Rules rules;
  std::optional<Int> rounds;
  Effort effort;
  /// Told of each bound as it is begun.
  std::function<void(std::string_view engine, Int rounds)> progress;
};

/// Uses the first of the exhaustive engines that suits the claim and needs no cap that a solver
/// could avoid, or else the last. An engine that is not exhaustive is used if it is alone, and
/// otherwise for a brief look past the default bound.
Finding decide(const Claim& claim, const Request& request, std::span<Engine* const> engines,
               const Stop& stop);

}  // namespace advocate::engines
