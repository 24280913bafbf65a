#include "checker/interpreter/paths.hpp"

#include "checker/interpreter/data.hpp"

namespace advocate::interpreter {

// A closure is known again by the very words that it has captured, which frame 0 keeps from being
// given back.
std::shared_ptr<Paths::Graph> Paths::graphOf(State& state, Word successors) {
  constexpr std::size_t mostKept = 8;
  if (state.trail.level() > 0) return std::make_shared<Graph>(Graph{successors});
  for (const std::shared_ptr<Graph>& graph : graphs_) {
    if (graph->successors.number == successors.number &&
        std::ranges::equal(graph->successors.fields(), successors.fields()))
      return graph;
  }
  if (graphs_.size() == mostKept) graphs_.erase(graphs_.begin());
  state.trail.keepArena();
  return graphs_.emplace_back(std::make_shared<Graph>(Graph{successors}));
}

Word Paths::reaches(State& state, Word successors, const std::function<Word(Word)>& apply,
                    Word start, Word goal, bool needsStep) {
  constexpr std::size_t mostNodes = 2'000;
  const std::shared_ptr<Graph> graph = graphOf(state, successors);
  const auto indexOf = [&](Word node) {
    state.fuel.spend(4);
    const auto [entry, added] = graph->indices.try_emplace(node, graph->nodes.size());
    if (added) {
      graph->nodes.push_back(node);
      graph->edges.emplace_back();
      if (state.trail.level() == 0) state.trail.keepArena();
    }
    return entry->second;
  };
  if (settle(state, start).isUnknown()) return askForValues(state, start);
  start = settle(state, start);
  const Word settledGoal = settle(state, goal);
  Word result = no;
  const auto isGoal = [&](Word node) {
    const Word matches = settledGoal.isUnknown() ? equal(state, node, goal)
                                                 : truthWord(compare(node, settledGoal) == 0);
    if (matches.node != nullptr) result = matches;
    return matches == yes;
  };
  if (!needsStep && isGoal(start)) return yes;
  std::vector<std::size_t> queue{indexOf(start)};
  std::vector<char> seen;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (!graph->edges[queue[i]]) {
      const Word next = queue.size() > mostNodes
                            ? state.noteDoubt(Doubt::Cause::limit, nullptr,
                                              "a relation reaches more values than can be searched")
                            : apply(graph->nodes[queue[i]]);
      if (next.isUnknown()) {
        result = next;
        continue;
      }
      std::vector<std::size_t> edges;
      for (const Word node : next.fields()) edges.push_back(indexOf(node));
      graph->edges[queue[i]] = std::move(edges);
    }
    seen.resize(graph->nodes.size());
    for (const std::size_t node : *graph->edges[queue[i]]) {
      state.fuel.spend(1);
      if (std::exchange(seen[node], 1) != 0) continue;
      if (isGoal(graph->nodes[node])) return yes;
      queue.push_back(node);
    }
  }
  return result;
}

}  // namespace advocate::interpreter
