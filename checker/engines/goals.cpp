#include "checker/engines/goals.hpp"

namespace advocate::engines {

bool anyCell(const Query& query, const std::function<bool(const Cell&)>& test) {
  std::vector<Node> roots;
  for (const Goal& goal : query.goals) roots.push_back(goal.condition);
  return std::ranges::any_of(query.circuit.cone(roots),
                             [&](Node node) { return test(query.circuit[node]); });
}

void refuseSets(const Query& query) {
  if (!anyCell(query, [](const Cell& cell) { return cell.gate == Gate::inSet; })) return;
  const auto set =
      std::ranges::find(query.claim.variables, Kind::set,
                        [](const VariablePtr& variable) { return variable->type.kind; });
  throw Unsupported((*set)->place,
                    "this engine cannot cover all sets by finitely many cases; use `--engine z3`");
}

std::optional<Assignment> solveGoal(const Claim& claim, const Instance& instance, Solver& solver,
                                    World& world, const std::function<Value()>& player) {
  std::optional<Assignment> values;
  const Solver::Answer answer = solver.solve(world, [&](const Solver::Reader& read) {
    values = assignmentOf(claim, instance, read, player());
  });
  if (answer != Solver::Answer::unknown) return values;
  if (!solver.hasVariables()) throw Overflow();
  throw Unsupported(claim.place,
                    "this engine cannot cover the claim's variables by finitely many cases; "
                    "`--engine z3` may");
}

PlayJudge::PlayJudge(const Claim& claim, const Circuit& circuit, const std::vector<Goal>& goals)
    : claim_(claim) {
  for (const Goal& goal : goals)
    goals_.emplace_back(goal.instance, Solver(circuit, goal.condition));
}

std::optional<Assignment> PlayJudge::judge(GamePlay& play, const Stop& stop) {
  const auto isMet = [&](const Assumption& assumption) {
    return play.roundsMeeting(assumption) == play.rounds();
  };
  for (auto& [instance, solver] : goals_) {
    if (solver.estimate(play).isFalse() || !std::ranges::all_of(instance->assumptions, isMet))
      continue;
    stop.poll();
    std::optional<Assignment> values =
        solveGoal(claim_, *instance, solver, play, [&] { return play.moves(); });
    if (values) return values;
  }
  return std::nullopt;
}

}  // namespace advocate::engines
