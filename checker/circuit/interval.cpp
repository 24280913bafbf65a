#include "checker/circuit/interval.hpp"

namespace advocate::circuit {
namespace {

constexpr Wide infinity = Interval::infinity;

bool isInfinite(Wide end) { return end == infinity || end == -infinity; }

Wide productOfEnds(Wide a, Wide b) {
  if (a == 0 || b == 0) return 0;
  if (isInfinite(a) || isInfinite(b)) return (a < 0) == (b < 0) ? infinity : -infinity;
  return a * b;
}

Wide floorOfEnd(Wide end, Wide positive) {
  if (isInfinite(end)) return end;
  return end / positive - (end % positive < 0 ? 1 : 0);
}

Wide magnitudeOf(Interval a) { return std::max(-a.low, a.high); }

}  // namespace

Interval operator*(Interval a, Interval b) {
  const auto [low, high] =
      std::minmax({productOfEnds(a.low, b.low), productOfEnds(a.low, b.high),
                   productOfEnds(a.high, b.low), productOfEnds(a.high, b.high)});
  return Interval::around(low, high);
}

Interval operator/(Interval a, Interval b) {
  if (!b.isPoint()) {
    return Interval::around(a.low >= 0 && b.low >= 0 ? 0 : -magnitudeOf(a), magnitudeOf(a));
  }
  if (b.low == 0) return Interval::of(0);
  const Wide low = floorOfEnd(a.low, magnitudeOf(b));
  const Wide high = floorOfEnd(a.high, magnitudeOf(b));
  return b.low > 0 ? Interval::around(low, high) : Interval::around(-high, -low);
}

Interval operator%(Interval a, Interval b) {
  const Wide modulus = magnitudeOf(b);
  if (modulus == 0) return a;
  if (b.isPoint() && a.isFinite() && floorOfEnd(a.low, modulus) == floorOfEnd(a.high, modulus)) {
    const Wide whole = floorOfEnd(a.low, modulus) * modulus;
    return {a.low - whole, a.high - whole};
  }
  const Interval rests = Interval::around(0, modulus - 1);
  return b.contains(0) ? hull(rests, a) : rests;
}

std::pair<Interval, Interval> bisect(Interval whole) {
  constexpr Wide greatest = std::numeric_limits<Int>::max();
  if (whole.low < 0 && whole.high >= 0) return {{0, whole.high}, {whole.low, -1}};
  if (whole.high < 0) {
    const auto mirror = [](Interval a) {
      return Interval{a.high == infinity ? -infinity : -1 - a.high, -1 - a.low};
    };
    const auto [near, far] =
        bisect({-1 - whole.high, whole.low == -infinity ? infinity : -1 - whole.low});
    return {mirror(near), mirror(far)};
  }
  if (whole.low == greatest) return {{1, 0}, {1, 0}};
  const Wide middle = whole.high == infinity ? std::min(2 * whole.low + 1, greatest - 1)
                                             : whole.low + (whole.high - whole.low) / 2;
  return {{whole.low, middle}, {middle + 1, whole.high}};
}

}  // namespace advocate::circuit
