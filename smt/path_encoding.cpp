#include "smt/path_encoding.hpp"

#include "checker/rules/sigma.hpp"

namespace advocate::smt {

using claims::Gate;
using claims::Node;

PathEncoding::PathEncoding(const engines::Query& query, claims::Circuit& circuit)
    : query_(query), c_(circuit) {
  Int id = std::numeric_limits<Int>::min();
  const auto unknown = [&](bool boolean) {
    return c_.leaf(Gate::variable, id++, boolean,
                   boolean ? claims::Interval::either() : claims::Interval(), 0);
  };
  for (Int k = 0; k <= query.rounds; ++k) {
    Node step = c_.number(0);
    if (!query.claim.assumes(claims::Op::columns)) {
      step = unknown(false);
    } else if (k > 0) {
      const Node sideways = c_.ifThenElse(unknown(true), c_.number(1), c_.number(-1));
      step = c_.ifThenElse(unknown(true), sideways, step);
    }
    steps_.push_back(step);
    columns_.push_back(k == 0 ? step : c_.add(columns_.back(), step));
  }
}

Node PathEncoding::nearestOpen(const Run& run, Int clearance, bool tiesGoRight) {
  // The picks close fewer columns than there are ranks, so the last is open if no other is.
  Int rank = std::ssize(run.offsets) * (2 * clearance + 1);
  Node choice = c_.number(sigma::preferredOffset(rank, tiesGoRight));
  while (rank-- > 0) {
    const Int offset = sigma::preferredOffset(rank, tiesGoRight);
    Node closed = Node::no;
    for (Int near = offset - clearance; near <= offset + clearance; ++near) {
      Node taken = Node::no;
      for (const Node pick : run.offsets) taken = c_.either(taken, c_.equal(pick, c_.number(near)));
      closed = c_.either(closed, taken);
    }
    choice = c_.ifThenElse(closed, choice, c_.number(offset));
  }
  return choice;
}

void PathEncoding::extend(Run& run, Node stageOne) {
  query_.stop.poll();
  const std::size_t k = run.picks.size();
  const Node count = c_.number(static_cast<Int>(k));
  Node sum = c_.number(0);
  for (Node& offset : run.offsets) {
    offset = c_.subtract(offset, steps_[k]);
    sum = c_.add(sum, offset);
  }
  const claims::Wire light =
      sigma::rightIsLight(claims::Wire{&c_, c_.number(0)}, {&c_, sum}, {&c_, count});
  run.rightIsLight = c_.ifThenElse(c_.equal(count, stageOne), light.node, run.rightIsLight);
  const Node inStageTwo =
      c_.ifThenElse(run.rightIsLight, nearestOpen(run, sigma::clearance(false), true),
                    nearestOpen(run, sigma::clearance(false), false));
  const Node offset = c_.ifThenElse(c_.less(count, stageOne),
                                    nearestOpen(run, sigma::clearance(true), false), inStageTwo);
  run.offsets.push_back(offset);
  run.picks.push_back(c_.add(columns_[k], offset));
}

const std::vector<Node>& PathEncoding::picks(Node stageOne, Int count) {
  Run& run = runs_[stageOne];
  while (std::ssize(run.picks) < count) extend(run, stageOne);
  return run.picks;
}

Translated PathEncoding::atom(Translator& translator, const claims::Cell& cell) {
  const Int k = *c_.constant(cell.args[cell.gate == Gate::column ? 0 : 1]);
  const auto index = static_cast<std::size_t>(k);
  if (cell.gate == Gate::column) return translator.translate(columns_[index]);
  if (cell.gate == Gate::pick) return translator.translate(picks(cell.args[0], k + 1)[index]);
  const std::span<const Node> row = std::span(picks(cell.args[0], k)).first(index);
  Node result = cell.gate == Gate::deleted ? Node::no : row.front();
  for (const Node pick : row) {
    if (cell.gate == Gate::deleted) {
      result = c_.either(result, c_.equal(pick, cell.args[2]));
    } else {
      result = cell.gate == Gate::rowMin ? c_.min(result, pick) : c_.max(result, pick);
    }
  }
  return translator.translate(result);
}

// Her first steps, as a number in base 3, tell which shard a path belongs to.
Formula PathEncoding::goal(Translator& translator, const engines::Goal& goal) {
  constexpr std::size_t digits = 8;
  const engines::Shard shard = query_.effort.shard;
  const Node count = c_.number(shard.count);
  Node part = c_.number(0);
  for (const Node step : std::span(steps_).first(std::min(digits, steps_.size()))) {
    part = c_.modulo(c_.add(c_.multiply(part, c_.number(3)), step), count);
  }
  return translator.formula(c_.both(goal.condition, c_.equal(part, c_.number(shard.index))));
}

claims::Value PathEncoding::player(Translator& translator, const z3::model& model,
                                   const engines::Goal& /*goal*/) {
  std::vector<Int> columns;
  for (const Node step : steps_) {
    const Int moved = Translator::read(model, translator.integer(step));
    columns.push_back(checked::add(columns.empty() ? 0 : columns.back(), moved));
  }
  return claims::valueOf(std::span<const Int>(columns));
}

}  // namespace advocate::smt
