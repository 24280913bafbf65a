// The pruning of the wall game, at depths where a walk has time to come down.
#include <fmt/format.h>

#include <set>

#include "checker/games/wall/game.hpp"
#include "checker/rules/ledger.hpp"
#include "tests/catch.hpp"
#include "tests/deciding.hpp"

using namespace advocate;
using namespace advocate::tests;

namespace {

struct Setting {
  Rules rules;
  std::vector<Int> nice;
  Int rounds;
};

// By going through every walk. The ledger is itself compared with real burns.
std::set<Wall> lastWalls(const Setting& setting) {
  const Rules& rules = setting.rules;
  std::set<Wall> walls;
  Ledger ledger(rules, setting.nice, setting.rounds);
  const std::function<bool(Int, Wall)> extend = [&](Int step, Wall wall) {
    if (step == setting.rounds * rules.steps) {
      walls.insert(wall);
      return false;
    }
    if (step > 0 && step % rules.steps == 0) ledger.arrive(step / rules.steps, wallOutside(wall));
    for (const WallCase& option : wallCases(Direction::next, rules.corner)[indexOf(wall.side)]) {
      ledger.assumeSightings(wall.square, option.sightings, step / rules.steps + 1,
                             [&] { return extend(step + 1, resultFrom(wall.square, option)); });
    }
    return false;
  };
  extend(0, initialWall);
  return walls;
}

std::string verdictOnEnding(const std::string& engine, const Setting& setting,
                            const std::vector<Wall>& walls) {
  std::string statement = "(D : DevilStrategy)";
  for (const Int p : setting.nice) statement += fmt::format(" (h : Nice {} D)", p);
  statement += " : True";
  for (const Wall wall : walls) {
    statement += fmt::format(" ∧ wallTrace D {} ≠ {}", setting.rounds * setting.rules.steps,
                             show(wall::valueOf(wall), wall::wallType()));
  }
  const engines::Finding finding =
      decideWith(engine, claimStating(statement), {setting.rules, setting.rounds});
  return std::string(nameOf(finding.verdict));
}

}  // namespace

TEST_CASE("the lowest walls that some walk ends on are found, and none below them") {
  const std::vector<Setting> settings{{{}, {2}, 9},
                                      {{}, {}, 8},
                                      {{}, {1}, 7},
                                      {{.burns = 2}, {2}, 6},
                                      {{.burns = 2}, {}, 4},
                                      {{.steps = 1}, {1}, 12},
                                      {{.corner = Corner::diagonalFirst}, {2}, 7}};
  for (const Setting& setting : settings) {
    CAPTURE(setting.rules.burns, setting.rules.steps, setting.rules.corner, setting.nice);
    std::map<std::pair<Int, Side>, Wall> lowest;
    for (const Wall wall : lastWalls(setting)) lowest.try_emplace({wall.square.x, wall.side}, wall);
    std::vector<Wall> below;
    for (const auto& [column, wall] : lowest) {
      CAPTURE(wall.square.x, wall.square.y, wall.side);
      CHECK(verdictOnEnding("search", setting, {wall}) == "refuted");
      if (wall.square.x == 1) CHECK(verdictOnEnding("z3", setting, {wall}) == "refuted");
      below.push_back({wall.square - Point{0, 1}, wall.side});
    }
    CHECK(verdictOnEnding("search", setting, below) == "proved");
    CHECK(verdictOnEnding("z3", setting, below) == "proved");
  }
}

TEST_CASE("a wall that repeats an earlier one is found in the first round that can have one") {
  const std::string repeats =
      "(D : DevilStrategy) (i j : Nat) (h : i < j) : wallTrace D i ≠ wallTrace D j";
  for (const Rules rules : {Rules{.burns = 2}, Rules{.burns = 3, .steps = 1}}) {
    const language::Claim claim = claimStating(repeats);
    const std::string summary = summaryOf(decideWith("search", claim, {rules, 8}));
    CHECK(summary.starts_with("refuted"));
    CHECK(summary == summaryOf(decideWith("z3", claim, {rules, 8})));
  }
}

TEST_CASE("a recursion that goes wrong only at one depth is refuted there") {
  for (const int depth : {3, 6, 11}) {
    const std::string helper = fmt::format(
        "def climb (a : Int) : Nat → Int\n  | 0 => a\n"
        "  | n + 1 => if n + 1 = {0} then climb a n - 99 else if n = {0} then climb a n + 200"
        " else climb a n + 1\n",
        depth);
    const engines::Finding finding =
        decideWith("z3", claimStating("(a : Int) (n : Nat) : a ≤ climb a n", helper), {{}, 7});
    REQUIRE(finding.example() != nullptr);
    CHECK(finding.example()->values[1].number == depth);
  }
}
