// Depth-first search over the distinct walks.
#include "checker/engines/goals.hpp"
#include "checker/games/wall/descent.hpp"
#include "checker/games/wall/program.hpp"
#include "checker/games/wall/reach.hpp"
#include "checker/rules/ledger.hpp"
#include "checker/support/parallel.hpp"

namespace advocate::wall {
namespace {

constexpr Int stepsBetweenPolls = 1 << 12;

// The walks that reach this step are numbered in the order of the search. Shards take them in turn,
// and a shard's threads take them as they come free.
Int stepOfTasks(Int lastStep) { return std::min({lastStep, lastStep / 2 + 2, Int{20}}); }

struct Shared {
  const Query& query;
  Reach reach;
  WallProgram program;
  std::atomic<Int> tickets{0};
  FirstResult<Assignment> first;
};

class Walker : public World {
 public:
  explicit Walker(Shared& shared)
      : shared_(shared),
        query_(shared.query),
        reach_(shared.reach),
        cases_(wallCases(Direction::next, query_.rules.corner)),
        program_(shared.program),
        ledger_(query_.rules, nicePowers(query_), query_.rounds),
        levels_(static_cast<std::size_t>(reach_.lastStep()) + 1),
        taskStep_(stepOfTasks(reach_.lastStep())) {
    for (Int step = 0; step <= reach_.lastStep(); ++step) {
      Level& level = levels_[static_cast<std::size_t>(step)];
      level.round = step / query_.rules.steps + 1;
      level.endsRound = step > 0 && step % query_.rules.steps == 0;
      for (const Goal& goal : reach_.goalsAt(step)) {
        (program_.covers(goal.condition) ? level.compiled : level.others)
            .emplace_back(goal.instance, Solver(query_.circuit, goal.condition));
      }
      level.endsRound = level.endsRound && (step < reach_.lastStep() || !level.others.empty());
    }
  }

  void run() {
    takeTask();
    if (reach_.matters(0, initialWall)) enter(0, initialWall.square, initialWall.side);
  }

  Interval atom(const Cell& cell, Interval x, Interval y, Interval /*unused*/) override {
    if (isWallAtom(cell)) {
      return Interval::of(wallAtom(cell, levels_[static_cast<std::size_t>(cell.value)].wall));
    }
    if (!x.isPoint() || !y.isPoint()) return cell.range;
    const std::optional<bool> burned = ledger_.burnedBy({x.value(), y.value()}, cell.value);
    return Interval::truth(burned != true, burned != false);
  }

  [[nodiscard]] bool canBranch() const override { return true; }

  bool branch(const Cell& burned, Int x, Int y, const std::function<bool()>& then) override {
    query_.stop.poll();
    return ledger_.assume({x, y}, burned.value, false, then) ||
           ledger_.assume({x, y}, burned.value, true, then);
  }

 private:
  using Goals = std::vector<std::pair<const engines::Instance*, Solver>>;

  struct Level {
    Wall wall;
    Int round = 0;           // Of the step that leaves this wall.
    bool endsRound = false;  // And `Nice` may yet ask where the Angel then stands.
    Int burnsCounted = 0;    // By `descent_`, on the way to this wall.
    Goals compiled;
    Goals others;
  };

  void takeTask() {
    const engines::Shard& shard = query_.effort.shard;
    task_ = shared_.tickets++ * shard.count + shard.index;
  }

  // `enter`, `visit` and `judge` return true when this thread is done. A wall is passed as its
  // square and its side, which fit in registers.
  bool enter(Int step, Point square, Side side) {
    if (step != taskStep_) return visit(step, square, side);
    if (position_ != task_) return !shared_.first.wants(++position_);
    if (visit(step, square, side)) return true;
    ++position_;
    takeTask();
    return false;
  }

  bool visit(Int step, Point square, Side side) {
    const Wall wall{square, side};
    if (--untilPoll_ == 0) {
      untilPoll_ = stepsBetweenPolls;
      query_.stop.poll();
      if (!shared_.first.wants(position_)) return true;
    }
    Level& level = levels_[static_cast<std::size_t>(step)];
    level.wall = wall;
    if (level.endsRound) ledger_.arrive(level.round - 1, wallOutside(wall));
    const bool flagged = program_.advance(step, square, side);
    // Goals before the tasks are judged along with the first task below them.
    if (step >= taskStep_ || position_ == task_) {
      if (flagged && judge(level.compiled)) return true;
      if (!level.others.empty() && judge(level.others)) return true;
    }
    if (step == reach_.lastStep() || lacksBurns(step)) return false;
    // Most walls of the last step make no goal true, which is quicker to see than whether the Devil
    // can arrange them.
    const bool judgesFirst =
        step + 1 == reach_.lastStep() && step >= taskStep_ && levels_.back().others.empty();
    for (const WallCase& option : cases_[indexOf(wall.side)]) {
      const Wall next{
          {wall.square.x + option.result.square.x, wall.square.y + option.result.square.y},
          option.result.side};
      if (reach_.matters(step + 1, next) &&
          (!judgesFirst || program_.advance(step + 1, next.square, next.side)) &&
          ledger_.assumeSightings(wall.square, option.sightings, level.round,
                                  [&] { return enter(step + 1, next.square, next.side); })) {
        return true;
      }
    }
    return false;
  }

  bool lacksBurns(Int step) {
    Level& level = levels_[static_cast<std::size_t>(step)];
    level.burnsCounted = step > 0 ? (&level - 1)->burnsCounted : 0;
    const Int height = reach_.heightNeeded(level.wall);
    const Int left = query_.rounds * query_.rules.burns - ledger_.burnCount();
    if (heightAfter(level.wall) - height <= left) return false;
    descent_.popTo(level.burnsCounted);
    while (descent_.size() < ledger_.burnCount()) descent_.push(ledger_.burnAt(descent_.size()));
    level.burnsCounted = descent_.size();
    return descent_.burnsTo(height, level.wall) > left;
  }

  bool judge(Goals& goals) {
    for (auto& [instance, solver] : goals) {
      if (solver.hasVariables()) query_.stop.poll();
      std::optional<Assignment> values = solveGoal(query_.claim, *instance, solver, *this,
                                                   [&] { return valueOf(ledger_.moves()); });
      if (values) {
        shared_.first.offer(position_, std::move(*values));
        return true;
      }
    }
    return false;
  }

  Shared& shared_;
  const Query& query_;
  const Reach& reach_;
  const WallCases& cases_;
  WallProgram program_;
  Ledger ledger_;
  Descent descent_;
  std::vector<Level> levels_;
  Int taskStep_;
  Int position_ = 0;  // The number of the task that the search is in, or comes to next.
  Int task_ = 0;
  Int untilPoll_ = stepsBetweenPolls;
};

}  // namespace

std::optional<Assignment> searchWalks(const Query& query) {
  if (anyCell(query, isBurnAtom)) {
    throw Unsupported(query.claim.place,
                      "`search` decides whether a square is burned, but not which burn made it so; "
                      "use `--engine z3`");
  }
  constexpr Int worthThreads = 14;
  Shared shared{query, Reach(query), WallProgram(query)};
  runOnThreads(
      shared.reach.lastStep() < worthThreads ? 1 : query.effort.jobs, [&] { Walker(shared).run(); },
      [&] { shared.first.abandon(); });
  return shared.first.take();
}

}  // namespace advocate::wall
