// What the goals of a query look at, and solving one in a given world.
#pragma once

#include "checker/engines/game.hpp"

namespace advocate::engines {

/// Whether any goal has a gate that passes the test.
bool anyCell(const Query& query, const std::function<bool(const Cell&)>& test);

/// Throws `Unsupported` if a goal looks at a set variable.
void refuseSets(const Query& query);

/// Values that make a goal true in a world. `player` is asked for the play while the world is as
/// those values need it. Throws `Unsupported` if the variables cannot be covered.
std::optional<Assignment> solveGoal(const Claim& claim, const Instance& instance, Solver& solver,
                                    World& world, const std::function<Value()>& player);

/// Tries the instances of a problem on given plays.
class PlayJudge {
 public:
  PlayJudge(const Claim& claim, const Circuit& circuit, const std::vector<Goal>& goals);

  /// The values of the first goal that the play makes true. Throws as `solveGoal` does.
  std::optional<Assignment> judge(GamePlay& play, const Stop& stop);

 private:
  const Claim& claim_;
  std::vector<std::pair<const Instance*, Solver>> goals_;
};

}  // namespace advocate::engines
