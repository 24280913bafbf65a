#include "lean-export/library/games/sigma_runs.hpp"

#include <map>

#include "checker/rules/big_sigma.hpp"

namespace advocate::lean {

std::vector<SigmaRun> sigmaRunsOf(const Trace& trace) {
  const Rules& rules = trace.rules;
  const bool free = trace.game == Game::free;
  std::vector<SigmaRun> runs;
  std::map<Side, std::size_t> latest;
  for (Int turn = free ? cornerCount(rules.n) : 0; turn < std::ssize(trace.burns); ++turn) {
    const Point seen = trace.angel[static_cast<std::size_t>(turn)];
    const std::optional<Side> side = free ? regionOf(rules.n, seen) : Side::north;
    if (!side) continue;
    if (!latest.contains(*side) ||
        (rules.reentry == Reentry::fresh && runs[latest[*side]].turns.back() != turn - 1)) {
      latest[*side] = runs.size();
      runs.push_back({*side});
    }
    SigmaRun& run = runs[latest[*side]];
    run.turns.push_back(turn);
    run.columns.push_back(isVertical(*side) ? seen.x : seen.y);
  }
  for (SigmaRun& run : runs) run.picks = sigmaPicks(rules.n, rules.stages, run.columns);
  return runs;
}

}  // namespace advocate::lean
