#include "checker/games/wall/reach.hpp"

#include <queue>

#include "checker/games/wall/descent.hpp"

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

class Reach::Builder {
 public:
  Builder(const Query& query, Reach& reach)
      : query_(query),
        reach_(reach),
        cases_(wallCases(Direction::next, query.rules.corner)),
        seen_(reach.latest_.size()),
        isGoal_(reach.latest_.size()) {
    for (const Int p : nicePowers(query))
      if (alwaysBinds(p, query.rules)) protectedRadius_ = std::max(protectedRadius_, p);
  }

  void goForwards() {
    seen_[reach_.slotOf(initialWall)] = true;
    for (std::size_t done = 0; std::ssize(reachedBy_) <= reach_.lastStep();
         reachedBy_.push_back(reached_.size())) {
      query_.stop.poll();
      for (; done < reachedBy_.back(); ++done) {
        const Wall from = reached_[done];
        for (const WallCase& step : cases_[indexOf(from.side)]) {
          const Wall to = resultFrom(from.square, step);
          if (seen_[reach_.slotOf(to)] || !canTake(from.square, step)) continue;
          seen_[reach_.slotOf(to)] = true;
          reached_.push_back(to);
        }
      }
    }
  }

  // A wall matters at a step if a goal of that step may be true there, or if it leads to a wall
  // that matters at the next. It is taken to matter at every earlier step too, so one number for
  // each wall will do.
  void goBackwards() {
    const Int stride = wallStride(query_.rules.corner);
    std::vector<Wall> later;  // The walls that matter at the next step and at none after it.
    for (Int step = reach_.lastStep(); step >= 0; --step) {
      std::vector<Wall> now;
      const auto mark = [&](Wall wall) {
        std::int16_t& latest = reach_.latest_[reach_.slotOf(wall)];
        if (latest >= 0) return;
        latest = static_cast<std::int16_t>(step);
        now.push_back(wall);
      };
      for (const Wall to : later) forEachWallBefore(to, mark);
      for (const Goal& goal : reach_.goalsAt(step)) {
        Solver solver(query_.circuit, goal.condition);
        for (const Wall wall :
             std::span(reached_).first(reachedBy_[static_cast<std::size_t>(step)])) {
          if (wall.square.y % 16 == 0 && wall.square.x % 16 == 0) query_.stop.poll();
          OneWall world(step, wall, stride);
          if (isGoal_[reach_.slotOf(wall)] || solver.estimate(world).isFalse()) continue;
          isGoal_[reach_.slotOf(wall)] = true;
          mark(wall);
        }
      }
      later = std::move(now);
    }
  }

  // For each wall, the way to a goal whose lowest point is highest: the widest path, by Dijkstra.
  void findHeights() {
    std::priority_queue<std::pair<Int, Wall>> ways;  // The height counts the wall itself.
    for (const Wall wall : reached_)
      if (isGoal_[reach_.slotOf(wall)]) ways.emplace(lowerEndOf(wall), wall);
    for (std::vector<bool> isDone(seen_.size()); !ways.empty();) {
      const std::pair<Int, Wall> best = ways.top();
      ways.pop();
      if (ways.size() % 1024 == 0) query_.stop.poll();
      forEachWallBefore(best.second, [&](Wall from) {
        const std::size_t slot = reach_.slotOf(from);
        if (isDone[slot]) return;
        isDone[slot] = true;
        reach_.heights_[slot] = static_cast<std::int16_t>(best.first);
        if (!isGoal_[slot]) ways.emplace(std::min(best.first, lowerEndOf(from)), from);
      });
    }
  }

 private:
  // Near the origin only the burns of round 1 can be, and a wall's own square is an obstacle.
  [[nodiscard]] bool canTake(Point square, const WallCase& step) const {
    const auto isEarly = [&](Point v) {
      return protectedRadius_ >= 0 && !inLeftHalf(v) && jump(protectedRadius_, origin, v);
    };
    Int early = isEarly(square) ? 1 : 0;
    for (const Sighting& sighting : step.sightings)
      if (sighting.occupied && isEarly(square + sighting.square)) ++early;
    return early <= query_.rules.burns && isPossible(square, step);
  }

  template <class Visit>
  void forEachWallBefore(Wall to, const Visit& visit) const {
    for (const Side side : allSides) {
      for (const WallCase& step : cases_[indexOf(side)]) {
        const Wall from{to.square - step.result.square, side};
        if (step.result.side == to.side && seen_[reach_.slotOf(from)] && canTake(from.square, step))
          visit(from);
      }
    }
  }

  const Query& query_;
  Reach& reach_;
  const WallCases& cases_;
  Int protectedRadius_ = -1;  // Around the origin, by `Nice`.
  std::vector<Wall> reached_{initialWall};
  std::vector<std::size_t> reachedBy_{1};  // By step: how many of those can have been reached.
  std::vector<bool> seen_;
  std::vector<bool> isGoal_;
};

Reach::Reach(const Query& query) {
  const std::vector<Int> needed = stepsNeeded(query.circuit, query.rules);
  for (const Goal& goal : query.goals) {
    const auto step = static_cast<std::size_t>(needed[indexOf(goal.condition)]);
    goals_.resize(std::max(goals_.size(), step + 1));
    goals_[step].push_back(goal);
  }
  radius_ = (lastStep() + 2) * wallStride(query.rules.corner) + 1;
  const auto slots =
      static_cast<std::size_t>((2 * radius_ + 1) * (2 * radius_ + 1)) * allSides.size();
  latest_.assign(slots, static_cast<std::int16_t>(query.effort.pruning ? -1 : lastStep()));
  heights_.assign(slots, static_cast<std::int16_t>(radius_));
  if (!query.effort.pruning) return;
  Builder builder(query, *this);
  builder.goForwards();
  builder.goBackwards();
  builder.findHeights();
}

}  // namespace advocate::wall
