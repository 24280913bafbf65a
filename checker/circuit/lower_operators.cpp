// What each operation is as gates.
#include <ranges>
#include <utility>

#include "checker/circuit/lowering.hpp"
#include "checker/circuit/sequences.hpp"

namespace advocate::circuit {

Symbolic Lowering::operate(const Term& term, Args args) {
  const Node a = args.empty() ? Node::no : args.front().node;
  const Node b = args.empty() ? Node::no : args.back().node;
  const Node zero = c_.number(0);
  const auto atEveryElement = [&](Node (Circuit::*relation)(Node, Node)) {
    return forAll(term.args[0]->type.parts[0], term, [&](const Symbolic& v) {
      return (c_.*relation)(hasElement(args[0], v), hasElement(args[1], v));
    });
  };
  const auto equal = [&] {
    return args[0].function ? atEveryElement(&Circuit::equal)
                            : equalValues(c_, args[0], args[1], term.args[0]->type);
  };
  switch (term.op) {
    case Op::literal: return constantOf(c_, numberValue(term.value), term.type);
    case Op::ifThenElse: return merge(a, args[1], args[2], term);
    case Op::implies: return scalar(c_.implies(a, b));
    case Op::conjunction: return scalar(c_.both(a, b));
    case Op::disjunction: return scalar(c_.either(a, b));
    case Op::negation: return scalar(c_.negation(a));
    case Op::iff:
    case Op::equal: return scalar(equal());
    case Op::notEqual: return scalar(c_.negation(equal()));
    case Op::less: return scalar(c_.less(a, b));
    case Op::lessEqual: return scalar(c_.lessEqual(a, b));
    case Op::greater: return scalar(c_.less(b, a));
    case Op::greaterEqual: return scalar(c_.lessEqual(b, a));
    case Op::member: return scalar(isMember(args[0], args[1], term.args[0]->type));
    case Op::notMember: return scalar(c_.negation(isMember(args[0], args[1], term.args[0]->type)));
    case Op::subset: return scalar(atEveryElement(&Circuit::implies));
    case Op::isTrue:
    case Op::decide:
    case Op::cast: return args[0];
    case Op::add: return scalar(c_.add(a, b));
    case Op::subtract:
      return scalar(term.type.kind == Kind::nat ? c_.max(c_.subtract(a, b), zero)
                                                : c_.subtract(a, b));
    case Op::multiply: return scalar(c_.multiply(a, b));
    case Op::divide: return scalar(c_.divide(a, b));
    case Op::modulo: return scalar(c_.modulo(a, b));
    case Op::negate: return scalar(c_.subtract(zero, a));
    case Op::min: return scalar(c_.min(a, b));
    case Op::max: return scalar(c_.max(a, b));
    case Op::abs:
    case Op::natAbs: return scalar(c_.max(c_.max(a, zero), c_.subtract(zero, a)));
    case Op::toNat: return scalar(c_.max(a, zero));
    case Op::pair:
    case Op::list: return tuple(std::move(args));
    case Op::first: return args[0].parts[0];
    case Op::second: return args[0].parts[1];
    case Op::some: return {Node::yes, std::move(args)};
    case Op::none: return constantOf(c_, {}, term.type);
    case Op::cons: args[1].parts.insert(args[1].parts.begin(), args[0]); return args[1];
    case Op::append:
      args[0].parts.insert(args[0].parts.end(), args[1].parts.begin(), args[1].parts.end());
      return args[0];
    case Op::length: return scalar(countOf(c_, args[0]));
    case Op::dropLast: {
      Node isFollowed = Node::no;
      for (Symbolic& entry : std::views::reverse(args[0].parts))
        entry.there =
            c_.both(entry.there, std::exchange(isFollowed, c_.either(isFollowed, entry.there)));
      return sequenceOf(std::move(args[0].parts));
    }
    case Op::take: {
      // A play's own lists are known again only if their length is.
      if (options_.rounds && awaitsSplit(c_.min(a, c_.number(std::ssize(args[1].parts)))))
        return unknown(term.type);
      Symbolic list = packed(c_, std::move(args[1]), chooser(term));
      Node goesOn = Node::yes;
      for (Int i = 0; Symbolic & entry : list.parts)
        goesOn = entry.there = c_.both(goesOn, c_.both(entry.there, c_.less(c_.number(i++), a)));
      return sequenceOf(std::move(list.parts));
    }
    case Op::general: return operateInGeneral(term, std::move(args));

    case Op::variable:
    case Op::call:
    case Op::recurse:
    case Op::builtin:
    case Op::let:
    case Op::match:
    case Op::forall:
    case Op::exists: break;
  }
  throw std::logic_error("this is no operation on data");
}

Node Lowering::isMember(const Symbolic& element, const Symbolic& collection, const Type& type) {
  if (collection.function) return hasElement(collection, element);
  if (options_.findInList != nullptr) {
    if (const auto found = options_.findInList(*this, element, collection, type)) return *found;
  }
  return isAmong(c_, element, collection, type);
}

}  // namespace advocate::circuit
