#include "checker/rules/wall_game.hpp"

#include <algorithm>

namespace advocate {
namespace {

std::span<const Burn> burnsOfRound(const Rules& rules, std::span<const Burn> burns,
                                   std::size_t round) {
  const auto each = static_cast<std::size_t>(rules.burns);
  return burns.subspan(round * each, std::min(each, burns.size() - round * each));
}

std::size_t roundsOf(const Rules& rules, std::span<const Burn> burns) {
  const auto each = static_cast<std::size_t>(rules.burns);
  return (burns.size() + each - 1) / each;
}

// Calls `onStep(wall)` after each transition, and `onRound(wall, obstacles)` after each round.
template <class OnStep, class OnRound>
Wall walkWall(const Rules& rules, std::span<const Burn> burns, OnStep onStep, OnRound onRound) {
  WallObstacles obstacles;
  Wall wall = initialWall;
  for (std::size_t round = 0, rounds = roundsOf(rules, burns); round < rounds; ++round) {
    for (const Burn& burn : burnsOfRound(rules, burns, round)) obstacles.burn(burn);
    for (Int step = 0; step < rules.steps; ++step) {
      wall = nextWall(obstacles, wall, rules.corner);
      onStep(wall);
    }
    onRound(wall, obstacles);
  }
  return wall;
}

}  // namespace

Trace playWall(const Rules& rules, std::span<const Burn> burns) {
  Trace trace{Game::wall, rules, {burns.begin(), burns.end()}, {initialWall}, {origin}, {}};
  const std::size_t rounds = roundsOf(rules, burns);
  trace.walls.reserve(rounds * static_cast<std::size_t>(rules.steps) + 1);
  trace.angel.reserve(rounds + 1);
  walkWall(
      rules, burns, [&](Wall wall) { trace.walls.push_back(wall); },
      [&](Wall wall, const WallObstacles& obstacles) {
        trace.angel.push_back(wallOutside(wall));
        if (trace.outcome.result != Result::open) return;
        ++trace.outcome.move;
        if (obstacles.burned.contains(trace.angel.back())) trace.outcome.result = Result::blocked;
      });
  trace.outcome.firstNotNice = firstNotNice(wallPower, trace);
  return trace;
}

Wall wallHistory(const Rules& rules, std::span<const Burn> burns) {
  return walkWall(
      rules, burns, [](Wall) {}, [](Wall, const WallObstacles&) {});
}

bool niceForbids(Int p, std::span<const Point> visited, Point z) {
  const auto tooFar = [p](Point u, Point v) { return !jump(p, u, v); };
  if (visited.empty() || visited.front() != origin) return false;
  if (std::ranges::adjacent_find(visited, tooFar) != visited.end()) return false;
  return z == origin || std::ranges::any_of(visited.first(visited.size() - 1),
                                            [&](Point v) { return jump(p, v, z); });
}

// Looks at the squares around `z`, or at the list where that is shorter.
bool ProtectedSquares::contains(Point z) const {
  const Int count = std::ssize(left_);
  if (z == origin) return true;
  if (p_ > count || p_ > count / 4 / (p_ + 1))
    return std::ranges::any_of(left_, [&](Point v) { return jump(p_, v, z); });
  if (!jump(reach_ + p_, origin, z)) return false;  // What is nearer is safe to add to.
  for (Int dx = -p_; dx <= p_; ++dx) {
    for (Int dy = -p_; dy <= p_; ++dy) {
      if (same_.contains(z + Point{dx, dy})) return true;
    }
  }
  return false;
}

// `niceForbids` round by round, in linear time.
std::optional<Int> firstNotNice(Int p, const Trace& trace) {
  const std::span<const Point> visited = trace.angel;
  ProtectedSquares spared(p);
  for (std::size_t round = 0; round + 1 < visited.size(); ++round) {
    if (round > 0) {
      if (!jump(p, visited[round - 1], visited[round])) break;
      spared.leave(visited[round - 1]);
    }
    for (const Burn& z : burnsOfRound(trace.rules, trace.burns, round)) {
      if (z && spared.contains(*z)) return static_cast<Int>(round) + 1;
    }
  }
  return std::nullopt;
}

}  // namespace advocate
