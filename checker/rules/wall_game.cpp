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

// Looks at the squares around `z`, or at the list where that is shorter.
bool nearAny(Int p, Point z, std::span<const Point> squares, const SquareSet& same) {
  const auto count = static_cast<Int>(squares.size());
  if (p > count || p > count / 4 / (p + 1)) {
    return std::ranges::any_of(squares, [&](Point v) { return jump(p, v, z); });
  }
  if (!jump(p * (count + 1), origin, z)) return false;  // Beyond any journey, and safe to add to.
  for (Int dx = -p; dx <= p; ++dx) {
    for (Int dy = -p; dy <= p; ++dy) {
      if (same.contains(z + Point{dx, dy})) return true;
    }
  }
  return false;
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

// `niceForbids` round by round, in linear time.
std::optional<Int> firstNotNice(Int p, const Trace& trace) {
  const std::span<const Point> visited = trace.angel;
  SquareSet earlier;
  for (std::size_t round = 0; round + 1 < visited.size(); ++round) {
    if (round > 0) {
      if (!jump(p, visited[round - 1], visited[round])) break;
      earlier.insert(visited[round - 1]);
    }
    for (const Burn& z : burnsOfRound(trace.rules, trace.burns, round)) {
      if (z && (*z == origin || nearAny(p, *z, visited.first(round), earlier))) {
        return static_cast<Int>(round) + 1;
      }
    }
  }
  return std::nullopt;
}

}  // namespace advocate
