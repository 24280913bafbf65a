#include "checker/rules/wall_devils.hpp"

#include "checker/rules/random.hpp"

namespace advocate {
namespace {

// `choose(wall, obstacles)` gives each burn, and `leave(square)` hears of each square she leaves.
template <class Choose, class Leave>
std::vector<Burn> burnsChosenBy(const Rules& rules, Int rounds, Choose choose, Leave leave) {
  std::vector<Burn> burns;
  burns.reserve(static_cast<std::size_t>(checked::multiply(rounds, rules.burns)));
  WallObstacles obstacles;
  Wall wall = initialWall;
  for (Int round = 0; round < rounds; ++round) {
    for (Int i = 0; i < rules.burns; ++i)
      obstacles.burn(burns.emplace_back(choose(wall, obstacles)));
    leave(wallOutside(wall));
    for (Int i = 0; i < rules.steps; ++i) wall = nextWall(obstacles, wall, rules.corner);
  }
  return burns;
}

}  // namespace

std::vector<Burn> scriptedDevil(const Rules& rules, Int rounds, std::vector<Burn> script) {
  script.resize(static_cast<std::size_t>(checked::multiply(rounds, rules.burns)));
  return script;
}

std::vector<Burn> burnsOf(const Rules& rules, Int rounds,
                          const std::function<Burn(std::span<const Point> visited)>& strategy) {
  std::vector<Point> visited{origin};
  const auto choose = [&](Wall wall, const WallObstacles&) {
    visited.back() = wallOutside(wall);
    return strategy(visited);
  };
  return burnsChosenBy(rules, rounds, choose, [&](Point left) { visited.push_back(left); });
}

std::vector<Burn> randomDevil(const Rules& rules, Int rounds, std::uint64_t seed) {
  Random random(seed);
  const auto choose = [&](Wall wall, const WallObstacles&) -> Burn {
    if (random.chance(10)) return std::nullopt;
    return wallOutside(wall) + Point{random.between(-3, 3), random.between(-3, 3)};
  };
  return burnsChosenBy(rules, rounds, choose, [](Point) {});
}

std::vector<Burn> niceDevil(const Rules& rules, Int rounds, std::uint64_t seed) {
  constexpr Int farthest = 24;  // In walls: he builds ahead, since he may not build beside her.
  Random random(seed);
  ProtectedSquares spared(wallPower);
  const auto choose = [&](Wall wall, const WallObstacles& obstacles) -> Burn {
    const Int wanted = random.between(0, 8);
    for (Int ahead = 0; ahead < farthest; ++ahead) {
      if (ahead >= wanted && !spared.contains(wallOutside(wall))) return wallOutside(wall);
      wall = nextWall(obstacles, wall, rules.corner);
    }
    return std::nullopt;
  };
  return burnsChosenBy(rules, rounds, choose, [&](Point left) { spared.leave(left); });
}

}  // namespace advocate
