// Making terms, and asking what is in them.
#pragma once

#include <algorithm>
#include <functional>

#include "checker/language/term.hpp"

namespace advocate::claims {

inline TermPtr termOf(Op op, Type type, std::vector<TermPtr> args, const Place& place) {
  return std::make_shared<Term>(Term{op, std::move(type), std::move(args), place});
}

inline TermPtr propositionOf(Op op, std::vector<TermPtr> args) {
  const Place place = args.front()->place;
  return termOf(op, {Kind::prop}, std::move(args), place);
}

inline TermPtr literalOf(Kind kind, Int value, const Place& place) {
  return std::make_shared<Term>(Term{Op::literal, {kind}, {}, place, value});
}

inline TermPtr mentionOf(const VariablePtr& variable, const Place& place) {
  return std::make_shared<Term>(Term{Op::variable, variable->type, {}, place, 0, variable});
}

inline bool isLiteral(const Term& term, Int value) {
  return term.op == Op::literal && term.value == value;
}

/// Whether the term or one inside it passes the test. The bodies of helpers are not looked at.
inline bool anySubterm(const Term& term, const std::function<bool(const Term&)>& test) {
  return test(term) ||
         std::ranges::any_of(term.args, [&](const TermPtr& arg) { return anySubterm(*arg, test); });
}

inline bool mentions(const Term& term, const Variable* variable) {
  return anySubterm(term, [=](const Term& part) {
    return part.op == Op::variable && part.variable.get() == variable;
  });
}

/// Appends the conjuncts of a proposition.
inline void splitConjuncts(const TermPtr& term, std::vector<TermPtr>& conjuncts) {
  if (term->op != Op::conjunction) return conjuncts.push_back(term);
  for (const TermPtr& arg : term->args) splitConjuncts(arg, conjuncts);
}

}  // namespace advocate::claims
