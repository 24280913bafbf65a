#include "checker/engines/goals.hpp"

#include "checker/rules/wall_game.hpp"

namespace advocate::engines {

using namespace claims;

bool anyGate(const Query& query, const std::function<bool(Gate)>& test) {
  std::vector<Node> roots;
  roots.reserve(query.goals.size());
  for (const Goal& goal : query.goals) roots.push_back(goal.condition);
  return std::ranges::any_of(query.circuit.cone(roots),
                             [&](Node node) { return test(query.circuit[node].gate); });
}

void refuseSets(const Query& query) {
  if (!anyGate(query, [](Gate gate) { return gate == Gate::inSet; })) return;
  const auto set =
      std::ranges::find(query.claim.variables, Kind::set,
                        [](const VariablePtr& variable) { return variable->type.kind; });
  throw Unsupported((*set)->place,
                    "this engine cannot cover all sets by finitely many cases; use `--engine z3`");
}

std::vector<Int> stepsNeeded(const Circuit& circuit, const Rules& rules) {
  std::vector<Int> steps(circuit.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Cell& cell = circuit[static_cast<Node>(i)];
    if (isWallAtom(cell.gate)) {
      steps[i] = cell.value;
    } else if (cell.gate == Gate::burned) {
      steps[i] = (cell.value - 1) * rules.steps;
    } else if (isBurnAtom(cell.gate)) {
      steps[i] = cell.value / rules.burns * rules.steps;
    }
    for (const Node arg : cell.inputs()) steps[i] = std::max(steps[i], steps[indexOf(arg)]);
  }
  return steps;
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

bool isAllowed(const Claim& claim, const Instance& instance, const Play& play) {
  if (claim.assumes(Op::columns)) return play.isLegalPath();
  return std::ranges::none_of(instance.nice,
                              [&](Int p) { return firstNotNice(p, play.wallGame()).has_value(); });
}

PlayJudge::PlayJudge(const Claim& claim, const Circuit& circuit, const std::vector<Goal>& goals)
    : claim_(claim) {
  for (const Goal& goal : goals)
    goals_.emplace_back(goal.instance, Solver(circuit, goal.condition));
}

std::optional<Assignment> PlayJudge::judge(Play& play, const Stop& stop) {
  for (auto& [instance, solver] : goals_) {
    if (solver.estimate(play).isFalse() || !isAllowed(claim_, *instance, play)) continue;
    stop.poll();
    std::optional<Assignment> values =
        solveGoal(claim_, *instance, solver, play, [&] { return play.value(); });
    if (values) return values;
  }
  return std::nullopt;
}

}  // namespace advocate::engines
