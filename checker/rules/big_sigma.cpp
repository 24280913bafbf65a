#include "checker/rules/big_sigma.hpp"

namespace advocate {

Point cornerSquare(Int n, Int index) {
  const Int inner = innerEdge(n);
  const Int outer = outerEdge(n);
  if (index >= cornerCount(n) / 2) return origin - cornerSquare(n, cornerCount(n) - 1 - index);
  if (index < 2 * n) return {-outer + index / 2, index % 2 == 0 ? -inner : inner};
  const Int upright = index - 2 * n;
  return {-inner, upright <= n ? -outer + upright : inner + (upright - n - 1)};
}

std::optional<Side> regionOf(Int n, Point v) {
  if (checked::abs(v.y) > innerEdge(n)) return sideOf(true, v.y < 0);
  if (checked::abs(v.x) > innerEdge(n)) return sideOf(false, v.x < 0);
  return std::nullopt;
}

BigSigma::BigSigma(const Rules& rules)
    : rules_(rules),
      box_({-outerEdge(rules.n), -outerEdge(rules.n)}, {outerEdge(rules.n), outerEdge(rules.n)}) {}

Burn BigSigma::pick(Point seen, const SquareSet& deleted) {
  if (cornersDeleted_ < cornerCount(rules_.n)) return cornerSquare(rules_.n, cornersDeleted_++);
  const std::optional<Side> region = regionOf(rules_.n, seen);
  if (region_ && region != region_ && rules_.reentry == Reentry::fresh) {
    runs_[indexOf(*region_)].reset();
  }
  region_ = region;
  if (region) {
    const Point wanted = guard(*region, seen);
    if (box_.contains(wanted) && !deleted.contains(wanted)) return wanted;
  }
  return box_.firstUndeleted(deleted);
}

Point BigSigma::guard(Side side, Point seen) {
  std::optional<Sigma>& run = runs_[indexOf(side)];
  if (!run) run.emplace(rules_.n, rules_.stages);
  const Int line = isNegative(side) ? -outerEdge(rules_.n) : outerEdge(rules_.n);
  return isVertical(side) ? Point{run->pick(seen.x), line} : Point{line, run->pick(seen.y)};
}

}  // namespace advocate
