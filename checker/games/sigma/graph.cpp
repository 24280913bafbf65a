#include "checker/games/sigma/graph.hpp"

#include <unordered_set>

#include "checker/rules/sigma.hpp"

namespace advocate::sigma {
namespace {

// `Sigma::pick` on a row, with the Angel at column 0.
Int pickIn(Row& row, Int count, Int stageOne) {
  if (count == stageOne) {
    Int sum = 0;
    for (Int column = row.low; column <= row.high(); ++column) sum += row.has(column) ? column : 0;
    row.rightIsLight = sigma::rightIsLight(Int{0}, sum, count);
  }
  const Int clearance = sigma::clearance(count < stageOne);
  for (Int rank = 0;; ++rank) {
    const Int pick = sigma::preferredOffset(rank, row.rightIsLight);
    Int near = pick - clearance;
    while (near <= pick + clearance && !row.has(near)) ++near;
    if (near > pick + clearance) return pick;
  }
}

void addToRow(Row& row, Int column) {
  if (row.deleted.empty()) row.low = column;
  if (column < row.low) {
    row.deleted.insert(row.deleted.begin(), static_cast<std::size_t>(row.low - column), false);
    row.low = column;
  }
  const auto index = static_cast<std::size_t>(column - row.low);
  row.deleted.resize(std::max(row.deleted.size(), index + 1));
  row.deleted[index] = true;
}

}  // namespace

PathGraph::PathGraph(Shape shape) : shape_(std::move(shape)) {
  layers_.push_back({after({std::vector<Row>(shape_.stageOnes.size())}, 0, 0)});
}

PathGraph::State PathGraph::after(const State& state, Int step, Int deletions) const {
  State next{state.rows, state.column + step};
  for (std::size_t run = 0; run < next.rows.size(); ++run) {
    Row& row = next.rows[run];
    row.low -= step;
    const Int pick = pickIn(row, deletions, shape_.stageOnes[run]);
    addToRow(row, pick);
    row.lastPick = shape_.byLastPick ? pick : 0;
  }
  return next;
}

void PathGraph::extendTo(Int layer, const Stop& stop) {
  while (std::ssize(layers_) <= layer) {
    std::vector<State> states;
    const auto hash = [&](std::uint32_t index) {
      auto mixed = static_cast<std::size_t>(shape_.byColumn ? states[index].column : 0);
      for (const Row& row : states[index].rows) {
        mixed = mixed * 31 + std::hash<std::vector<bool>>()(row.deleted) +
                static_cast<std::size_t>(row.low);
      }
      return mixed;
    };
    const auto same = [&](std::uint32_t a, std::uint32_t b) {
      return states[a].rows == states[b].rows &&
             (!shape_.byColumn || states[a].column == states[b].column);
    };
    std::vector<State>& earlier = layers_.back();
    std::unordered_set<std::uint32_t, decltype(hash), decltype(same)> known(2 * earlier.size(),
                                                                            hash, same);
    for (std::size_t from = 0; from < earlier.size(); ++from) {
      if (from % 256 == 0) stop.poll();
      for (std::size_t move = 0; move < columnSteps.size(); ++move) {
        states.push_back(after(earlier[from], columnSteps[move], std::ssize(layers_)));
        states.back().parent = from;
        const auto [entry, added] = known.insert(static_cast<std::uint32_t>(states.size() - 1));
        if (!added) states.pop_back();
        earlier[from].next[move] = *entry;
      }
    }
    stateCount_ += states.size();
    layers_.push_back(std::move(states));
  }
}

std::vector<Int> PathGraph::pathTo(Int k, std::size_t state) const {
  std::vector<Int> columns(static_cast<std::size_t>(k) + 1);
  for (std::size_t i = columns.size(); i-- > 0; state = layers_[i][state].parent) {
    columns[i] = layers_[i][state].column;
  }
  return columns;
}

}  // namespace advocate::sigma
