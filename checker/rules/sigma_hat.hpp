// σ̂_n, the Devil of Lemma 11: σ_n between two walls, against an Angel who may step sideways.
#pragma once

#include "checker/rules/sigma.hpp"
#include "checker/rules/sweep.hpp"

namespace advocate {

/// The squares (±m, 0..n), which start deleted.
constexpr bool isSideWall(const Rules& rules, Point v) {
  return (v.x == rules.m || v.x == -rules.m) && 0 <= v.y && v.y <= rules.n;
}

class SigmaHat {
 public:
  explicit SigmaHat(const Rules& rules)
      : run_(rules.n, rules.stages),
        top_({1 - rules.m, rules.n}, {rules.m - 1, rules.n}),
        inside_({1 - rules.m, 0}, {rules.m - 1, rules.n - 1}) {}

  /// The next deletion, from her last seen square and the deletions so far. None if all are made.
  Burn pick(Point seen, const SquareSet& deleted) {
    const Point wanted{run_.pick(seen.x), top_.last().y};
    if (top_.contains(wanted) && !deleted.contains(wanted)) return wanted;
    if (const Burn leftmost = top_.firstUndeleted(deleted)) return leftmost;
    return inside_.firstUndeleted(deleted);
  }

 private:
  Sigma run_;
  Sweep top_;
  Sweep inside_;
};

}  // namespace advocate
