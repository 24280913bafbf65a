// Intervals of integers. Every operation returns an interval that holds all its exact results, so
// what follows from an interval never depends on a machine overflow.
#pragma once

#include <algorithm>
#include <limits>

#include "checker/language/term.hpp"

namespace advocate::circuit {

using language::Wide;

/// Truth values are 0 and 1.
struct Interval {
  /// Finite ends are 64-bit numbers, so this is beyond them all.
  static constexpr Wide infinity = Wide{1} << 64U;

  Wide low = -infinity;
  Wide high = infinity;

  static constexpr Interval of(Int value) { return {value, value}; }
  static constexpr Interval atLeast(Int value) { return {value, infinity}; }
  static constexpr Interval truth(bool canBeFalse, bool canBeTrue) {
    return {canBeFalse ? 0 : 1, canBeTrue ? 1 : 0};
  }
  static constexpr Interval either() { return {0, 1}; }

  /// Moves ends that are past 64 bits outwards.
  static constexpr Interval around(Wide low, Wide high) {
    constexpr Wide least = std::numeric_limits<Int>::min();
    constexpr Wide greatest = std::numeric_limits<Int>::max();
    return {low < least ? -infinity : std::min(low, greatest),
            high > greatest ? infinity : std::max(high, least)};
  }

  [[nodiscard]] constexpr bool isPoint() const { return low == high; }
  [[nodiscard]] constexpr bool isEmpty() const { return low > high; }
  [[nodiscard]] constexpr bool isFinite() const { return low > -infinity && high < infinity; }
  [[nodiscard]] constexpr bool isTrue() const { return low == 1; }
  [[nodiscard]] constexpr bool isFalse() const { return high == 0; }
  [[nodiscard]] constexpr bool contains(Wide value) const { return low <= value && value <= high; }
  /// The member nearest to 0.
  [[nodiscard]] constexpr Int value() const {
    return static_cast<Int>(std::clamp(Wide{0}, low, high));
  }
  friend constexpr bool operator==(const Interval&, const Interval&) = default;
};

constexpr Interval hull(Interval a, Interval b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

constexpr Interval meet(Interval a, Interval b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

constexpr Interval operator+(Interval a, Interval b) {
  constexpr Wide infinity = Interval::infinity;
  return Interval::around(a.low == -infinity || b.low == -infinity ? -infinity : a.low + b.low,
                          a.high == infinity || b.high == infinity ? infinity : a.high + b.high);
}

constexpr Interval operator-(Interval a, Interval b) { return a + Interval{-b.high, -b.low}; }

Interval operator*(Interval a, Interval b);

/// Lean's `/` and `%`.
Interval operator/(Interval a, Interval b);
Interval operator%(Interval a, Interval b);

/// Two parts of an interval that is no point, the one nearer to 0 first. An infinite interval gives
/// a finite first part, which grows with the distance from 0. The parts of one that lies wholly at
/// the end of the 64-bit numbers are empty.
std::pair<Interval, Interval> bisect(Interval whole);

}  // namespace advocate::circuit
