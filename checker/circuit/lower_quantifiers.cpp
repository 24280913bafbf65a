// An inner quantifier is unrolled over its whole range, or becomes a `forall` gate. It is never
// cut.
#include <utility>

#include "checker/circuit/lowering.hpp"
#include "checker/circuit/sequences.hpp"
#include "checker/language/build.hpp"

namespace advocate::circuit {
namespace {

// Whether lowering the term may need its variables to be known.
bool needsNumerals(const Term& term) {
  return anyUnfolded(term, [](const Term& part) {
    return part.op == Op::recurse || part.op == Op::general ||
           (part.op == Op::builtin && part.builtin->rounds != nullptr);
  });
}

// Short of this many values, unrolling costs less than a quantifier does in a solver.
constexpr Int fewValues = 256;

}  // namespace

Unsupported Lowering::overAllRounds(const Term& at) {
  return {at.place,
          "this depends on an inner quantifier over all rounds, which no bound can decide; limit "
          "its variable, as in `∀ j < i`"};
}

Node Lowering::lowerQuantifier(const Term& term) {
  const auto finish = [&](Node all) { return term.op == Op::forall ? all : c_.negation(all); };
  const language::Range range = rangeOf(term);
  Window window;
  if (!range.list && range.isInterval()) {
    window = windowOf(range);
    if (const std::optional<Node> all = unrolled(term, window)) return finish(*all);
  }
  const std::optional<Symbolic> list = range.list           ? lower(*range.list)
                                       : options_.isGeneral ? candidatesFor(term)
                                                            : std::optional<Symbolic>();
  if (list) {
    if (list->lengthUnknown) return unknownWithNeeds(term.type).node;
    Node all = Node::yes;
    for (const Symbolic& entry : list->parts)
      all = c_.both(all, conjunctAt(term, {range.guards}, entry));
    return finish(all);
  }

  return finish(forAll(term.variable->type, term,
                       [&](const Symbolic& value) { return conjunctAt(term, window, value); }));
}

Lowering::Window Lowering::windowOf(const language::Range& range) {
  const auto nodesOf = [&](const std::vector<language::Limit>& limits) {
    std::vector<Node> nodes;
    for (const language::Limit& limit : limits) {
      const Node value = lower(*limit.term).node;
      nodes.push_back(
          c_.add(limit.negated ? c_.subtract(c_.number(0), value) : value, limit.offset));
    }
    return nodes;
  };
  const std::vector<Node> lows = nodesOf(range.lower);
  const std::vector<Node> highs = nodesOf(range.upper);
  Window window{range.guards, lows.front(), highs.front()};
  for (const Node low : lows) {
    for (const Node high : highs) {
      window.low = c_.max(*window.low, low);
      window.high = c_.min(*window.high, high);
      window.widest = std::min(window.widest, c_.range(c_.subtract(high, low)).high);
    }
  }
  return window;
}

// The conjunction over a window, unless it has too many values. They are listed as numerals or, if
// the window slides as `n < m ≤ n + 3` does, as offsets from its low end.
std::optional<Node> Lowering::unrolled(const Term& term, const Window& window) {
  const Node low = *window.low;
  const Interval values{c_.range(low).low, c_.range(*window.high).high};
  if (values.isEmpty() || window.widest < 0) return Node::yes;
  const bool mustUnroll = options_.rounds && needsNumerals(*term.args[0]);
  const Int most = mustUnroll ? language::maxUnrolled : fewValues;
  const bool listable = values.isFinite() && values.high - values.low < most;
  // The body may need a numeral, which an offset becomes only if its base can be split.
  const bool slides =
      window.widest < most && (!listable || (c_[low].support & ~options_.splittable) == 0);
  const auto at = [&](Node base, Wide offset) {
    return conjunctAt(term, window, scalar(c_.add(base, static_cast<Int>(offset))));
  };
  const Node zero = c_.number(0);
  const Node width = c_.subtract(*window.high, low);
  if (mustUnroll &&
      (demand(width, options_.splittable) || (!listable && !slides && demandParts(width)))) {
    // Values that are in the range for certain show how many rounds it needs at least.
    const Wide top = c_.range(*window.high).low;
    if (top >= 0 && term.variable->type.kind == Kind::nat && hasPlayer()) {
      at(zero, top);
      at(zero, top / 2);
    }
    return unknownWithNeeds(term.type).node;
  }
  if (!slides && !listable) return std::nullopt;
  const Interval offsets = slides ? Interval{0, window.widest} : values;
  Node all = Node::yes;
  for (Wide offset = offsets.low; offset <= offsets.high; ++offset) {
    // Once this is past the bound, no instance that counts depends on the other values.
    if (isPastBound()) return unknown(term.type).node;
    all = c_.both(all, at(slides ? low : zero, offset));
  }
  return all;
}

// The body for one value, as a conjunct: that of an ∃ is negated.
Node Lowering::conjunctAt(const Term& term, const Window& window, const Symbolic& value) {
  bind(*term.variable, entryOf(value));
  Node inside = value.there;
  if (window.low) {
    inside = c_.both(c_.lessEqual(*window.low, value.node), c_.lessEqual(value.node, *window.high));
  }
  const auto ifInside = [&](const Term& part) {
    if (inside == Node::no) return Node::no;
    return lowerIf(inside, [&] { return lower(part); }).value_or(scalar(Node::no)).node;
  };
  for (const TermPtr& guard : window.guards) inside = c_.both(inside, ifInside(*guard));
  const Node body = ifInside(*term.args[0]);
  bindings_.pop_back();
  return c_.implies(inside, term.op == Op::forall ? body : c_.negation(body));
}

// Booleans are unrolled, and numbers are bound by gates.
Node Lowering::forAll(const Type& type, const Term& at,
                      const std::function<Node(const Symbolic&)>& body) {
  switch (type.kind) {
    case Kind::prop:
    case Kind::boolean: return c_.both(body(scalar(Node::no)), body(scalar(Node::yes)));
    case Kind::pair:
      return forAll(type.parts[0], at, [&](const Symbolic& first) {
        return forAll(type.parts[1], at, [&](const Symbolic& second) {
          return body(tuple({first, second}));
        });
      });
    case Kind::option:
      return c_.both(body(constantOf(c_, {}, type)),
                     forAll(type.parts[0], at, [&](const Symbolic& v) {
                       return body({Node::yes, {v}});
                     }));
    case Kind::list:
    case Kind::set:
    case Kind::opaque:
    case Kind::function:
    case Kind::finset:
    case Kind::data:
      if (options_.isGeneral) throw onlyRuns(at);
      throw Unsupported(at.place, "a set or a list must be an outermost variable, as a ∀");
    case Kind::nat:
    case Kind::integer: break;
  }
  const Interval range = type.kind == Kind::nat ? Interval::atLeast(0) : Interval();
  const Node bound = c_.leaf(Gate::bound, --fresh_, false, range, onBound);
  const Node outside = std::exchange(needs_, c_.number(0));
  const Node holds = body(scalar(bound));
  if (options_.rounds) needs_ = mostNeeded(bound, needs_, at);
  need(outside);
  return c_.forall(bound, holds);
}

// The greatest of `needs` over the values of `bound`. The variable may choose which branch needs
// its rounds, but the result must not mention it outside a quantifier.
Node Lowering::mostNeeded(Node bound, Node needs, const Term& at) {
  const Node zero = c_.number(0);
  Node most = zero;
  for (std::vector<std::pair<Node, Node>> waiting{{needs, Node::yes}}; !waiting.empty();) {
    const auto [part, when] = waiting.back();
    waiting.pop_back();
    c_.step(1);
    refuseIfTooLarge(at);
    const Cell cell = c_[part];
    const auto [a, b, c] = cell.args;
    if (part == zero) continue;
    if (part < bound || (cell.support & onBound) == 0) {
      most = c_.max(most, c_.ifThenElse(c_.forall(bound, c_.negation(when)), zero, part));
    } else if (cell.gate == Gate::max) {
      waiting.insert(waiting.end(), {{b, when}, {a, when}});
    } else if (cell.gate == Gate::ifThenElse) {
      waiting.insert(waiting.end(), {{c, c_.both(when, c_.negation(a))}, {b, c_.both(when, a)}});
    } else {
      throw overAllRounds(at);
    }
  }
  return most;
}

}  // namespace advocate::circuit
