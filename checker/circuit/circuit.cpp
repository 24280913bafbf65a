#include "checker/circuit/circuit.hpp"

#include <queue>
#include <utility>

namespace advocate::circuit {

Interval apply(Gate gate, Interval a, Interval b, Interval c) {
  switch (gate) {
    case Gate::add: return a + b;
    case Gate::subtract: return a - b;
    case Gate::multiply: return a * b;
    case Gate::divide: return a / b;
    case Gate::modulo: return a % b;
    case Gate::min: return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Gate::max: return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Gate::ifThenElse:
      if (!a.isPoint()) return hull(b, c);
      return a.isTrue() ? b : c;
    case Gate::equal: return Interval::truth(!a.isPoint() || a != b, !meet(a, b).isEmpty());
    case Gate::lessEqual: return Interval::truth(a.high > b.low, a.low <= b.high);
    case Gate::negation: return {1 - a.high, 1 - a.low};
    case Gate::conjunction: return {a.low & b.low, a.high & b.high};
    case Gate::forall: return b;
    case Gate::constant:
    case Gate::variable:
    case Gate::bound:
    case Gate::inSet:
    case Gate::atom: break;
  }
  return {};
}

std::size_t Circuit::CellHash::operator()(const Cell& cell) const noexcept {
  auto mixed = static_cast<std::uint64_t>(cell.gate);
  const auto mix = [&](auto part) {
    mixed = (mixed ^ (mixed >> 29U) ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15U;
  };
  for (const Node arg : cell.args) mix(arg);
  mix(cell.atom);
  mix(cell.value);
  mix(cell.range.low);
  return mixed;
}

Circuit::Circuit(Stop stop) : poller_(std::move(stop)) {
  for (const Int value : {0, 1}) {
    cells_.push_back({Gate::constant, true, 0, 0, {}, value, 0, Interval::of(value)});
  }
}

std::optional<Int> Circuit::constant(Node node) const {
  if ((*this)[node].gate != Gate::constant) return std::nullopt;
  return (*this)[node].value;
}

void Circuit::truncate(std::size_t size) {
  for (; cells_.size() > size; cells_.pop_back()) nodes_.erase(cells_.back());
}

std::vector<Node> Circuit::cone(std::span<const Node> roots, bool intoQuantifiers) const {
  std::priority_queue<Node> waiting(roots.begin(), roots.end());
  std::vector<Node> nodes;
  while (!waiting.empty()) {
    const Node node = waiting.top();
    waiting.pop();
    if (!nodes.empty() && nodes.back() == node) continue;
    nodes.push_back(node);
    if (!intoQuantifiers && (*this)[node].gate == Gate::forall) continue;
    for (const Node arg : (*this)[node].inputs()) waiting.push(arg);
  }
  std::ranges::reverse(nodes);
  return nodes;
}

Node Circuit::intern(Cell cell, std::initializer_list<Node> args) {
  poller_.step();
  if (cell.range.isPoint() && cell.boolean) return truth(cell.range.isTrue());
  if (cell.range.isPoint() && cell.gate != Gate::constant) return number(cell.range.value());
  for (const Node arg : args) cell.args[cell.arity++] = arg;
  for (const Node arg : cell.inputs()) cell.support |= (*this)[arg].support;
  const auto [entry, added] = nodes_.try_emplace(cell, static_cast<Node>(cells_.size()));
  if (added) cells_.push_back(cell);
  return entry->second;
}

Node Circuit::number(Int value) {
  return intern({Gate::constant, false, 0, 0, {}, value, 0, Interval::of(value)}, {});
}

Node Circuit::leaf(Gate gate, Int value, bool boolean, Interval range, Support support,
                   std::initializer_list<Node> args) {
  return intern({gate, boolean, 0, 0, {}, value, support, range}, args);
}

Node Circuit::operation(Gate gate, bool boolean, std::initializer_list<Node> args) {
  std::array<Interval, 3> ranges;
  std::ranges::transform(args, ranges.begin(), [&](Node arg) { return range(arg); });
  return leaf(gate, 0, boolean, apply(gate, ranges[0], ranges[1], ranges[2]), 0, args);
}

Circuit::Shifted Circuit::shifted(Node node) const {
  const Cell& cell = (*this)[node];
  if (cell.gate == Gate::add) {
    if (const std::optional<Int> offset = constant(cell.args[1])) return {cell.args[0], *offset};
  }
  return {node, 0};
}

Node Circuit::add(Node a, Node b) {
  if (constant(a) || (!constant(b) && b < a)) std::swap(a, b);
  if (constant(b)) {
    const Shifted left = shifted(a);
    const Interval offset = Interval::of(left.offset) + range(b);
    if (offset == Interval::of(0)) return left.base;
    if (offset.isPoint()) return operation(Gate::add, false, {left.base, number(offset.value())});
  }
  return operation(Gate::add, false, {a, b});
}

Node Circuit::subtract(Node a, Node b) {
  const Interval negated = Interval::of(0) - range(b);
  if (negated.isPoint()) return add(a, negated.value());
  const Shifted left = shifted(a);
  const Shifted right = shifted(b);
  if (left.base == right.base) {
    return operation(Gate::subtract, false, {number(left.offset), number(right.offset)});
  }
  return operation(Gate::subtract, false, {a, b});
}

Node Circuit::multiply(Node a, Node b) {
  if (constant(a) || (!constant(b) && b < a)) std::swap(a, b);
  return constant(b) == 1 ? a : operation(Gate::multiply, false, {a, b});
}

Node Circuit::divide(Node a, Node b) {
  return constant(b) == 1 ? a : operation(Gate::divide, false, {a, b});
}

Node Circuit::modulo(Node a, Node b) { return operation(Gate::modulo, false, {a, b}); }

Node Circuit::min(Node a, Node b) {
  if (a == b || range(a).high <= range(b).low) return a;
  return range(b).high <= range(a).low ? b : operation(Gate::min, false, {a, b});
}

Node Circuit::max(Node a, Node b) {
  if (a == b || range(a).low >= range(b).high) return a;
  return range(b).low >= range(a).high ? b : operation(Gate::max, false, {a, b});
}

Node Circuit::ifThenElse(Node condition, Node a, Node b) {
  if (condition == Node::yes || a == b) return a;
  if (condition == Node::no) return b;
  if (a == Node::yes) return either(condition, b);
  if (a == Node::no) return both(negation(condition), b);
  if (b == Node::yes) return implies(condition, a);
  if (b == Node::no) return both(condition, a);
  return operation(Gate::ifThenElse, (*this)[a].boolean, {condition, a, b});
}

Node Circuit::equal(Node a, Node b) {
  if (b < a) std::swap(a, b);
  if (a == Node::no) return negation(b);
  if (a == Node::yes) return b;
  const Shifted left = shifted(a);
  const Shifted right = shifted(b);
  if (left.base == right.base) return truth(left.offset == right.offset);
  return operation(Gate::equal, true, {a, b});
}

Node Circuit::lessEqual(Node a, Node b) {
  const Shifted left = shifted(a);
  const Shifted right = shifted(b);
  if (left.base == right.base) return truth(left.offset <= right.offset);
  return operation(Gate::lessEqual, true, {a, b});
}

Node Circuit::negation(Node a) {
  if ((*this)[a].gate == Gate::negation) return (*this)[a].args[0];
  return operation(Gate::negation, true, {a});
}

Node Circuit::both(Node a, Node b) {
  if (b < a) std::swap(a, b);
  if (a == Node::yes || a == b) return b;
  if ((*this)[b].gate == Gate::negation && (*this)[b].args[0] == a) return Node::no;
  return operation(Gate::conjunction, true, {a, b});
}

Node Circuit::forall(Node bound, Node body) { return operation(Gate::forall, true, {bound, body}); }

}  // namespace advocate::circuit
