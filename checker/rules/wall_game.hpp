// The wall game: the Devil burns, and the Angel follows the wall.
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "checker/rules/square_set.hpp"
#include "checker/rules/trace.hpp"

namespace advocate {

/// Lean's `wallObstacles`: the left half-plane, and the burned squares.
struct WallObstacles {
  SquareSet burned;

  void burn(const Burn& burn) {
    if (burn) burned.insert(*burn);
  }
  bool operator()(Point v) const { return inLeftHalf(v) || burned.contains(v); }
};

/// The power of the wall Angel, and so the radius that `Outcome::firstNotNice` is about.
inline constexpr Int wallPower = 2;

/// Plays the burns. A last round that is short of burns is filled with passes.
/// The walls are Lean's `wallTrace`, and the Angel is its `wallAngel`.
Trace playWall(const Rules& rules, std::span<const Burn> burns);

/// The wall after all these burns.
Wall wallHistory(const Rules& rules, std::span<const Burn> burns);

/// Whether `Nice p` forbids burning `z` when the Angel has visited these squares: on a journey of
/// power p, it protects the origin and whatever is within p of a square before her current one.
bool niceForbids(Int p, std::span<const Point> visited, Point z);

/// What `niceForbids` protects on a journey, kept up as the Angel moves on.
class ProtectedSquares {
 public:
  explicit ProtectedSquares(Int p) : p_(p) {}

  void leave(Point v) {
    left_.push_back(v);
    same_.insert(v);
    reach_ = std::max({reach_, checked::abs(v.x), checked::abs(v.y)});
  }
  [[nodiscard]] bool contains(Point z) const;

 private:
  Int p_;
  Int reach_ = 0;
  std::vector<Point> left_;
  SquareSet same_;
};

/// The first round, from 1, with a burn that `niceForbids`.
std::optional<Int> firstNotNice(Int p, const Trace& trace);

}  // namespace advocate
