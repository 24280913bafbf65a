// What each operation does to values.
#include "checker/language/evaluator.hpp"

namespace advocate::language {
namespace {

bool hasMember(const Value& collection, const Value& element) {
  if (collection.squares) return (*collection.squares)(pointOf(element));
  return std::ranges::find(collection.parts, element) != collection.parts.end();
}

}  // namespace

Value operate(const Term& term, Values args) {
  const Int a = args.empty() ? 0 : args.front().number;
  const Int b = args.empty() ? 0 : args.back().number;
  switch (term.op) {
    case Op::literal: return numberValue(term.value);
    case Op::ifThenElse: return args[a != 0 ? 1 : 2];
    case Op::implies: return truthValue(a == 0 || b != 0);
    case Op::conjunction: return truthValue(a != 0 && b != 0);
    case Op::disjunction: return truthValue(a != 0 || b != 0);
    case Op::negation: return truthValue(a == 0);
    case Op::iff:
    case Op::equal: return truthValue(args[0] == args[1]);
    case Op::notEqual: return truthValue(args[0] != args[1]);
    case Op::less: return truthValue(a < b);
    case Op::lessEqual: return truthValue(a <= b);
    case Op::greater: return truthValue(a > b);
    case Op::greaterEqual: return truthValue(a >= b);
    case Op::member: return truthValue(hasMember(args[1], args[0]));
    case Op::notMember: return truthValue(!hasMember(args[1], args[0]));
    case Op::subset: return truthValue(args[0].squares->isSubsetOf(*args[1].squares));
    case Op::isTrue:
    case Op::decide:
    case Op::cast: return args[0];
    case Op::add: return numberValue(checked::add(a, b));
    case Op::subtract:
      return numberValue(term.type.kind == Kind::nat && a < b ? 0 : checked::subtract(a, b));
    case Op::multiply: return numberValue(checked::multiply(a, b));
    case Op::divide: return numberValue(checked::divide(a, b));
    case Op::modulo: return numberValue(checked::modulo(a, b));
    case Op::negate: return numberValue(checked::subtract(0, a));
    case Op::min: return numberValue(std::min(a, b));
    case Op::max: return numberValue(std::max(a, b));
    case Op::abs:
    case Op::natAbs: return numberValue(checked::abs(a));
    case Op::toNat: return numberValue(std::max<Int>(a, 0));
    case Op::pair:
    case Op::some:
    case Op::none:
    case Op::list: return {0, std::move(args), {}};
    case Op::first: return args[0].parts[0];
    case Op::second: return args[0].parts[1];
    case Op::cons: args[1].parts.insert(args[1].parts.begin(), args[0]); return args[1];
    case Op::append:
      args[0].parts.insert(args[0].parts.end(), args[1].parts.begin(), args[1].parts.end());
      return args[0];
    case Op::length: return numberValue(std::ssize(args[0].parts));
    case Op::dropLast:
      if (!args[0].parts.empty()) args[0].parts.pop_back();
      return args[0];
    case Op::take:
      args[1].parts.resize(std::min(args[1].parts.size(), static_cast<std::size_t>(a)));
      return args[1];
    case Op::variable:
    case Op::call:
    case Op::recurse:
    case Op::builtin:
    case Op::let:
    case Op::match:
    case Op::forall:
    case Op::exists: break;
    case Op::general: throw Unsupported(term.place, "only the interpreter runs general terms");
  }
  throw std::logic_error("this is no operation on data");
}

}  // namespace advocate::language
