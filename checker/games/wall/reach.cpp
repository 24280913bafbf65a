#include "checker/games/wall/reach.hpp"

namespace advocate::wall {
namespace {

// One wall of the walk is known, and nothing else is.
class OneWall : public World {
 public:
  OneWall(Int step, Wall wall, Int stride) : step_(step), wall_(wall), stride_(stride) {}

  Interval atom(const Cell& cell, Interval /*a*/, Interval /*b*/, Interval /*c*/) override {
    if (!isWallAtom(cell)) return cell.range;
    const Interval here = Interval::of(wallAtom(cell, wall_));
    if (cell.value == step_) return here;
    const Int drift = (step_ - cell.value) * stride_;
    return meet(cell.range, here + Interval{-drift, drift});
  }

 private:
  Int step_;
  Wall wall_;
  Int stride_;
};

}  // namespace

// First forwards, for the walls that some walk reaches. Then backwards from the last step: a wall
// matters at a step if a goal of that step may be true there, or if it leads to a wall that matters
// at the next. It is taken to matter at every earlier step too, so one number for each wall will
// do.
Reach::Reach(const Query& query) {
  const std::vector<Int> needed = stepsNeeded(query.circuit, query.rules);
  for (const Goal& goal : query.goals) {
    const auto step = static_cast<std::size_t>(needed[indexOf(goal.condition)]);
    goals_.resize(std::max(goals_.size(), step + 1));
    goals_[step].push_back(goal);
  }
  const Int stride = wallStride(query.rules.corner);
  radius_ = (lastStep() + 2) * stride + 1;
  const auto slots =
      static_cast<std::size_t>((2 * radius_ + 1) * (2 * radius_ + 1)) * allSides.size();
  latest_.assign(slots, static_cast<std::int16_t>(query.effort.pruning ? -1 : lastStep()));
  if (!query.effort.pruning) return;

  const WallCases& cases = wallCases(Direction::next, query.rules.corner);
  std::vector<Wall> reached{initialWall};
  std::vector<std::size_t> reachedBy{1};  // By step: how many of those walls can have been reached.
  std::vector<bool> seen(slots);
  seen[slotOf(initialWall)] = true;
  for (std::size_t done = 0; std::ssize(reachedBy) <= lastStep();
       reachedBy.push_back(reached.size())) {
    query.stop.poll();
    for (; done < reachedBy.back(); ++done) {
      const Wall from = reached[done];
      for (const WallCase& step : cases[indexOf(from.side)]) {
        const Wall to = resultFrom(from.square, step);
        if (seen[slotOf(to)] || !isPossible(from.square, step)) continue;
        seen[slotOf(to)] = true;
        reached.push_back(to);
      }
    }
  }

  std::vector<Wall> later;  // The walls that matter at the next step and at none after it.
  for (Int step = lastStep(); step >= 0; --step) {
    std::vector<Wall> now;
    const auto mark = [&](Wall wall) {
      latest_[slotOf(wall)] = static_cast<std::int16_t>(step);
      now.push_back(wall);
    };
    const auto isOpen = [&](Wall wall) { return seen[slotOf(wall)] && latest_[slotOf(wall)] < 0; };
    for (const Wall to : later) {
      for (const Side side : allSides) {
        for (const WallCase& option : cases[indexOf(side)]) {
          const Wall from{to.square - option.result.square, side};
          if (option.result.side == to.side && isOpen(from) && isPossible(from.square, option))
            mark(from);
        }
      }
    }
    for (const Goal& goal : goalsAt(step)) {
      Solver solver(query.circuit, goal.condition);
      for (const Wall wall : std::span(reached).first(reachedBy[static_cast<std::size_t>(step)])) {
        if (wall.square.y % 16 == 0 && wall.square.x % 16 == 0) query.stop.poll();
        OneWall world(step, wall, stride);
        if (isOpen(wall) && !solver.estimate(world).isFalse()) mark(wall);
      }
    }
    later = std::move(now);
  }
}

}  // namespace advocate::wall
