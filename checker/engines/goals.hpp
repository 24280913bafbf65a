// What the goals of a query look at, and solving one in a given world.
#pragma once

#include "checker/engines/engine.hpp"
#include "checker/language/play.hpp"

namespace advocate::engines {

/// Whether any goal has a gate that passes the test.
bool anyGate(const Query& query, const std::function<bool(claims::Gate)>& test);

/// Throws `Unsupported` if a goal looks at a set variable.
void refuseSets(const Query& query);

/// For each node, how many steps of the walk must be known to judge it: those to its walls, and
/// those before the rounds of its burns, which `Nice` depends on.
std::vector<Int> stepsNeeded(const Circuit& circuit, const Rules& rules);

/// Values that make a goal true in a world. `player` is asked for the play while the world is as
/// those values need it. Throws `Unsupported` if the variables cannot be covered.
std::optional<Assignment> solveGoal(const Claim& claim, const Instance& instance,
                                    claims::Solver& solver, claims::World& world,
                                    const std::function<claims::Value()>& player);

/// Tries the instances of a problem on given plays.
class PlayJudge {
 public:
  PlayJudge(const Claim& claim, const Circuit& circuit, const std::vector<Goal>& goals);

  /// The values of the first goal that the play makes true. Throws as `solveGoal` does.
  std::optional<Assignment> judge(claims::Play& play, const Stop& stop);

 private:
  const Claim& claim_;
  std::vector<std::pair<const Instance*, claims::Solver>> goals_;
};

/// Whether the play meets the claim's `Columns`, and the instance's `Nice`.
bool isAllowed(const Claim& claim, const Instance& instance, const claims::Play& play);

}  // namespace advocate::engines
