#include "checker/games/sigma/plan.hpp"

#include <set>
#include <unordered_map>

namespace advocate::sigma {
namespace {

// Symmetry reduction. Shift the whole play, and with it the unbounded integer variables if
// `variablesShift`, by t columns. If every number then moves by a fixed multiple of t, and every
// comparison is of two numbers that move alike, then one column stands for all.
bool isShiftInvariant(const Circuit& circuit, const std::vector<Node>& cone, bool variablesShift) {
  constexpr Int steepest = 1 << 20;
  std::unordered_map<Node, Int> slopes;
  for (const Node node : cone) {
    const Cell& cell = circuit[node];
    const auto slope = [&](std::size_t arg) { return slopes[cell.args[arg]]; };
    const Int factor = circuit.constant(cell.args[1]).value_or(0);
    const bool scales = factor != 0 && -steepest < factor && factor < steepest;
    Int result = 0;
    bool fixed = true;
    switch (cell.gate) {
      case Gate::variable:
      case Gate::bound: result = variablesShift && cell.range == Interval() ? 1 : 0; break;
      case Gate::add: result = slope(0) + slope(1); break;
      case Gate::subtract: result = slope(0) - slope(1); break;
      case Gate::multiply:
        fixed = scales || (slope(0) == 0 && slope(1) == 0);
        result = scales ? slope(0) * factor : 0;
        break;
      case Gate::divide:
      case Gate::modulo:
        fixed = scales ? slope(0) % factor == 0 : slope(0) == 0 && slope(1) == 0;
        result = scales && cell.gate == Gate::divide ? slope(0) / factor : 0;
        break;
      case Gate::min:
      case Gate::max: result = slope(0); [[fallthrough]];
      case Gate::equal:
      case Gate::lessEqual: fixed = slope(0) == slope(1); break;
      case Gate::ifThenElse:
        result = slope(1);
        fixed = slope(1) == slope(2);
        break;
      case Gate::atom:
        fixed = !cell.is(Atom::deleted) || slope(2) == 1;
        result = cell.is(Atom::deleted) ? 0 : 1;
        break;
      case Gate::constant:
      case Gate::negation:
      case Gate::conjunction:
      case Gate::forall:
      case Gate::inSet: break;
    }
    if (!fixed || std::abs(result) > steepest) return false;
    slopes[node] = result;
  }
  return true;
}

}  // namespace

PathPlan planOf(const Query& query, Node goal) {
  const Circuit& circuit = query.circuit;
  const std::vector<Node> cone = circuit.cone({&goal, 1});
  std::set<Int> layers;
  std::set<Int> stageOnes;
  Int longestInStageOne = 0;
  PathPlan plan;
  for (const Node node : cone) {
    const Cell& cell = circuit[node];
    if (cell.gate != Gate::atom) continue;
    const Int layer = lastSeenBy(cell, circuit);
    layers.insert(layer);
    if (cell.is(Atom::column)) continue;
    plan.shape.byLastPick = plan.shape.byLastPick || cell.is(Atom::pick);
    const std::optional<Int> stageOne = circuit.constant(cell.args[0]);
    if (!stageOne) {
      throw Unsupported(
          query.claim.place,
          "`search` needs σ's index to be fixed by `Nat` variables; use `--engine z3`");
    }
    if (*stageOne <= layer) {
      stageOnes.insert(*stageOne);
    } else {
      longestInStageOne = std::max(longestInStageOne, layer + 1);
    }
  }
  // Atoms that lie in stage one read the run whose stage one is the longest.
  if (longestInStageOne > (stageOnes.empty() ? 0 : *stageOnes.rbegin()))
    stageOnes.insert(engines::maxRounds + 1);
  if (layers.empty()) layers.insert(0);
  plan.layers.assign(layers.begin(), layers.end());
  plan.shape.stageOnes.assign(stageOnes.begin(), stageOnes.end());
  plan.shape.byColumn = !query.effort.pruning || (!isShiftInvariant(circuit, cone, true) &&
                                                  !isShiftInvariant(circuit, cone, false));
  return plan;
}

}  // namespace advocate::sigma
