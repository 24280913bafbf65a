// Squares and their sides.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "checker/rules/checked.hpp"

namespace advocate {

struct Point {
  Int x = 0;
  Int y = 0;
  friend auto operator<=>(const Point&, const Point&) = default;
};

inline constexpr Point origin{0, 0};

inline Point operator+(Point u, Point v) {
  return {checked::add(u.x, v.x), checked::add(u.y, v.y)};
}

inline Point operator-(Point u, Point v) {
  return {checked::subtract(u.x, v.x), checked::subtract(u.y, v.y)};
}

struct PointHash {
  std::size_t operator()(Point v) const noexcept {
    std::uint64_t mixed = static_cast<std::uint64_t>(v.x) * 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 32U) ^ static_cast<std::uint64_t>(v.y)) * 0xD6E8FEB86659FD93U;
    return mixed ^ (mixed >> 32U);
  }
};

/// What the Devil does in one move: a square, or a pass.
using Burn = std::optional<Point>;

/// In the order of Lean's `Bool × Bool`, read as a binary number.
enum class Side : std::uint8_t { east, west, north, south };

inline constexpr std::array allSides{Side::east, Side::west, Side::north, Side::south};

constexpr std::size_t indexOf(Side d) { return static_cast<std::size_t>(d); }
constexpr bool isVertical(Side d) { return d == Side::north || d == Side::south; }
constexpr bool isNegative(Side d) { return d == Side::west || d == Side::south; }

/// The side that Lean writes as `(vertical, negative)`.
constexpr Side sideOf(bool vertical, bool negative) {
  return allSides[(vertical ? 2 : 0) + (negative ? 1 : 0)];
}

constexpr std::string_view nameOf(Side d) {
  return std::array{"east", "west", "north", "south"}[indexOf(d)];
}

constexpr Side oppositeSide(Side d) { return sideOf(isVertical(d), !isNegative(d)); }

inline Point sideNeighbor(Point v, Side d) {
  const Int step = isNegative(d) ? -1 : 1;
  return v + (isVertical(d) ? Point{0, step} : Point{step, 0});
}

/// Each coordinate differs by at most `p`. Exact for all 64-bit squares.
constexpr bool jump(Int p, Point u, Point v) {
  const auto near = [p](Int a, Int b) {
    const auto low = static_cast<std::uint64_t>(a < b ? a : b);
    const auto high = static_cast<std::uint64_t>(a < b ? b : a);
    return high - low <= static_cast<std::uint64_t>(p);
  };
  return near(u.x, v.x) && near(u.y, v.y);
}

}  // namespace advocate
