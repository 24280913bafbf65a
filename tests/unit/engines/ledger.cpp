#include "checker/rules/ledger.hpp"

#include <set>

#include "checker/rules/wall_game.hpp"
#include "checker/rules/wall_plays.hpp"
#include "tests/catch.hpp"

using namespace advocate;

namespace {

using Walks = std::set<std::vector<Wall>>;

// Burn by burn, over the squares that the walk could ever see.
void playEveryBurn(const Rules& rules, const std::vector<Int>& nice, Int rounds,
                   std::vector<Burn>& burns, Walks& walks) {
  const Trace trace = playWall(rules, burns);
  if (std::ssize(burns) == rounds * rules.burns) {
    walks.insert(trace.walls);
    return;
  }
  const auto visited =
      std::span(trace.angel).first(burns.size() / static_cast<std::size_t>(rules.burns) + 1);
  const Int steps = rounds * rules.steps;
  std::vector<Burn> options{Burn()};
  for (Int x = 0; x < steps; ++x) {
    for (Int y = -1; y <= steps - x; ++y) {
      if (std::ranges::none_of(nice, [&](Int p) { return niceForbids(p, visited, {x, y}); }))
        options.emplace_back(Point{x, y});
    }
  }
  for (const Burn& burn : options) {
    burns.push_back(burn);
    playEveryBurn(rules, nice, rounds, burns, walks);
    burns.pop_back();
  }
}

Walks walksByLedger(const Rules& rules, const std::vector<Int>& nice, Int rounds) {
  Walks walks;
  Ledger ledger(rules, nice, rounds);
  std::vector<Wall> walk{initialWall};
  const std::function<bool()> extend = [&] {
    const Int step = std::ssize(walk) - 1;
    const Wall wall = walk.back();
    if (step == rounds * rules.steps) {
      const Trace played = playWall(rules, ledger.moves());
      REQUIRE(played.walls == walk);
      for (const Int p : nice) REQUIRE_FALSE(firstNotNice(p, played));
      walks.insert(walk);
      return false;
    }
    if (step > 0 && step % rules.steps == 0) ledger.arrive(step / rules.steps, wallOutside(wall));
    for (const WallCase& option : wallCases(Direction::next, rules.corner)[indexOf(wall.side)]) {
      walk.push_back(resultFrom(wall.square, option));
      ledger.assumeSightings(wall.square, option.sightings, step / rules.steps + 1, extend);
      walk.pop_back();
    }
    return false;
  };
  extend();
  return walks;
}

}  // namespace

TEST_CASE("Nice Devils force the known numbers of distinct walks") {
  const std::vector<Int> known{3, 7, 20, 66, 234, 869, 3300, 12725};
  for (Int rounds = 1; rounds <= std::ssize(known); ++rounds) {
    Int count = 0;
    forEachNicePlay({}, rounds, [&](std::span<const Burn>) { ++count; });
    CHECK(count == known[static_cast<std::size_t>(rounds - 1)]);
  }
}

TEST_CASE("the ledger gives just the walks that real burns give") {
  const std::vector<std::pair<Rules, Int>> settings{
      {{}, 3}, {{.steps = 1}, 4}, {{.burns = 2}, 2}, {{.corner = Corner::diagonalFirst}, 3}};
  for (const auto& [rules, rounds] : settings) {
    for (const std::vector<Int>& nice : std::vector<std::vector<Int>>{{}, {0}, {1}, {2}, {0, 1}}) {
      std::vector<Burn> burns;
      Walks expected;
      playEveryBurn(rules, nice, rounds, burns, expected);
      CAPTURE(rules.burns, rules.steps, rules.corner, nice);
      CHECK((walksByLedger(rules, nice, rounds) == expected));
    }
  }
}

// The solver's encoding of a step rests on this.
TEST_CASE("the cases of a wall have distinct results, on squares that are occupied") {
  for (const Corner corner : {Corner::sideFirst, Corner::diagonalFirst}) {
    for (const std::vector<WallCase>& cases : wallCases(Direction::next, corner)) {
      std::set<Wall> results;
      for (const WallCase& option : cases) {
        CHECK(results.insert(option.result).second);
        CHECK((option.result.square == origin ||
               std::ranges::any_of(option.sightings, [&](const Sighting& seen) {
                 return seen.occupied && seen.square == option.result.square;
               })));
      }
    }
  }
}
