#include "checker/rules/wall_plays.hpp"

#include "checker/rules/ledger.hpp"
#include "checker/rules/wall_game.hpp"

namespace advocate {

void forEachNicePlay(const Rules& rules, Int rounds,
                     const std::function<void(std::span<const Burn>)>& visit) {
  Ledger ledger(rules, {wallPower}, rounds);
  const WallCases& cases = wallCases(Direction::next, rules.corner);
  const std::function<void(Int, Wall)> walkOn = [&](Int index, Wall wall) {
    if (index == rounds * rules.steps) return visit(ledger.moves());
    if (index > 0 && index % rules.steps == 0)
      ledger.arrive(index / rules.steps, wallOutside(wall));
    for (const WallCase& step : cases[indexOf(wall.side)]) {
      ledger.assumeSightings(wall.square, step.sightings, index / rules.steps + 1, [&] {
        walkOn(index + 1, resultFrom(wall.square, step));
        return false;
      });
    }
  };
  walkOn(0, initialWall);
}

}  // namespace advocate
