// Membership, finsets, and paths in a relation.
#include "checker/interpreter/interpreter.hpp"

namespace advocate::interpreter {
namespace {

// Notes that a finset which is a hole has nothing outside its window.
void noteWindow(const Hole& hole, std::vector<Cuts>& cuts) {
  Int bit = 1 << allDimensions.size();
  for (const Dimension dimension : allDimensions) {
    bit /= 2;
    if ((hole.bits.number & bit) != 0)
      cuts[static_cast<std::size_t>(hole.origin)][dimension] = true;
  }
}

std::optional<std::size_t> indexIn(Word finset, Word element) {
  const std::span<Word> elements = finset.fields();
  for (std::size_t low = 0, high = elements.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const int order = compare(elements[middle], element);
    if (order == 0) return middle;
    (order < 0 ? low : high) = order < 0 ? middle + 1 : middle;
  }
  return std::nullopt;
}

}  // namespace

Word Interpreter::elementsOf(Word finset) {
  if (!finset.is(Tag::hole)) return finset;
  Hole& hole = *static_cast<Hole*>(finset.node);
  if (!hole.decided.value.isUnknown()) return hole.decided.value;
  noteWindow(hole, cuts_);
  std::vector<Word> elements;
  spend(std::ssize(hole.window.fields()));
  for (std::size_t i = 0; i < hole.window.fields().size(); ++i)
    if (decide(hole.bits[i]) == yes) elements.push_back(hole.window[i]);
  change(hole, {0, 1, arena_.cell(Tag::finset, 0, elements)});
  return hole.decided.value;
}

// Decides an open finset only until it has so many elements. Any other is left to be counted.
bool Interpreter::hasAtLeast(Word finset, Int count) {
  if (!finset.is(Tag::hole)) return false;
  const std::span<Word> bits = static_cast<const Hole*>(finset.node)->bits.fields();
  spend(std::ssize(bits));
  for (std::size_t i = 0; i < bits.size() && count > 0; ++i)
    if (decide(bits[i]) == yes) --count;
  return count <= 0;
}

Word Interpreter::member(Word element, Word collection) {
  const Hole* hole = collection.is(Tag::hole) ? static_cast<const Hole*>(collection.node) : nullptr;
  const bool isOpenFinset = hole != nullptr && hole->type->kind == Kind::finset;
  if (isOpenFinset || collection.is(Tag::finset)) {
    if (!isOpenFinset && collection.fields().empty()) return no;
    const bool keepsHoles = isGenerous_ && !isOpenFinset;
    const Word settled = element.isPlain() ? element : keepsHoles ? unknown() : settle(element, 0);
    if (!settled.isUnknown()) {
      spend(2);
      const std::optional<std::size_t> index =
          indexIn(isOpenFinset ? hole->window : collection, settled);
      if (!isOpenFinset) return truthWord(index.has_value());
      if (index) return decide(hole->bits[*index]);
      noteWindow(*hole, cuts_);
      return no;
    }
  }
  Word result = no;
  const auto isIt = [&](Word entry) {
    const Word matches = equal(element, entry);
    if (matches != no) result = matches;
    return matches == yes;
  };
  for (collection = head(collection); collection.is(Tag::cell); collection = head(collection[1]))
    if (isIt(collection[0])) return yes;
  if (collection.isUnknown()) return collection;
  return std::ranges::any_of(collection.fields(), isIt) ? yes : result;
}

Word Interpreter::operateOnFinsets(const Code& code, Word* slots) {
  const Word args = construct(code, 0, slots);
  const General operation = code.general;
  if (operation == General::reaches || operation == General::reachesInSteps)
    return reaches(args[0], args[1], args[2], operation == General::reachesInSteps);
  std::vector<Word> elements;
  if (operation == General::toFinset) {
    for (Word rest = head(args[0]); rest != no; rest = head(rest[1])) {
      if (rest.isUnknown()) return rest;
      if (elements.emplace_back(settle(rest[0], 0)).isUnknown()) return askForValues(rest[0]);
    }
    spend(std::ssize(elements));
    return arena_.finset(elements);
  }
  if (code.enough < highest && hasAtLeast(args[0], code.enough)) return {code.enough, nullptr};
  const Word first = elementsOf(args[0]);
  const Word last = elementsOf(args.fields().back());
  if (first.isUnknown() || last.isUnknown()) return unknown();
  if (operation == General::card) return {std::ssize(first.fields()), nullptr};
  if (operation == General::unite) {
    spend(std::ssize(first.fields()) + std::ssize(last.fields()));
    const Word both = arena_.cell(Tag::finset, 0, first.fields().size() + last.fields().size());
    const auto end =
        std::ranges::set_union(first.fields(), last.fields(), both.fields().begin(), Before()).out;
    both.node->size = static_cast<std::uint32_t>(end - both.fields().begin());
    return both;
  }
  elements.push_back(arena_.cell(Tag::finset, 0, 0));
  for (const Word element : first.fields()) {
    for (std::size_t i = 0, count = elements.size(); i < count; ++i) {
      const std::span<Word> without = elements[i].fields();
      spend(std::ssize(without) + 1);
      const Word with = elements.emplace_back(arena_.cell(Tag::finset, 0, without.size() + 1));
      *std::ranges::copy(without, with.fields().begin()).out = element;
    }
  }
  return arena_.finset(elements);
}

// A relation is often asked about every pair of a set, so its graph is kept for the instance. It is
// known again by the very words that it has captured, which frame 0 keeps from being given back.
std::shared_ptr<Interpreter::Graph> Interpreter::graphOf(Word successors) {
  constexpr std::size_t mostKept = 8;
  if (level_ > 0) return std::make_shared<Graph>(Graph{successors});
  for (const std::shared_ptr<Graph>& graph : graphs_) {
    if (graph->successors.number == successors.number &&
        std::ranges::equal(graph->successors.fields(), successors.fields()))
      return graph;
  }
  if (graphs_.size() == mostKept) graphs_.erase(graphs_.begin());
  frames_[0].floor = arena_.top();
  return graphs_.emplace_back(std::make_shared<Graph>(Graph{successors}));
}

Word Interpreter::reaches(Word successors, Word start, Word goal, bool needsStep) {
  constexpr std::size_t mostNodes = 2'000;
  const std::shared_ptr<Graph> graph = graphOf(successors);
  const auto indexOf = [&](Word node) {
    spend(4);
    const auto [entry, added] = graph->indices.try_emplace(node, graph->nodes.size());
    if (added) {
      graph->nodes.push_back(node);
      graph->edges.emplace_back();
      if (level_ == 0) frames_[0].floor = arena_.top();
    }
    return entry->second;
  };
  if (settle(start, 0).isUnknown()) return askForValues(start);
  start = settle(start, 0);
  const Word settledGoal = settle(goal, 0);
  Word result = no;
  const auto isGoal = [&](Word node) {
    const Word matches =
        settledGoal.isUnknown() ? equal(node, goal) : truthWord(compare(node, settledGoal) == 0);
    if (matches.node != nullptr) result = matches;
    return matches == yes;
  };
  if (!needsStep && isGoal(start)) return yes;
  std::vector<std::size_t> queue{indexOf(start)};
  std::vector<char> seen;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    if (!graph->edges[queue[i]]) {
      const Word next = queue.size() > mostNodes
                            ? doubtful(Doubt::Cause::limit, nullptr,
                                       "a relation reaches more values than can be searched")
                            : apply(graph->successors, graph->nodes[queue[i]]);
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
      spend(1);
      if (std::exchange(seen[node], 1) != 0) continue;
      if (isGoal(graph->nodes[node])) return yes;
      queue.push_back(node);
    }
  }
  return result;
}

}  // namespace advocate::interpreter
