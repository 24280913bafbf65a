#include "checker/circuit/lowering.hpp"

namespace advocate::claims {

Symbolic Lowering::lowerData(const Term& term, Args args) {
  if (term.op < Op::add) return scalar(lowerRelation(term, args));
  if (term.op < Op::pair) return scalar(lowerArithmetic(term, args));
  switch (term.op) {
    case Op::first: return args[0].parts[0];
    case Op::second: return args[0].parts[1];
    case Op::some: return {Node::yes, std::move(args), {}, false};
    case Op::none: return constantOf(c_, {}, term.type);
    case Op::cons: args[1].parts.insert(args[1].parts.begin(), args[0]); return args[1];
    case Op::append:
      args[0].parts.insert(args[0].parts.end(), args[1].parts.begin(), args[1].parts.end());
      return args[0];
    case Op::length: return scalar(c_.number(std::ssize(args[0].parts)));
    case Op::dropLast:
      if (!args[0].parts.empty()) args[0].parts.pop_back();
      return args[0];
    case Op::take: {
      const std::optional<Int> count =
          require(c_.min(args[0].node, c_.number(std::ssize(args[1].parts))), term,
                  "the length of this list");
      if (!count) return unknown(term.type);
      args[1].parts.resize(static_cast<std::size_t>(*count));
      return args[1];
    }
    default: return tuple(std::move(args));
  }
}

Node Lowering::lowerRelation(const Term& term, const Args& args) {
  const Node a = args.front().node;
  const Node b = args.back().node;
  const auto atEverySquare = [&](Node (Circuit::*relation)(Node, Node)) {
    return forAll(pointType(), term, [&](const Symbolic& v) {
      return (c_.*relation)(isMember(v, args[0], {Kind::set}), isMember(v, args[1], {Kind::set}));
    });
  };
  const auto equal = [&] {
    return args[0].set ? atEverySquare(&Circuit::equal)
                       : equalValues(c_, args[0], args[1], term.args[0]->type);
  };
  switch (term.op) {
    case Op::implies: return c_.implies(a, b);
    case Op::conjunction: return c_.both(a, b);
    case Op::disjunction: return c_.either(a, b);
    case Op::negation: return c_.negation(a);
    case Op::iff:
    case Op::equal: return equal();
    case Op::notEqual: return c_.negation(equal());
    case Op::less: return c_.less(a, b);
    case Op::lessEqual: return c_.lessEqual(a, b);
    case Op::greater: return c_.less(b, a);
    case Op::greaterEqual: return c_.lessEqual(b, a);
    case Op::member: return isMember(args[0], args[1], term.args[1]->type);
    case Op::notMember: return c_.negation(isMember(args[0], args[1], term.args[1]->type));
    case Op::subset: return atEverySquare(&Circuit::implies);
    default: return a;
  }
}

Node Lowering::lowerArithmetic(const Term& term, const Args& args) {
  const Node a = args.front().node;
  const Node b = args.back().node;
  const Node zero = c_.number(0);
  switch (term.op) {
    case Op::add: return c_.add(a, b);
    case Op::subtract:
      return term.type.kind == Kind::nat ? c_.max(c_.subtract(a, b), zero) : c_.subtract(a, b);
    case Op::multiply: return c_.multiply(a, b);
    case Op::divide: return c_.divide(a, b);
    case Op::modulo: return c_.modulo(a, b);
    case Op::negate: return c_.subtract(zero, a);
    case Op::min: return c_.min(a, b);
    case Op::max: return c_.max(a, b);
    case Op::abs:
    case Op::natAbs: return c_.max(c_.max(a, zero), c_.subtract(zero, a));
    case Op::toNat: return c_.max(a, zero);
    default: return a;
  }
}

Node Lowering::isMember(const Symbolic& element, const Symbolic& collection, const Type& type) {
  if (collection.set) return collection.set->contains(element.parts[0].node, element.parts[1].node);
  if (type.parts[0] == burnType() && element.node == Node::yes) {
    return isAmongBurns(element.parts[0], collection.parts);
  }
  Node found = Node::no;
  for (const Symbolic& entry : collection.parts) {
    found = c_.either(found, equalValues(c_, element, entry, type.parts[0]));
  }
  return found;
}

}  // namespace advocate::claims
