// Functions, sets, finsets and lists, which are known by what they hold.
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "smt/prover/abstraction.hpp"

namespace advocate::smt {
namespace {

using Role = Application::Role;

const Type prop{Kind::prop};

}  // namespace

Symbolic Abstraction::known(std::string_view name, Args args, const Type& type, Body at,
                            std::optional<Op> listOperation) {
  Application made{symbols.named(name, type), std::move(args), type, Role::known, std::move(at)};
  made.listOperation = listOperation;
  return unknowns.apply(std::move(made));
}

Symbolic Abstraction::unknown(std::string_view name, Args args, const Type& type) {
  return unknowns.apply({symbols.named(std::string(name)), std::move(args), type});
}

Symbolic Abstraction::at(const Symbolic& whole, const Type& type, const Symbolic& argument) {
  const Int symbol = symbols.named("at", type);
  const std::tuple key(symbol, whole.node, argument);
  const Cell code = circuit[whole.node];
  if (const auto earlier = results_.find(key); earlier != results_.end()) return earlier->second;
  const auto deeper = descend();
  const Application* made = unknowns.behind(whole.node);
  Symbolic result;
  if (code.gate == Gate::ifThenElse) {
    const Symbolic first = at(scalar(code.args[1]), type, argument);
    result = choose(circuit, code.args[0], first, at(scalar(code.args[2]), type, argument)).value();
  } else if (made != nullptr && made->role == Role::known) {
    result = made->at(argument);
  } else {
    const Type& gives = type.kind == Kind::function ? type.parts[1] : prop;
    result = unknowns.apply(
        {symbol, {whole, argument}, gives, gives == prop ? Role::lookup : Role::other});
  }
  results_.emplace(key, result);
  return result;
}

// A quantifier over a few Booleans is unrolled. Any other is an unknown, left to `ground`.
Node Abstraction::forAll(Int symbol, Args args, const VariablePtr& variable, const Body& body) {
  constexpr std::size_t mostFlags = 4;
  const Symbolic form = unknowns.none({Kind::option, {variable->type}}).parts[0];
  std::vector<Node> leaves = leavesOf(form);
  if (leaves.size() > mostFlags || std::ranges::count(leaves, Node::no) != std::ssize(leaves))
    return unknowns.apply({symbol, std::move(args), prop, Role::quantifier, body, variable}).node;
  Node all = Node::yes;
  for (unsigned bits = 0; bits < 1U << leaves.size(); ++bits) {
    for (std::size_t i = 0; i < leaves.size(); ++i)
      leaves[i] = Circuit::truth((bits >> i & 1U) != 0);
    all = circuit.both(all, body(withLeaves(form, leaves)).node);
  }
  return all;
}

Node Abstraction::forAll(std::string_view name, const Type& of, Args args, const Type& type,
                         const Body& body) {
  return forAll(symbols.named(name, of), std::move(args),
                std::make_shared<const Variable>(Variable{"v", type}), body);
}

Node Abstraction::agree(const Symbolic& a, const Symbolic& b, const Type& type) {
  return forAll("agree", type, {a, b}, type.parts[0], [=, this](const Symbolic& v) {
    const Type& result = type.kind == Kind::function ? type.parts[1] : prop;
    const Symbolic first = at(a, type, v);
    const Symbolic second = at(b, type, v);
    return scalar(isFunction(result) ? agree(first, second, result) : equal(first, second, result));
  });
}

Node Abstraction::isSubset(const Symbolic& part, const Symbolic& whole, const Type& type) {
  return forAll("subset", type, {part, whole}, type.parts[0], [=, this](const Symbolic& v) {
    return scalar(circuit.implies(has(part, type, v), has(whole, type, v)));
  });
}

Node Abstraction::equal(const Symbolic& a, const Symbolic& b, const Type& type) {
  if (a == b) return Node::yes;
  if (isScalar(type)) return circuit.equal(a.node, b.node);
  // Two functions that Lean calls equal may differ here, where Lean's types allow no argument.
  if (type.kind == Kind::opaque || type.kind == Kind::data || isFunction(type))
    throw Unsupported({}, "the prover cannot compare these");
  if (!isCoded(type)) {
    Node same = Node::yes;
    for (std::size_t i = 0; i < type.parts.size(); ++i)
      same = circuit.both(same, equal(a.parts[i], b.parts[i], type.parts[i]));
    if (type.kind == Kind::pair) return same;
    return circuit.both(circuit.equal(a.node, b.node), circuit.implies(a.node, same));
  }
  if (const auto first = entriesOf(a), second = entriesOf(b); first && second) {
    Node same = Circuit::truth(first->size() == second->size());
    for (std::size_t i = 0; i < first->size() && same != Node::no; ++i)
      same = circuit.both(same, equal((*first)[i], (*second)[i], type.parts[0]));
    return same;
  }
  const Node everywhere = agree(a, b, type);
  if (type.kind != Kind::list) return everywhere;
  // Lists with the same members and length may still differ, unless they have one code.
  const Node same =
      circuit.either(circuit.equal(a.node, b.node),
                     unknowns.apply({symbols.named("same", type), {a, b}, prop}).node);
  return circuit.both(circuit.both(same, everywhere),
                      circuit.equal(lengthOf(a, type), lengthOf(b, type)));
}

// All the `f a` for `a` in `whole`; or, if it `joins`, all that those collections or options hold.
Symbolic Abstraction::mapped(const Term& term, const Type& source, const Symbolic& whole,
                             const Symbolic& f, const Type& made, bool joins) {
  const Type function = functionType(source.parts[0], made);
  const Type signature{Kind::pair, {source, {Kind::pair, {function, term.type}}}};
  const std::string name = joins ? "joined" : "mapped";
  const Body contains = [=, this, element = term.type.parts[0]](const Symbolic& b) {
    const Body isNoSource = [=, this](const Symbolic& a) {
      const Symbolic image = at(f, function, a);
      const Node gives = !joins                      ? equal(image, b, element)
                         : made.kind == Kind::option ? equal(image, {Node::yes, {b}}, made)
                                                     : has(image, made, b);
      return scalar(circuit.negation(circuit.both(has(whole, source, a), gives)));
    };
    return scalar(circuit.negation(
        forAll("none " + name, signature, {whole, f, b}, source.parts[0], isNoSource)));
  };
  return unknowns.apply(
      {symbols.named(name, signature), {whole, f}, term.type, Role::known, contains});
}

Symbolic Abstraction::finset(const Term& term, const Args& args) {
  const Type first = term.args[0]->type;
  if (is(term, General::image) || is(term, General::biUnion))
    return mapped(term, first, args[0], args[1], term.args[1]->type, is(term, General::biUnion));
  const General operation = term.general;
  return known(nameOf(operation), args, term.type, [=, this](const Symbolic& v) {
    if (operation == General::collect) return unknowns.behind(args[0].node)->at(v);
    if (operation == General::toFinset) return at(args[0], first, v);
    if (operation == General::unite)
      return scalar(circuit.either(has(args[0], first, v), has(args[1], first, v)));
    return scalar(isSubset(v, args[0], first));
  });
}

// The recursions on lists whose members can be told without an induction.
std::optional<Symbolic> Abstraction::listFunction(const Term& term, const Helper& helper,
                                                  const Args& args) {
  if (args.size() != 2 || term.type.kind != Kind::list) return std::nullopt;
  const Type function = term.args[0]->type;
  const Type source = term.args[1]->type;
  if (!isFunction(function) || source.kind != Kind::list) return std::nullopt;
  if (helper.name == "List.map" || helper.name == "List.filterMap")
    return mapped(term, source, args[1], args[0], resultOf(function), helper.name != "List.map");
  if (helper.name != "List.filter") return std::nullopt;
  return known("filtered", args, source, [=, this](const Symbolic& v) {
    return scalar(circuit.both(has(args[1], source, v), at(args[0], function, v).node));
  });
}

Symbolic Abstraction::listOf(const Args& entries, const Type& type) {
  const Body contains = [=, this](const Symbolic& v) {
    Node found = Node::no;
    for (const Symbolic& entry : entries)
      found = circuit.either(found, equal(v, entry, type.parts[0]));
    return scalar(found);
  };
  return known("list of " + std::to_string(entries.size()), entries, type, contains, Op::list);
}

std::optional<Args> Abstraction::entriesOf(const Symbolic& list) const {
  const Application* made = unknowns.behind(list.node);
  return made != nullptr && made->listOperation == Op::list ? std::optional(made->args)
                                                            : std::nullopt;
}

Symbolic Abstraction::listOperation(const Term& term, const Args& args) {
  const Type type = term.type;
  if (term.op == Op::list) return listOf(args, type);
  std::optional<Args> last = entriesOf(args.back());
  if (term.op == Op::dropLast || term.op == Op::take) {
    const std::optional<Int> count =
        term.op == Op::take ? circuit.constant(args[0].node)
                            : std::optional(last ? std::max<Int>(std::ssize(*last) - 1, 0) : 0);
    if (!last || !count)
      return unknowns.apply(
          {symbols.named(term.op == Op::take ? "take" : "dropLast", type), args, type});
    last->resize(std::min(last->size(), static_cast<std::size_t>(*count)));
    return listOf(*last, type);
  }
  const Symbolic front = term.op == Op::cons ? listOf({args[0]}, type) : args[0];
  if (std::optional<Args> first = entriesOf(front); first && last) {
    first->insert(first->end(), last->begin(), last->end());
    return listOf(*first, type);
  }
  const Body contains = [=, this, back = args[1]](const Symbolic& v) {
    return scalar(circuit.either(has(front, type, v), has(back, type, v)));
  };
  return known("append", {front, args[1]}, type, contains, Op::append);
}

Node Abstraction::lengthOf(const Symbolic& list, const Type& type) {
  const auto deeper = descend();
  const Application* made = unknowns.behind(list.node);
  if (made != nullptr && made->listOperation == Op::list)
    return circuit.number(std::ssize(made->args));
  if (made != nullptr && made->listOperation == Op::append)
    return circuit.add(lengthOf(made->args[0], type), lengthOf(made->args[1], type));
  return unknowns.apply({symbols.named("length", type), {list}, {Kind::nat}}).node;
}

std::pair<Symbolic, Symbolic> Abstraction::headAndTail(const Symbolic& list, const Type& type) {
  if (const std::optional<Args> entries = entriesOf(list); entries && !entries->empty())
    return {entries->front(), listOf({entries->begin() + 1, entries->end()}, type)};
  const Application* made = unknowns.behind(list.node);
  if (made != nullptr && made->listOperation == Op::append) {
    if (const std::optional<Args> front = entriesOf(made->args[0]); front && front->size() == 1)
      return {front->front(), made->args[1]};
  }
  Symbolic head = unknowns.apply({symbols.named("head", type), {list}, type.parts[0]});
  return {std::move(head), unknowns.apply({symbols.named("tail", type), {list}, type})};
}

std::optional<Symbolic> Abstraction::lowered(const Builtin& builtin, const Term& term, Args args) {
  for (std::size_t i = 0; i < args.size(); ++i) {
    const Type& type = builtin.parameters[i];
    if (type.kind == Kind::set) {
      args[i] = circuit::setOf(
          [this, set = args[i], type](Node x, Node y) { return has(set, type, pairOf(x, y)); });
    } else if (type.kind == Kind::list) {
      const std::optional<Args> entries = entriesOf(args[i]);
      if (!entries) return std::nullopt;
      args[i] = tuple(*entries);
    }
  }
  return builtin.lower({lowering_, term, args});
}

}  // namespace advocate::smt
