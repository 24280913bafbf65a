#include "checker/circuit/symbolic.hpp"

#include <set>

#include "checker/circuit/sequences.hpp"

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

const std::vector<Type>& fieldsAt(const Type& data, std::size_t constructor) {
  return data.declared->constructors[constructor].data;
}

// Fields are 0, so this is a value only of a type with a fixed shape, or of a function to one.
Value firstValueOf(const Type& type) {
  Value value;
  if (type.kind == Kind::function) value.parts.push_back(firstValueOf(type.parts[1]));
  if (type.kind != Kind::pair && type.kind != Kind::data) return value;
  for (const Type& part : type.kind == Kind::pair ? type.parts : fieldsAt(type, 0))
    value.parts.push_back(firstValueOf(part));
  return value;
}

void enterCall(Value& table, const Type& type, std::span<const Symbolic> call,
               const std::function<Int(Node)>& read) {
  const Value key = readValue(call[0], type.parts[0], read);
  auto entry = std::find_if(table.parts.begin() + 1, table.parts.end(),
                            [&](const Value& pair) { return pair.parts[0] == key; });
  if (entry == table.parts.end()) entry = table.parts.insert(entry, pairValue(key, table.parts[0]));
  if (call.size() > 2) return enterCall(entry->parts[1], type.parts[1], call.subspan(1), read);
  entry->parts[1] = readValue(call[1], type.parts[1], read);
}

// Of two nodes that are to be equal. A constant leaves the equations of the parts unconditional.
Node plainer(const Circuit& c, Node a, Node b) { return c.constant(b) ? b : a; }

Node equalLists(Circuit& c, const Symbolic& one, const Symbolic& other, const Type& entry) {
  const Symbolic a = packed(c, one);
  const Symbolic b = packed(c, other);
  const std::size_t common = std::min(a.parts.size(), b.parts.size());
  const Symbolic& longer = a.parts.size() > common ? a : b;
  Node same = longer.parts.size() > common ? c.negation(longer.parts[common].there) : Node::yes;
  for (std::size_t i = 0; i < common && same != Node::no; ++i) {
    const Node alike = c.implies(plainer(c, a.parts[i].there, b.parts[i].there),
                                 equalValues(c, a.parts[i], b.parts[i], entry));
    same = c.both(same, c.both(c.equal(a.parts[i].there, b.parts[i].there), alike));
  }
  return same;
}

Node equalParts(Circuit& c, const Symbolic& a, const Symbolic& b, const Type& type) {
  if (type.kind == Kind::list) return equalLists(c, a, b, type.parts[0]);
  Node same = Node::yes;
  const auto require = [&](Node when, Node what) { same = c.both(same, c.implies(when, what)); };
  if (type.kind == Kind::finset) {
    for (const Symbolic& entry : a.parts) require(entry.there, isAmong(c, entry, b, type.parts[0]));
    for (const Symbolic& entry : b.parts) require(entry.there, isAmong(c, entry, a, type.parts[0]));
    return same;
  }
  for (std::size_t i = 0; i < a.parts.size() && same != Node::no; ++i) {
    const Symbolic& left = a.parts[i];
    const Symbolic& right = b.parts[i];
    if (type.kind != Kind::data) {
      require(type.kind == Kind::option ? plainer(c, a.node, b.node) : Node::yes,
              equalValues(c, left, right, typeOfPart(type, i)));
      continue;
    }
    for (std::size_t k = 0; k < std::min(left.parts.size(), right.parts.size()); ++k) {
      require(c.equal(plainer(c, a.node, b.node), c.number(static_cast<Int>(i))),
              equalValues(c, left.parts[k], right.parts[k], fieldsAt(type, i)[k]));
    }
  }
  return same;
}

}  // namespace

bool operator<(const Symbolic& a, const Symbolic& b) {
  if (a.node != b.node) return a.node < b.node;
  if (a.there != b.there) return a.there < b.there;
  if (a.function != b.function) return a.function < b.function;
  if (a.lengthUnknown != b.lengthUnknown) return b.lengthUnknown;
  if (a.parts.size() != b.parts.size()) return a.parts.size() < b.parts.size();
  const auto [left, right] = std::ranges::mismatch(a.parts, b.parts);
  return left != a.parts.end() && *left < *right;
}

Symbolic functionOf(std::function<Symbolic(const Symbolic&)> apply, std::optional<Int> tag,
                    int depth, bool hasOpponent) {
  return {Node::no,
          {},
          std::make_shared<SymbolicFunction>(
              SymbolicFunction{std::move(apply), tag, depth, hasOpponent})};
}

Symbolic setOf(std::function<Node(Node, Node)> contains, std::optional<Int> tag) {
  const auto apply = [contains = std::move(contains)](const Symbolic& v) {
    return scalar(contains(v.parts[0].node, v.parts[1].node));
  };
  return functionOf(apply, tag);
}

bool isFlat(const Type& type) {
  if (type.kind == Kind::pair || type.kind == Kind::option) {
    return std::ranges::all_of(type.parts, isFlat);
  }
  return isScalar(type);
}

bool hasFixedShape(const Type& type) {
  if (type.kind == Kind::pair || type.kind == Kind::option)
    return std::ranges::all_of(type.parts, hasFixedShape);
  if (type.kind != Kind::data) return isScalar(type);
  const std::vector<language::Constructor>& all = type.declared->constructors;
  return !all.empty() && std::ranges::all_of(all, [](const language::Constructor& made) {
    return !made.isRecursive && std::ranges::all_of(made.data, hasFixedShape);
  });
}

Symbolic arbitrary(const Type& type, const MakeVariable& make) {
  if (isTruth(type)) return scalar(make(true, Interval::either()));
  if (type.kind == Kind::integer) return scalar(make(false, {}));
  if (isPlayer(type)) return {};
  if (type.kind == Kind::set)
    return setOf([make](Node, Node) { return make(true, Interval::either()); });
  if (type.kind == Kind::nat || !hasFixedShape(type))
    return {make(false, Interval::atLeast(0)),
            {},
            {},
            type.kind != Kind::nat && type.kind != Kind::opaque};
  const auto tupleOf = [&](const std::vector<Type>& types) {
    Symbolic made;
    for (const Type& part : types) made.parts.push_back(arbitrary(part, make));
    return made;
  };
  if (type.kind == Kind::pair) return tupleOf(type.parts);
  if (type.kind == Kind::option) return {make(true, Interval::either()), tupleOf(type.parts).parts};
  Symbolic value = scalar(make(false, {0, std::ssize(type.declared->constructors) - 1}));
  for (const language::Constructor& made : type.declared->constructors)
    value.parts.push_back(tupleOf(made.data));
  return value;
}

Symbolic filler(Circuit& circuit, const Type& type) {
  if (type.kind == Kind::pair)
    return tuple({filler(circuit, type.parts[0]), filler(circuit, type.parts[1])});
  if (isFunction(type))
    return functionOf(
        [&circuit, type](const Symbolic&) { return filler(circuit, resultOf(type)); });
  if (type.kind != Kind::data)
    return type.kind == Kind::finset ? Symbolic() : constantOf(circuit, {}, type);
  return {circuit.number(0),
          std::vector(type.declared->constructors.size(), entryOf({}, Node::no))};
}

Symbolic constantOf(Circuit& circuit, const Value& value, const Type& type) {
  if (isBig(value)) throw Overflow();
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
  if (type.kind == Kind::function) {
    Value table = firstValueOf(type);
    for (const Symbolic& call : symbolic.parts) enterCall(table, type, call.parts, read);
    std::sort(table.parts.begin() + 1, table.parts.end());
    return table;
  }
  Value value = numberValue(type.kind == Kind::data ? read(symbolic.node) : 0);
  if (type.kind == Kind::option && read(symbolic.node) == 0) return value;
  const Symbolic& whole = type.kind == Kind::data
                              ? symbolic.parts.at(static_cast<std::size_t>(value.number))
                              : symbolic;
  for (const Symbolic& part : whole.parts) {
    if (part.there == Node::yes || read(part.there) != 0)
      value.parts.push_back(
          readValue(part, typeOfField(type, value.number, value.parts.size()), read));
  }
  if (type.kind != Kind::finset) return value;
  const std::set<Value> elements(value.parts.begin(), value.parts.end());
  return {0, {elements.begin(), elements.end()}};
}

Node equalValues(Circuit& circuit, const Symbolic& a, const Symbolic& b, const Type& type) {
  if (a.function) throw Unsupported({}, "the circuits cannot compare functions");
  const Node same = equalParts(circuit, a, b, type);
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
                               const Symbolic& b, const Chooser& ofFunctions) {
  if (condition == Node::yes || a == b) return a;
  if (condition == Node::no) return b;
  const Node there = circuit.ifThenElse(condition, a.there, b.there);
  const Symbolic absent = entryOf({}, Node::no);
  if (a == absent || b == absent) return entryOf(a == absent ? b : a, there);
  if (a.lengthUnknown || b.lengthUnknown) return std::nullopt;
  if (a.function) return entryOf(ofFunctions(condition, entryOf(a), entryOf(b)), there);
  Symbolic chosen = entryOf(scalar(circuit.ifThenElse(condition, a.node, b.node)), there);
  // A shorter list is filled up with entries that are not there: in front if the two end alike, as
  // the results of a filter do.
  const std::size_t size = std::max(a.parts.size(), b.parts.size());
  const bool endAlike = !a.parts.empty() && !b.parts.empty() && a.parts.back() == b.parts.back();
  const auto partOf = [&](const Symbolic& whole, std::size_t i) -> const Symbolic& {
    const std::size_t start = endAlike ? size - whole.parts.size() : 0;
    return start <= i && i - start < whole.parts.size() ? whole.parts[i - start] : absent;
  };
  for (std::size_t i = 0; i < size; ++i) {
    std::optional<Symbolic> part =
        choose(circuit, condition, partOf(a, i), partOf(b, i), ofFunctions);
    if (!part) return std::nullopt;
    chosen.parts.push_back(std::move(*part));
  }
  return chosen;
}

}  // namespace advocate::circuit
