#include "checker/language/endless.hpp"

#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::language {
namespace {

bool isLimited(const Term& quantifier) {
  const Variable* x = quantifier.variable.get();
  return std::ranges::any_of(guardsOf(quantifier), [x](const TermPtr& guard) {
    const Op op = guard->op;
    const auto isBelow = [&](std::size_t side) {
      const Term& small = *guard->args[side];
      const bool isPlain = !anySubterm(
          small, [](const Term& part) { return part.op == Op::call || part.op == Op::builtin; });
      return isPlain && mentions(small, x) && !mentions(*guard->args[1 - side], x);
    };
    if (op == Op::greater || op == Op::greaterEqual) return isBelow(1);
    if (op == Op::equal) return isBelow(0) || isBelow(1);
    return (op == Op::less || op == Op::lessEqual || op == Op::member) && isBelow(0);
  });
}

bool needsRounds(const Term& term) {
  return term.op == Op::builtin && term.builtin->rounds != nullptr;
}

bool recurs(const Term& term) {
  return needsRounds(term) || (term.op == Op::call && term.helper->recursive);
}

bool hasFunctionVariable(const TermPtr& term) {
  return anySubterm(*term, [](const Term& part) {
    return part.op == Op::variable && (isFunction(part.type) || isPlayer(part.type));
  });
}

}  // namespace

bool isEndless(const Term& term) {
  if (!isQuantifier(term) || term.variable->type.kind != Kind::nat || isLimited(term)) return false;
  return anySubterm(term, [&](const Term& part) {
    const auto takesFunction = [](const TermPtr& arg) {
      return (isFunction(arg->type) || isPlayer(arg->type)) && hasFunctionVariable(arg);
    };
    const bool isRecursion =
        recurs(part) || (part.op == Op::call && anyUnfolded(*part.helper->body, recurs));
    return isRecursion && std::ranges::any_of(part.args, takesFunction) &&
           mentions(part, term.variable.get());
  });
}

const Term* findEndless(const Term& term) {
  const Term* found = nullptr;
  anyUnfolded(term, [&](const Term& part) {
    if (isEndless(part) || (part.op == Op::builtin && part.builtin->spelledOut != nullptr))
      found = &part;
    return found != nullptr;
  });
  return found;
}

bool hasRecurrence(const Term& statement) {
  const auto isRecurrence = [](const Term& part) {
    const Term* last = &part;
    while (last->op == Op::forall || last->op == Op::implies) last = last->args.back().get();
    return part.op == Op::forall && isEndless(part) && last->op == Op::equal &&
           (isNamed(*last->args[0], "") || isNamed(*last->args[1], ""));
  };
  return anySubterm(statement, [&](const Term& part) {
    return part.op == Op::implies && anyUnfolded(*part.args[0], isRecurrence);
  });
}

}  // namespace advocate::language
