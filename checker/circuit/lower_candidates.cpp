// The few values of a bound variable that its guards allow, however those are spelled. The guards
// are run on a probe, which may be any value, and limits on its numbers are read off their circuit.
#include <utility>

#include "checker/circuit/lowering.hpp"
#include "checker/circuit/sequences.hpp"
#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::circuit {

using namespace language;

namespace {

struct ProbeLimit {
  Node leaf;
  Node limit;
  bool isUpper;
};
// The limits of one of the ways all hold.
using Way = std::vector<ProbeLimit>;
using Ways = std::vector<Way>;

class LimitFinder {
 public:
  LimitFinder(Circuit& circuit, Node firstLeaf) : c_(circuit), first_(firstLeaf) {}

  Ways when(Node node, bool truth, int depth = 0) {
    const Cell cell = c_[node];
    const auto [a, b, c] = cell.args;
    if (node == Circuit::truth(!truth)) return {};
    if (!isOfProbe(node) || --left_ < 0 || ++depth > deepest) return {{}};
    if (cell.gate == Gate::negation) return when(a, !truth, depth);
    if (cell.gate == Gate::conjunction) {
      const Ways first = when(a, truth, depth);
      const Ways second = when(b, truth, depth);
      return truth ? together(first, second) : joined(first, second);
    }
    if (cell.gate == Gate::lessEqual) return truth ? ordered(a, b) : ordered(c_.add(b, 1), a);
    if (cell.gate != Gate::equal || !truth || c_[a].boolean) return {{}};
    const Ways below = ordered(a, b);
    return together(below, ordered(b, a));
  }

 private:
  [[nodiscard]] bool isOfProbe(Node node) const {
    return node >= first_ && (c_[node].support & onBound) != 0;
  }

  static Ways joined(Ways these, const Ways& those) {
    these.insert(these.end(), those.begin(), those.end());
    return std::ranges::any_of(these, &Way::empty) ? Ways{{}} : these;
  }

  // Either would do alone, so the product is not let grow.
  static Ways together(const Ways& these, const Ways& those) {
    constexpr std::size_t most = 16;
    if (std::min(these.size(), those.size()) > 1 && these.size() * those.size() > most)
      return these;
    Ways all;
    for (const Way& one : these) {
      for (const Way& other : those) {
        Way& way = all.emplace_back(one);
        way.insert(way.end(), other.begin(), other.end());
      }
    }
    return all;
  }

  // The node itself or, if it depends on the probe, one end of its range.
  std::optional<Node> endOf(Node node, bool isUpper) {
    const Wide end = isUpper ? c_.range(node).high : c_.range(node).low;
    if (!isOfProbe(node)) return node;
    if (end == Interval::infinity || end == -Interval::infinity) return std::nullopt;
    return c_.number(static_cast<Int>(end));
  }

  Ways ordered(Node small, Node large) {
    const Ways first = limited(small, endOf(large, true), true);
    return together(first, limited(large, endOf(small, false), false));
  }

  Ways limited(Node node, std::optional<Node> limit, bool isUpper, int depth = 0) {
    if (!limit || !isOfProbe(node) || --left_ < 0 || ++depth > deepest) return {{}};
    const Cell cell = c_[node];
    const Node a = cell.args[0];
    const Node b = cell.args[1];
    const auto moved = [&](Node (Circuit::*by)(Node, Node), std::optional<Node> other) {
      return other ? std::optional((c_.*by)(*limit, *other)) : std::nullopt;
    };
    if (cell.gate == Gate::bound) return {{{node, *limit, isUpper}}};
    if (cell.gate == (isUpper ? Gate::max : Gate::min)) {
      const Ways first = limited(a, limit, isUpper, depth);
      return together(first, limited(b, limit, isUpper, depth));
    }
    if (cell.gate == Gate::add) {
      const Ways first = limited(a, moved(&Circuit::subtract, endOf(b, !isUpper)), isUpper, depth);
      return together(first,
                      limited(b, moved(&Circuit::subtract, endOf(a, !isUpper)), isUpper, depth));
    }
    if (cell.gate != Gate::subtract) return {{}};
    const Ways first = limited(a, moved(&Circuit::add, endOf(b, isUpper)), isUpper, depth);
    const std::optional<Node> from = endOf(a, !isUpper);
    return from ? together(first, limited(b, c_.subtract(*from, *limit), !isUpper, depth)) : first;
  }

  static constexpr int deepest = 1'000;

  Circuit& c_;
  Node first_;
  Int left_ = maxUnrolled;
};

// The lower limit and the width of the narrowest window that the way gives a leaf.
std::optional<std::pair<Node, Node>> narrowest(Circuit& c, Node leaf, Way way) {
  const Interval own = c.range(leaf);
  if (own.low == 0) way.push_back({leaf, c.number(0), false});
  if (own.isFinite()) way.push_back({leaf, c.number(static_cast<Int>(own.high)), true});
  std::optional<std::pair<Node, Node>> best;
  for (const ProbeLimit& low : way) {
    for (const ProbeLimit& high : way) {
      if (low.leaf != leaf || high.leaf != leaf || low.isUpper || !high.isUpper) continue;
      const Node width = c.subtract(high.limit, low.limit);
      if (!best || c.range(width).high < c.range(best->second).high) best = {low.limit, width};
    }
  }
  return best;
}

}  // namespace

// True, where a guard cannot be lowered, or needs rounds that depend on the probe.
Node Lowering::onProbe(const Term& guard) {
  const std::size_t outer = bindings_.size();
  const auto before = std::tuple(helper_, depth_, partsHeld_, needs_, path_);
  try {
    const Node truth = lower(guard).node;
    if ((c_[needs_].support & onBound) == 0) return truth;
  } catch (const Unsupported&) {
    bindings_.resize(outer);
  }
  std::tie(helper_, depth_, partsHeld_, needs_, path_) = before;
  return Node::yes;
}

std::optional<Symbolic> Lowering::candidatesFor(const Term& binder) {
  const VariablePtr& variable = binder.variable;
  std::vector<TermPtr> guards = guardsOf(binder);
  std::erase_if(guards, [&](const TermPtr& guard) {
    const auto isInner = [&](const TermPtr& x) {
      return x->variable != variable &&
             std::ranges::count(freeIn(binder), x->variable, &Term::variable) == 0;
    };
    return !mentions(*guard, variable.get()) || std::ranges::any_of(freeIn(*guard), isInner);
  });
  for (const TermPtr& guard : guards) {
    if (guard->op == Op::member && isMention(*guard->args[0], variable) &&
        guard->args[1]->type.kind != Kind::set && !mentions(*guard->args[1], variable.get()))
      return lower(*guard->args[1]);
  }
  if (!hasFixedShape(variable->type)) return std::nullopt;

  std::vector<Node> leaves;
  bind(*variable, arbitrary(variable->type, [&](bool boolean, Interval range) {
    return leaves.emplace_back(c_.leaf(Gate::bound, --fresh_, boolean, range, onBound));
  }));
  Node allowed = Node::yes;
  for (const TermPtr& guard : guards) {
    if (!anySubterm(*guard, [](const Term& part) { return part.op == Op::recurse; }))
      allowed = c_.both(allowed, onProbe(*guard));
  }
  bindings_.pop_back();
  if ((c_[allowed].support & onUnknown) != 0) return unknown({Kind::list});

  Symbolic all;
  for (const Way& way : LimitFinder(c_, std::ranges::min(leaves)).when(allowed, true)) {
    std::vector<std::vector<Node>> choices{{}};
    for (const Node leaf : leaves) {
      const auto window =
          c_.constant(leaf) ? std::pair(leaf, c_.number(0)) : narrowest(c_, leaf, way);
      if (!window) return std::nullopt;
      if (demand(window->second, options_.splittable)) return unknown({Kind::list});
      const Wide width = c_.range(window->second).high;
      if ((width + 1) * std::ssize(choices) + std::ssize(all.parts) > maxUnrolled)
        return std::nullopt;
      for (const std::vector<Node>& earlier : std::exchange(choices, {})) {
        for (Int offset = 0; offset <= width; ++offset) {
          choices.emplace_back(earlier).push_back(c_[leaf].boolean ? Circuit::truth(offset == 1)
                                                                   : c_.add(window->first, offset));
        }
      }
    }
    for (const std::vector<Node>& choice : choices) {
      std::size_t next = 0;
      Node isOfType = Node::yes;
      const Symbolic value = arbitrary(variable->type, [&](bool boolean, Interval range) {
        Node number = choice[next++];
        if (boolean || range.low != 0) return number;
        isOfType = c_.both(isOfType, c_.lessEqual(c_.number(0), number));
        number = c_.max(number, c_.number(0));
        if (range.isFinite())
          isOfType =
              c_.both(isOfType, c_.lessEqual(number, c_.number(static_cast<Int>(range.high))));
        return number;
      });
      if (isOfType != Node::no) all.parts.push_back(entryOf(value, isOfType));
    }
  }
  return all;
}

}  // namespace advocate::circuit
