// An inner quantifier is unrolled over its whole range, or becomes a `forall` gate. It is never
// cut.
#include "checker/claims/build.hpp"
#include "checker/claims/circuit/lowering.hpp"
#include "checker/claims/range.hpp"

namespace advocate::claims {
namespace {

// Whether lowering the term may need its variables to be known.
bool countsSomething(const Term& term) {
  return anySubterm(term, [](const Term& part) {
    switch (part.op) {
      case Op::call: return part.helper->recursive || countsSomething(*part.helper->body);
      case Op::recurse:
      case Op::take:
      case Op::play:
      case Op::traceObstacles:
      case Op::wallTrace: return true;
      default: return part.op >= Op::column;
    }
  });
}

// Short of this many values, unrolling costs less than a quantifier does in a solver.
constexpr Int fewValues = 256;

}  // namespace

// The body for one value, as a conjunct: that of an ∃ is negated. What lies behind a failed guard
// needs no rounds.
Node Lowering::unrolled(const Term& term, const std::vector<TermPtr>& guards,
                        const Symbolic& value) {
  bind(*term.variable, value);
  Node inRange = Node::yes;
  for (const TermPtr& guard : guards) {
    if (inRange != Node::no) inRange = c_.both(inRange, lower(*guard).node);
  }
  Node holds = Node::yes;
  if (inRange != Node::no) {
    holds = lowerIf(inRange, [&] { return lower(*term.args[0]); }).node;
    holds = c_.implies(inRange, term.op == Op::forall ? holds : c_.negation(holds));
  }
  bindings_.pop_back();
  return holds;
}

Node Lowering::lowerQuantifier(const Term& term) {
  const auto finish = [&](Node all) { return term.op == Op::forall ? all : c_.negation(all); };
  const Range range = rangeOf(term);
  Node all = Node::yes;
  if (range.list) {
    const Symbolic list = lower(*range.list);
    if (list.vague) return unknownWithNeeds(term.type).node;
    for (const Symbolic& entry : list.parts) all = c_.both(all, unrolled(term, {}, entry));
    return finish(all);
  }
  if (range.isInterval()) {
    const auto tightest = [&](const std::vector<Limit>& limits, Node (Circuit::*pick)(Node, Node)) {
      std::optional<Node> best;
      for (const Limit& limit : limits) {
        Node value = lower(*limit.term).node;
        value = c_.add(limit.negated ? c_.subtract(c_.number(0), value) : value, limit.offset);
        best = best ? (c_.*pick)(*best, value) : value;
      }
      return *best;
    };
    const Node low = tightest(range.lower, &Circuit::max);
    const Node high = tightest(range.upper, &Circuit::min);
    const Interval values{c_.range(low).low, c_.range(high).high};
    const bool counts = options_.rounds && countsSomething(*term.args[0]);
    const auto at = [&](Wide value) {
      return unrolled(term, range.guards, scalar(c_.number(static_cast<Int>(value))));
    };
    if (values.isEmpty()) return finish(all);
    if (counts && demand(c_.subtract(high, low), options_.splittable)) {
      // Values that are in the range for certain show how many rounds it needs at least.
      const Wide top = c_.range(high).low;
      if (top >= 0 && term.variable->type.kind == Kind::nat && hasPlayer()) {
        at(top);
        at(top / 2);
      }
      return unknownWithNeeds(term.type).node;
    }
    if (values.isFinite() && values.high - values.low < (counts ? maxUnrolled : fewValues)) {
      for (Wide value = values.low; value <= values.high; ++value) all = c_.both(all, at(value));
      return finish(all);
    }
  }
  if (!isFlat(term.variable->type)) {
    throw Unsupported(term.place, "a set or a list must be an outermost variable, as a ∀");
  }
  return finish(forAll(term.variable->type,
                       [&](const Symbolic& value) { return unrolled(term, {}, value); }));
}

// Booleans are unrolled, and numbers are bound by gates.
Node Lowering::forAll(const Type& type, const std::function<Node(const Symbolic&)>& body) {
  switch (type.kind) {
    case Kind::prop:
    case Kind::boolean: return c_.both(body(scalar(Node::no)), body(scalar(Node::yes)));
    case Kind::pair:
      return forAll(type.parts[0], [&](const Symbolic& first) {
        return forAll(type.parts[1], [&](const Symbolic& second) {
          return body(tuple({first, second}));
        });
      });
    case Kind::option:
      return c_.both(body(constantOf(c_, {}, type)), forAll(type.parts[0], [&](const Symbolic& v) {
                       return body({Node::yes, {v}, {}, false});
                     }));
    default: {
      const Interval range = type.kind == Kind::nat ? Interval::atLeast(0) : Interval();
      const Node bound = c_.leaf(Gate::bound, --fresh_, false, range, onBound);
      return c_.forall(bound, body(scalar(bound)));
    }
  }
}

}  // namespace advocate::claims
