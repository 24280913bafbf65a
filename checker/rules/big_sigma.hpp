// Σ_n, the Devil of Theorem 4: four corners of a box, and a run of σ_n for each side.
#pragma once

#include <array>
#include <optional>

#include "checker/rules/sigma.hpp"
#include "checker/rules/sweep.hpp"

namespace advocate {

constexpr Int innerEdge(Int n) { return 9 * n; }
constexpr Int outerEdge(Int n) { return 10 * n; }
constexpr Int cornerCount(Int n) { return 8 * n + 4; }

/// The corner squares, from index 0, in order of x and then y.
Point cornerSquare(Int n, Int index);

/// The side on which `v` is beyond the inner box. Where it is beyond two, which finished corners
/// rule out, north or south counts.
std::optional<Side> regionOf(Int n, Point v);

class BigSigma {
 public:
  explicit BigSigma(const Rules& rules);

  /// The next deletion, from her last seen square and the deletions so far. None if all are made.
  Burn pick(Point seen, const SquareSet& deleted);

 private:
  Point guard(Side side, Point seen);

  Rules rules_;
  Int cornersDeleted_ = 0;
  std::optional<Side> region_;
  std::array<std::optional<Sigma>, allSides.size()> runs_;
  Sweep box_;
};

}  // namespace advocate
