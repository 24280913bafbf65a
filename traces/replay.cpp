#include "traces/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/rules/sneaky_game.hpp"
#include "checker/rules/wall_game.hpp"
#include "traces/write.hpp"

namespace advocate {
namespace {

Trace playMoves(const Recorded& recorded) {
  const bool wall = recorded.game == Game::wall;
  const Int rounds = wall ? (std::ssize(recorded.burns.value()) - 1) / recorded.rules.burns + 1
                          : std::ssize(recorded.angel.value()) - 1;
  if (rounds > maxTraceRounds) {
    throw std::invalid_argument(fmt::format("more than the limit of {} rounds", maxTraceRounds));
  }
  Rival rival{recorded.players.devil};
  if (!rival.name.empty()) {
    rival.pick = [&burns = recorded.burns.value()](std::span<const Point> seen) {
      return seen.size() <= burns.size() ? burns[seen.size() - 1] : Burn();
    };
  }
  Trace trace = wall ? playWall(recorded.rules, *recorded.burns)
                     : playSneaky({recorded.game, recorded.rules, rival}, *recorded.angel);
  trace.players = recorded.players;
  return trace;
}

// Keeps, of the differences that it is shown, the one of the earliest round.
struct EarliestDifference {
  std::optional<Difference> found;
  Int round = 0;

  template <class Entry, class RoundOf>
  void compare(std::string_view name, const std::optional<std::vector<Entry>>& recorded,
               const std::vector<Entry>& computed, RoundOf roundOf) {
    if (!recorded || *recorded == computed) return;
    const Int i = std::ranges::mismatch(*recorded, computed).in1 - recorded->begin();
    if (found && round <= roundOf(i)) return;
    const auto entry = [i](const std::vector<Entry>& list) -> std::string {
      return i < std::ssize(list) ? jsonOf(list[static_cast<std::size_t>(i)]) : "nothing";
    };
    found = {fmt::format("{}[{}]", name, i), entry(*recorded), entry(computed)};
    round = roundOf(i);
  }
};

}  // namespace

Trace complete(const Recorded& recorded) {
  try {
    return playMoves(recorded);
  } catch (const IllegalMove& illegal) {
    throw InputError(recorded.place, fmt::format("angel[{}]: {}", illegal.move, illegal.what()));
  } catch (const std::invalid_argument& error) {
    throw InputError(recorded.place, error.what());
  }
}

SingleStep singleStep(const std::vector<Point>& occupied, Wall wall, Corner corner) {
  const auto holds = [&](Point v) { return std::ranges::find(occupied, v) != occupied.end(); };
  return {occupied, wall, nextWall(holds, wall, corner), previousWall(holds, wall, corner)};
}

std::optional<Difference> firstDifference(const Recorded& recorded, const Trace& computed) {
  const Int steps = computed.rules.steps;
  const auto itself = [](Int i) { return i; };
  EarliestDifference earliest;
  earliest.compare("burns", recorded.burns, computed.burns, itself);
  earliest.compare("walls", recorded.walls, computed.walls,
                   [steps](Int i) { return (i + steps - 1) / steps; });
  earliest.compare("angel", recorded.angel, computed.angel, itself);
  if (earliest.found) return earliest.found;

  const Outcome& outcome = computed.outcome;
  if (recorded.result && *recorded.result != outcome.result) {
    return Difference{"outcome.result", fmt::format("\"{}\"", nameOf(*recorded.result)),
                      fmt::format("\"{}\"", nameOf(outcome.result))};
  }
  if (recorded.move && *recorded.move != outcome.move) {
    return Difference{"outcome.move", jsonOf(recorded.move), std::to_string(outcome.move)};
  }
  if (recorded.firstNotNice && *recorded.firstNotNice != outcome.firstNotNice) {
    return Difference{"outcome.first_not_nice", jsonOf(*recorded.firstNotNice),
                      jsonOf(outcome.firstNotNice)};
  }
  for (std::size_t i = 0; i < recorded.singleSteps.size(); ++i) {
    const SingleStep& step = recorded.singleSteps[i];
    const SingleStep right = singleStep(step.occupied, step.wall, computed.rules.corner);
    for (const auto& [name, wall] :
         {std::pair{"next", &SingleStep::next}, std::pair{"previous", &SingleStep::previous}}) {
      if (step.*wall == right.*wall) continue;
      return Difference{fmt::format("single_steps[{}].{}", i, name), jsonOf(step.*wall),
                        jsonOf(right.*wall)};
    }
  }
  return std::nullopt;
}

BackwardWalk walkBackwards(const Trace& trace) {
  const auto steps = static_cast<std::size_t>(trace.rules.steps);
  const auto each = static_cast<std::size_t>(trace.rules.burns);
  BackwardWalk walk;
  WallObstacles obstacles;
  std::size_t burned = 0;
  for (std::size_t i = 0; i + 1 < trace.walls.size(); ++i) {
    const std::size_t due = std::min((i / steps + 1) * each, trace.burns.size());
    while (burned < due) obstacles.burn(trace.burns[burned++]);
    if (!isBoundaryWall(obstacles, trace.walls[i])) continue;
    if (previousWall(obstacles, trace.walls[i + 1], trace.rules.corner) != trace.walls[i]) {
      walk.failure = static_cast<Int>(i);
      break;
    }
    ++walk.undone;
  }
  return walk;
}

}  // namespace advocate
