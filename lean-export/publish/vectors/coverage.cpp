#include "lean-export/publish/vectors/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "checker/rules/big_sigma.hpp"
#include "checker/rules/wall_game.hpp"
#include "lean-export/library/games/facts.hpp"
#include "traces/replay.hpp"

namespace advocate::lean {
namespace {

constexpr const char* passCase = "a pass";
constexpr const char* repeatedCase = "a repeated burn";
constexpr const char* farCase = "a far burn";
constexpr const char* gapCase = "a diagonal gap";
constexpr std::array stageCases{"stage one", "stage two"};
constexpr std::array tieCases{"a tie in stage one", "a tie in stage two, to the left",
                              "a tie in stage two, to the right"};
constexpr const char* refusedCase = "a pick that cannot be deleted";
constexpr const char* fillCase = "filling";
constexpr const char* returnCase = "a return that depends on reentry";
constexpr std::array turnNames{"convex", "straight", "concave"};

std::string turnCase(Side d, const char* turn) {
  return fmt::format("{} side, {}", nameOf(d), turn);
}
std::string guardCase(Side d) { return fmt::format("guarding the {} side", nameOf(d)); }

void addWallCases(const Trace& trace, std::set<std::string>& cases) {
  const Int reach = wallPower * std::ssize(trace.angel) + 8;  // Beyond all that the walk can see.
  const auto steps = static_cast<std::size_t>(trace.rules.steps);
  const auto each = static_cast<std::size_t>(trace.rules.burns);
  WallObstacles obstacles;
  std::size_t burned = 0;
  for (std::size_t i = 0; i + 1 < trace.walls.size(); ++i) {
    for (; burned < (i / steps + 1) * each; ++burned) {
      const Burn& burn = trace.burns.at(burned);
      if (!burn) cases.insert(passCase);
      if (burn && obstacles.burned.contains(*burn)) cases.insert(repeatedCase);
      if (burn && !jump(reach, origin, *burn)) cases.insert(farCase);
      obstacles.burn(burn);
    }
    const Wall from = trace.walls[i];
    const Wall to = trace.walls[i + 1];
    const std::size_t bend = to.side == from.side ? 1 : 2;
    cases.insert(turnCase(from.side, turnNames[to.square == from.square ? 0 : bend]));
    const Point ahead = sideNeighbor(from.square, tangentSide(from.side));
    if (!obstacles(ahead) && obstacles(sideNeighbor(ahead, from.side))) cases.insert(gapCase);
  }
}

// A pick was a tie if its mirror image about the Angel's column was open too.
void addRunCases(const Trace& trace, const SigmaRun& run, std::set<std::string>& cases) {
  Sigma sigma(trace.rules.n, trace.rules.stages);
  for (std::size_t k = 0; k < run.picks.size(); ++k) {
    const bool stageOne = sigma.inStageOne();
    const Int pick = run.picks[k];
    const Int mirror = 2 * run.columns[k] - pick;
    const bool tie = mirror != pick && !sigma.deleted(mirror) &&
                     !(stageOne && (sigma.deleted(mirror - 1) || sigma.deleted(mirror + 1)));
    sigma.pick(run.columns[k]);
    const Int line = trace.game == Game::free ? outerEdge(trace.rules.n) : trace.rules.n;
    const Int depth = isNegative(run.side) ? -line : line;
    const Point wish = isVertical(run.side) ? Point{pick, depth} : Point{depth, pick};
    if (trace.burns[static_cast<std::size_t>(run.turns[k])] != wish) {
      cases.insert(refusedCase);
      continue;
    }
    if (trace.game == Game::free) cases.insert(guardCase(run.side));
    cases.insert(stageCases[stageOne ? 0 : 1]);
    const std::size_t side = pick < mirror ? 1 : 2;
    if (tie) cases.insert(tieCases[stageOne ? 0 : side]);
  }
}

std::map<Int, Int> picksByTurn(const Trace& trace) {
  std::map<Int, Int> picks;
  for (const SigmaRun& run : sigmaRunsOf(trace)) {
    for (std::size_t k = 0; k < run.picks.size(); ++k) picks[run.turns[k]] = run.picks[k];
  }
  return picks;
}

void addSneakyCases(const Trace& trace, std::set<std::string>& cases) {
  for (const SigmaRun& run : sigmaRunsOf(trace)) addRunCases(trace, run, cases);
  const Int n = trace.rules.n;
  const Point firstFilled =
      trace.game == Game::free ? Point{-outerEdge(n), -outerEdge(n)} : Point{1 - trace.rules.m, 0};
  if (trace.game != Game::upward && std::ranges::count(trace.burns, Burn(firstFilled)) > 0) {
    cases.insert(fillCase);
  }
  if (trace.game != Game::free) return;
  Trace other = trace;
  other.rules.reentry = trace.rules.reentry == Reentry::fresh ? Reentry::resume : Reentry::fresh;
  if (picksByTurn(other) != picksByTurn(trace)) cases.insert(returnCase);
}

}  // namespace

std::vector<std::string> casesOf(Game game) {
  std::vector<std::string> cases;
  if (game == Game::wall) {
    for (const Side d : allSides) {
      for (const char* turn : turnNames) cases.push_back(turnCase(d, turn));
    }
    cases.insert(cases.end(), {passCase, repeatedCase, farCase, gapCase});
    return cases;
  }
  cases.assign(stageCases.begin(), stageCases.end());
  cases.insert(cases.end(), tieCases.begin(), tieCases.end());
  if (game != Game::upward) cases.insert(cases.end(), {refusedCase, fillCase});
  if (game == Game::free) {
    for (const Side d : allSides) cases.push_back(guardCase(d));
    cases.emplace_back(returnCase);
  }
  return cases;
}

std::set<std::string> casesIn(const Trace& trace) {
  std::set<std::string> cases;
  if (trace.game == Game::wall) {
    addWallCases(trace, cases);
  } else {
    addSneakyCases(trace, cases);
  }
  return cases;
}

// Behind the wall the states come in the opposite order, so that no step is its own mirror image.
std::vector<SingleStep> coveringSteps(Corner corner) {
  std::vector<SingleStep> steps;
  for (const Side d : allSides) {
    for (unsigned state = 0; state < 4; ++state) {
      const Wall wall{{std::ssize(steps) - 7, 5 - std::ssize(steps)}, d};
      std::vector<Point> occupied{wall.square};
      const auto fill = [&](Side along, unsigned bits) {
        const Point ahead = sideNeighbor(wall.square, along);
        if ((bits & 1U) != 0) occupied.push_back(ahead);
        if ((bits & 2U) != 0) occupied.push_back(sideNeighbor(ahead, d));
      };
      fill(tangentSide(d), state);
      fill(oppositeSide(tangentSide(d)), 3 - state);
      steps.push_back(singleStep(occupied, wall, corner));
    }
  }
  return steps;
}

}  // namespace advocate::lean
