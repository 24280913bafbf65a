#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "checker/rules/wall_devils.hpp"
#include "tests/catch.hpp"

using namespace advocate;

namespace {

// The walk said another way: a walker goes from corner to corner of the grid, with her left hand
// on the burned squares. Coordinates are doubled, so that a corner is odd and a centre is even.
std::vector<Wall> walkByCorners(const Rules& rules, const std::vector<Burn>& burns) {
  std::set<Point> burned;
  Point corner{-1, 1};
  Point heading{0, 1};
  const auto leftOf = [](Point v) { return Point{-v.y, v.x}; };
  const auto halved = [](Point v) { return Point{v.x / 2, v.y / 2}; };
  const auto full = [&](Point centre) { return centre.x < 0 || burned.contains(halved(centre)); };
  std::vector<Wall> walls{{{-1, 0}, Side::east}};
  for (std::size_t i = 0; i < burns.size(); ++i) {
    if (burns[i]) burned.insert(*burns[i]);
    if (static_cast<Int>(i + 1) % rules.burns != 0) continue;
    for (Int step = 0; step < rules.steps; ++step) {
      const bool onLeft = full(corner + heading + leftOf(heading));
      const bool onRight = full(corner + heading - leftOf(heading));
      if (onRight && (onLeft || rules.corner == Corner::diagonalFirst)) {
        heading = origin - leftOf(heading);
      } else if (!onLeft) {
        heading = leftOf(heading);
      }
      const Side side = heading.x == 0 ? (heading.y > 0 ? Side::east : Side::west)
                                       : (heading.x > 0 ? Side::south : Side::north);
      walls.push_back({halved(corner + heading + leftOf(heading)), side});
      corner = corner + heading + heading;
    }
  }
  return walls;
}

std::optional<Int> firstNotNiceByDefinition(const Trace& trace) {
  for (Int i = 0; i < std::ssize(trace.burns); ++i) {
    const Burn& burn = trace.burns[static_cast<std::size_t>(i)];
    const Int round = i / trace.rules.burns;
    const auto near = [&](Point v) {
      return std::abs(v.x - burn->x) <= 2 && std::abs(v.y - burn->y) <= 2;
    };
    if (burn &&
        (*burn == origin || std::any_of(trace.angel.begin(), trace.angel.begin() + round, near))) {
      return round + 1;
    }
  }
  return std::nullopt;
}

const std::array whatIfRules{Rules{}, Rules{.burns = 2}, Rules{.steps = 1},
                             Rules{.burns = 4, .steps = 1, .corner = Corner::diagonalFirst},
                             Rules{.corner = Corner::diagonalFirst}};

}  // namespace

TEST_CASE("the walk is that of a walker who keeps her left hand on the wall") {
  for (const Rules& rules : whatIfRules) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      const auto burns = seed % 2 == 0 ? randomDevil(rules, 40, seed) : niceDevil(rules, 40, seed);
      const Trace trace = playWall(rules, burns);
      REQUIRE(trace.walls == walkByCorners(rules, burns));
      REQUIRE(wallHistory(rules, burns) == trace.walls.back());
      REQUIRE(trace.angel.back() == wallOutside(trace.walls.back()));
    }
  }
}

TEST_CASE("the first round that is not Nice is the one that the definition gives") {
  for (const Rules& rules : whatIfRules) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
      std::vector<Burn> burns = niceDevil(rules, 90, seed);
      Burn& moved = burns[seed * 7 % burns.size()];
      moved = moved.value_or(origin) + Point{static_cast<Int>(seed % 3) - 1, -1};
      const Trace trace = playWall(rules, burns);
      REQUIRE(trace.outcome.firstNotNice == firstNotNiceByDefinition(trace));
    }
  }
}

TEST_CASE("Nice Devils force 3, 7 and 20 walks in 1, 2 and 3 rounds") {
  std::vector<std::vector<Burn>> games{{}};
  std::vector<Burn> moves{std::nullopt};
  for (Int x = 0; x <= 2; ++x) {
    for (Int y = 0; y <= 6; ++y) moves.emplace_back(Point{x, y});
  }
  for (const std::size_t expected : {3, 7, 20}) {
    std::set<std::vector<Wall>> walks;
    for (const std::vector<Burn>& game : std::exchange(games, {})) {
      for (const Burn& move : moves) {
        std::vector<Burn> longer = game;
        longer.push_back(move);
        const Trace trace = playWall({}, longer);
        if (trace.outcome.firstNotNice) continue;
        walks.insert(trace.walls);
        games.push_back(longer);
      }
    }
    CHECK(walks.size() == expected);
  }
}

TEST_CASE("Nice binds only while the visited squares are a journey of its power") {
  const std::vector<Point> visited{{0, 0}, {0, 2}};
  CHECK(niceForbids(2, visited, {2, 2}));
  CHECK_FALSE(niceForbids(2, visited, {0, 3}));
  CHECK_FALSE(niceForbids(1, visited, origin));
}

TEST_CASE("the Nice Devil is Nice, and turns the walk every way") {
  for (const Rules& rules : whatIfRules) {
    const Trace trace = playWall(rules, niceDevil(rules, 2000, 5));
    CHECK(trace.outcome == Outcome{Result::open, 2000});
    for (const Side side : allSides) {
      CHECK(std::ranges::count(trace.walls, side, &Wall::side) > std::ssize(trace.walls) / 20);
    }
  }
}

TEST_CASE("a seed decides a Devil's burns") {
  CHECK(randomDevil({}, 20, 1) == randomDevil({}, 20, 1));
  CHECK(randomDevil({}, 20, 1) != randomDevil({}, 20, 2));
  CHECK(niceDevil({}, 20, 1) != niceDevil({}, 20, 2));
}

TEST_CASE("a step past the last 64-bit square throws") {
  const Wall top{{-1, std::numeric_limits<Int>::max()}, Side::east};
  CHECK_THROWS_AS(nextWall(inLeftHalf, top), Overflow);
}
