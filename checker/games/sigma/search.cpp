// Search over column paths, through the merged states of σ.
#include <set>
#include <unordered_map>

#include "checker/engines/goals.hpp"
#include "checker/games/sigma/game.hpp"
#include "checker/games/sigma/graph.hpp"
#include "checker/support/parallel.hpp"

namespace advocate::sigma {
namespace {

struct PathPlan {
  PathGraph::Shape shape;
  std::vector<Int> layers;  // Those that its atoms read, in ascending order. Never empty.
};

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

// What a goal about a column path looks at, and so which states it can tell apart.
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

// Past so many states, graphs are made afresh for each query and not kept.
constexpr std::size_t keptStates = 4'000'000;

// Chooses a state in each layer that the goal reads, each reachable from the one before.
class GoalSearch : public World {
 public:
  GoalSearch(const Query& query, const Goal& goal, const PathPlan& plan, const PathGraph& graph)
      : query_(query),
        goal_(goal),
        plan_(plan),
        graph_(graph),
        solver_(query.circuit, goal.condition) {}

  std::optional<Assignment> run(Int salt) {
    const std::vector<PathGraph::State>& states = graph_.layer(plan_.layers[0]);
    for (std::size_t i = 0; i < states.size() && !found_; ++i) {
      if (!query_.effort.shard.owns(salt + static_cast<Int>(i))) continue;
      chosen_.assign(1, {i, states[i].column, 0});
      descend();
    }
    return found_;
  }

  Interval atom(const Cell& cell, Interval a, Interval b, Interval c) override {
    const Int layer = lastSeenBy(cell, (cell.is(Atom::column) ? a : b).value());
    const auto level = static_cast<std::size_t>(std::ranges::lower_bound(plan_.layers, layer) -
                                                plan_.layers.begin());
    if (level >= chosen_.size()) {
      if (!cell.is(Atom::column)) return cell.range;
      const Int moves = layer - plan_.layers[chosen_.size() - 1];
      return {chosen_.back().column - moves, chosen_.back().column + moves};
    }
    const Int x = chosen_[level].column;
    if (cell.is(Atom::column)) return Interval::of(x);
    const std::vector<Int>& runs = plan_.shape.stageOnes;
    const auto run = a.value() > layer ? runs.end() - 1 : std::ranges::find(runs, a.value());
    const Row& row = graph_.layer(layer)[chosen_[level].state]
                         .rows[static_cast<std::size_t>(run - runs.begin())];
    if (cell.is(Atom::pick)) return Interval::of(x + row.lastPick);
    if (cell.is(Atom::rowMin)) return Interval::of(x + row.low);
    if (cell.is(Atom::rowMax)) return Interval::of(x + row.high());
    const Interval asked = c - Interval::of(x);
    const Interval inside = meet(asked, {row.low, row.high()});
    bool anyDeleted = false;
    bool anyOpen = inside != asked;
    for (language::Wide column = inside.low; column <= inside.high && !(anyDeleted && anyOpen);
         ++column) {
      (row.has(static_cast<Int>(column)) ? anyDeleted : anyOpen) = true;
    }
    return Interval::truth(anyOpen, anyDeleted);
  }

 private:
  struct Position {
    std::size_t state;
    Int column;
    std::size_t from;  // Its index in the front before.
  };
  // The positions in one layer that can be reached from the last chosen one, breadth first.
  using Front = std::vector<Position>;

  void descend() {
    if (++visits_ % 64 == 0) query_.stop.poll();
    if (chosen_.size() == plan_.layers.size()) {
      found_ = solveGoal(query_.claim, *goal_.instance, solver_, *this, [&] { return path(); });
      return;
    }
    if (query_.effort.pruning && solver_.estimate(*this).isFalse()) return;
    const std::size_t before = fronts_.size();
    fronts_.push_back({chosen_.back()});
    for (Int k = plan_.layers[chosen_.size() - 1]; k < plan_.layers[chosen_.size()]; ++k) {
      fronts_.push_back(advanced(fronts_.back(), k));
    }
    const std::size_t last = fronts_.size() - 1;
    for (std::size_t i = 0; i < fronts_[last].size() && !found_; ++i) {
      chosen_.push_back(fronts_[last][i]);
      spans_.push_back({before, last, i});
      descend();
      spans_.pop_back();
      chosen_.pop_back();
    }
    fronts_.resize(before);
  }

  [[nodiscard]] Front advanced(const Front& front, Int k) const {
    query_.stop.poll();
    Front next;
    for (std::size_t from = 0; from < front.size(); ++from) {
      for (std::size_t move = 0; move < columnSteps.size(); ++move) {
        next.push_back({graph_.layer(k)[front[from].state].next[move],
                        front[from].column + columnSteps[move], from});
      }
    }
    const auto key = [](const Position& position) {
      return std::pair(position.state, position.column);
    };
    std::ranges::stable_sort(next, {}, key);
    next.erase(std::unique(next.begin(), next.end(),
                           [&](const Position& a, const Position& b) { return key(a) == key(b); }),
               next.end());
    return next;
  }

  [[nodiscard]] Value path() const {
    std::vector<Int> columns = graph_.pathTo(plan_.layers[0], chosen_[0].state);
    for (const Span& span : spans_) {
      std::vector<Int> backwards;
      for (std::size_t front = span.last, i = span.end; front > span.first;
           i = fronts_[front--][i].from) {
        backwards.push_back(fronts_[front][i].column);
      }
      columns.insert(columns.end(), backwards.rbegin(), backwards.rend());
    }
    columns.resize(static_cast<std::size_t>(query_.rounds) + 1, Int{columns.back()});
    return valueOf(columns);
  }

  // The fronts between two chosen states, and the position in the last that was chosen.
  struct Span {
    std::size_t first;
    std::size_t last;
    std::size_t end;
  };

  const Query& query_;
  const Goal& goal_;
  const PathPlan& plan_;
  const PathGraph& graph_;
  Solver solver_;
  std::vector<Position> chosen_;
  std::vector<Front> fronts_;
  std::vector<Span> spans_;
  std::optional<Assignment> found_;
  Int visits_ = 0;
};

using Graphs = std::map<PathGraph::Shape, PathGraph>;

std::optional<Assignment> searchPaths(const Query& query, Graphs& graphs) {
  if (!query.claim.assumed().contains("Columns")) {
    throw Unsupported(query.claim.variables[*query.claim.player()]->place,
                      "without the hypothesis `Columns` there are infinitely many paths; use "
                      "`--engine z3`");
  }
  std::size_t kept = 0;
  for (const auto& [shape, graph] : graphs) kept += graph.stateCount();
  if (kept > keptStates) graphs.clear();

  // A graph is extended as it is searched, so one thread takes all the goals that share it.
  std::vector<PathPlan> plans;
  std::map<PathGraph::Shape, std::vector<std::size_t>> goalsByShape;
  for (const Goal& goal : query.goals) {
    query.stop.poll();
    plans.push_back(planOf(query, goal.condition));
    goalsByShape[plans.back().shape].push_back(plans.size() - 1);
  }
  std::vector<std::pair<PathGraph*, const std::vector<std::size_t>*>> tasks;
  tasks.reserve(goalsByShape.size());
  for (const auto& [shape, goals] : goalsByShape) {
    tasks.emplace_back(&graphs.try_emplace(shape, shape).first->second, &goals);
  }
  constexpr Int worthThreads = 16;
  return firstOfTasks<Assignment>(
      query.rounds < worthThreads ? 1 : query.effort.jobs, std::ssize(tasks),
      [&](Int index, const std::function<bool()>& wanted) -> std::optional<Assignment> {
        const auto [graph, goals] = tasks[static_cast<std::size_t>(index)];
        for (const std::size_t i : *goals) {
          if (!wanted()) break;
          graph->extendTo(plans[i].layers.back(), query.stop);
          auto found = GoalSearch(query, query.goals[i], plans[i], *graph).run(static_cast<Int>(i));
          if (found) return found;
        }
        return std::nullopt;
      });
}

}  // namespace

ClaimGame::Search pathSearch() {
  return [graphs = Graphs()](const Query& query) mutable { return searchPaths(query, graphs); };
}

}  // namespace advocate::sigma
