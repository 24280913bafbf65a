#include "checker/circuit/symbolic.hpp"

#include <map>

namespace advocate::circuit {
namespace {

Symbolic constantSet(Circuit& circuit, const std::shared_ptr<const Squares>& squares) {
  return setOf([&circuit, squares](Node x, Node y) {
    Node inBase = Circuit::truth(squares->base == Squares::Base::all);
    if (squares->base == Squares::Base::left) inBase = circuit.less(x, circuit.number(0));
    Node added = Node::no;
    Node removed = Node::no;
    for (const Point v : squares->exceptions) {
      Node& found = squares->inBase(v) ? removed : added;
      found = circuit.either(found, circuit.both(circuit.equal(x, circuit.number(v.x)),
                                                 circuit.equal(y, circuit.number(v.y))));
    }
    return circuit.either(added, circuit.both(inBase, circuit.negation(removed)));
  });
}

// The content of `none`.
Symbolic filler(Circuit& circuit, const Type& type) {
  if (type.kind == Kind::pair) {
    return tuple({filler(circuit, type.parts[0]), filler(circuit, type.parts[1])});
  }
  return constantOf(circuit, {}, type);
}

}  // namespace

bool operator<(const Symbolic& a, const Symbolic& b) {
  if (a.node != b.node) return a.node < b.node;
  if (a.set != b.set) return a.set < b.set;
  if (a.lengthUnknown != b.lengthUnknown) return b.lengthUnknown;
  if (a.parts.size() != b.parts.size()) return a.parts.size() < b.parts.size();
  const auto [left, right] = std::ranges::mismatch(a.parts, b.parts);
  return left != a.parts.end() && *left < *right;
}

Symbolic setOf(std::function<Node(Node, Node)> contains, std::optional<Int> tag, int depth) {
  return {
      Node::no, {}, std::make_shared<SymbolicSet>(SymbolicSet{std::move(contains), tag, depth})};
}

bool isFlat(const Type& type) {
  if (type.kind == Kind::pair || type.kind == Kind::option) {
    return std::ranges::all_of(type.parts, isFlat);
  }
  return isScalar(type);
}

Symbolic arbitrary(const Type& type, const MakeVariable& make) {
  Symbolic value;
  switch (type.kind) {
    case Kind::function:
    case Kind::finset:
    case Kind::data: throw std::logic_error("this type is outside the fragment");
    case Kind::prop:
    case Kind::boolean: return scalar(make(true, Interval::either()));
    case Kind::opaque:
      if (isPlayer(type)) return value;
      [[fallthrough]];
    case Kind::nat: return scalar(make(false, Interval::atLeast(0)));
    case Kind::integer: return scalar(make(false, {}));
    case Kind::set: return setOf([make](Node, Node) { return make(true, Interval::either()); });
    case Kind::option: value.node = make(true, Interval::either()); [[fallthrough]];
    case Kind::pair:
      if (!isFlat(type)) break;
      for (const Type& part : type.parts) value.parts.push_back(arbitrary(part, make));
      return value;
    case Kind::list: break;
  }
  return {make(false, Interval::atLeast(0)), {}, {}, true};
}

Symbolic constantOf(Circuit& circuit, const Value& value, const Type& type) {
  Symbolic result;
  switch (type.kind) {
    case Kind::function:
    case Kind::finset:
    case Kind::data: throw std::logic_error("this type is outside the fragment");
    case Kind::prop:
    case Kind::boolean: return scalar(Circuit::truth(value.number != 0));
    case Kind::nat:
    case Kind::integer: return scalar(circuit.number(value.number));
    case Kind::opaque: return isPlayer(type) ? result : scalar(circuit.number(value.number));
    case Kind::set: return constantSet(circuit, value.squares);
    case Kind::option:
      if (value.parts.empty()) return tuple({filler(circuit, type.parts[0])});
      result.node = Node::yes;
      [[fallthrough]];
    case Kind::pair:
    case Kind::list:
      for (std::size_t i = 0; i < value.parts.size(); ++i) {
        result.parts.push_back(constantOf(circuit, value.parts[i], typeOfPart(type, i)));
      }
  }
  return result;
}

Value readValue(const Symbolic& symbolic, const Type& type, const std::function<Int(Node)>& read) {
  if (isScalar(type)) return numberValue(read(symbolic.node));
  Value value;
  if (type.kind == Kind::option && read(symbolic.node) == 0) return value;
  for (std::size_t i = 0; i < symbolic.parts.size(); ++i) {
    value.parts.push_back(readValue(symbolic.parts[i], typeOfPart(type, i), read));
  }
  return value;
}

Node equalValues(Circuit& circuit, const Symbolic& a, const Symbolic& b, const Type& type) {
  if (a.parts.size() != b.parts.size()) return Node::no;
  Node same = Node::yes;
  for (std::size_t i = 0; i < a.parts.size(); ++i) {
    same = circuit.both(same, equalValues(circuit, a.parts[i], b.parts[i], typeOfPart(type, i)));
  }
  if (type.kind == Kind::option) same = circuit.implies(a.node, same);
  return circuit.both(circuit.equal(a.node, b.node), same);
}

Node fitsFlat(Circuit& circuit, const Pattern& pattern, const Symbolic& subject,
              const std::function<Node(std::size_t i, const Symbolic&)>& part) {
  using Shape = Pattern::Shape;
  const Node node = subject.node;
  switch (pattern.shape) {
    case Shape::any: return Node::yes;
    case Shape::literal:
      return circuit.equal(node, circuit[node].boolean ? Circuit::truth(pattern.value != 0)
                                                       : circuit.number(pattern.value));
    case Shape::successor:
      return circuit.both(
          circuit.lessEqual(circuit.number(pattern.value), node),
          part(0, scalar(circuit.max(circuit.add(node, -pattern.value), circuit.number(0)))));
    case Shape::pair: return circuit.both(part(0, subject.parts[0]), part(1, subject.parts[1]));
    case Shape::some: return circuit.both(node, part(0, subject.parts[0]));
    case Shape::none: return circuit.negation(node);
    case Shape::nil:
    case Shape::cons:
    case Shape::constructor: break;
  }
  throw std::logic_error("this pattern is not flat");
}

std::optional<Symbolic> choose(Circuit& circuit, Node condition, const Symbolic& a,
                               const Symbolic& b) {
  if (condition == Node::yes || a == b) return a;
  if (condition == Node::no) return b;
  if (a.set) {
    // Both sides may choose among the same sets again, so each answer is kept.
    auto contains = [&circuit, condition, a, b, known = std::map<std::pair<Node, Node>, Node>()](
                        Node x, Node y) mutable {
      if (const auto earlier = known.find({x, y}); earlier != known.end()) return earlier->second;
      const Node inFirst = a.set->contains(x, y);
      return known[{x, y}] = circuit.ifThenElse(condition, inFirst, b.set->contains(x, y));
    };
    return setOf(std::move(contains), {}, 1 + std::max(a.set->depth, b.set->depth));
  }
  if (a.lengthUnknown || b.lengthUnknown || a.parts.size() != b.parts.size()) return std::nullopt;
  Symbolic chosen = scalar(circuit.ifThenElse(condition, a.node, b.node));
  for (std::size_t i = 0; i < a.parts.size(); ++i) {
    std::optional<Symbolic> part = choose(circuit, condition, a.parts[i], b.parts[i]);
    if (!part) return std::nullopt;
    chosen.parts.push_back(std::move(*part));
  }
  return chosen;
}

}  // namespace advocate::circuit
