// The walls that matter to a query: those that the walk can reach, and from which it can still
// reach a wall where a goal may be true. Both follow from the rules and the goals alone, by letting
// the Devil burn whatever he likes, except near the origin, which `Nice` protects from round 2 on.
#pragma once

#include <vector>

#include "checker/games/wall/game.hpp"
#include "checker/rules/wall_cases.hpp"

namespace advocate::wall {

/// Whether a step from a wall of `square` agrees with the left half being occupied.
inline bool isPossible(Point square, const WallCase& step) {
  return std::ranges::all_of(step.sightings, [&](const Sighting& sighting) {
    return sighting.occupied || !inLeftHalf(square + sighting.square);
  });
}

/// Whether no move of the Angel's is so long that it frees a `Nice p` Devil.
inline bool alwaysBinds(Int p, const Rules& rules) {
  return rules.steps * outsideStride(rules.corner) <= p;
}

class Reach {
 public:
  explicit Reach(const Query& query);

  /// The goals that can be judged once so many steps are known, and no sooner.
  [[nodiscard]] const std::vector<Goal>& goalsAt(Int step) const {
    return goals_[static_cast<std::size_t>(step)];
  }
  [[nodiscard]] Int lastStep() const { return std::ssize(goals_) - 1; }

  /// False if no goal can be true, at this step or later, of a walk that is at `wall` at this step.
  [[nodiscard]] bool matters(Int step, Wall wall) const { return step <= latest_[slotOf(wall)]; }

  /// On its way from this wall to a later one where a goal is true, a walk comes down to this
  /// height, or lower.
  [[nodiscard]] Int heightNeeded(Wall wall) const { return heights_[slotOf(wall)]; }

 private:
  class Builder;

  [[nodiscard]] std::size_t slotOf(Wall wall) const {
    const Int square = (wall.square.y + radius_) * (2 * radius_ + 1) + wall.square.x + radius_;
    return static_cast<std::size_t>(square) * allSides.size() + indexOf(wall.side);
  }

  std::vector<std::vector<Goal>> goals_;
  Int radius_ = 0;
  std::vector<std::int16_t> latest_;  ///< By wall: the last step at which it matters, or -1.
  std::vector<std::int16_t> heights_;
};

}  // namespace advocate::wall
