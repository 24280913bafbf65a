// Making terms, and asking what is in them.
#pragma once

#include <algorithm>
#include <functional>

#include "checker/language/builtin.hpp"

namespace advocate::language {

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

inline TermPtr applicationOf(const Builtin& builtin, std::vector<TermPtr> args,
                             const Place& place) {
  return std::make_shared<Term>(
      Term{Op::builtin, builtin.result, std::move(args), place, 0, {}, {}, {}, &builtin});
}

inline TermPtr forallOf(const VariablePtr& variable, const TermPtr& body) {
  return std::make_shared<Term>(
      Term{Op::forall, {Kind::prop}, {body}, variable->place, 0, variable});
}

inline bool isQuantifier(const Term& term) {
  return term.op == Op::forall || term.op == Op::exists;
}

inline bool is(const Term& term, General operation) {
  return term.op == Op::general && term.general == operation;
}

inline TermPtr negationOf(const TermPtr& term) {
  return term->op == Op::negation ? term->args[0] : propositionOf(Op::negation, {term});
}

inline bool relatesSets(const Term& term) {
  return (term.op == Op::subset || term.op == Op::equal || term.op == Op::notEqual) &&
         term.args[0]->type.kind == Kind::set;
}

/// Whether it stands for a ∀, which `spelledOut` writes out.
inline bool isSpelled(const Term& term) {
  return (term.op == Op::builtin && term.builtin->spelledOut != nullptr) ||
         (relatesSets(term) && term.op != Op::notEqual);
}

inline bool isLiteral(const Term& term, Int value) {
  return term.op == Op::literal && term.value == value;
}

inline bool isMention(const Term& term, const VariablePtr& variable) {
  return term.op == Op::variable && term.variable == variable;
}

/// Whether the term or one inside it passes the test. The bodies of helpers are not looked at.
inline bool anySubterm(const Term& term, const std::function<bool(const Term&)>& test) {
  return test(term) ||
         std::ranges::any_of(term.args, [&](const TermPtr& arg) { return anySubterm(*arg, test); });
}

/// Likewise, with the body of each helper that it calls.
inline bool anyUnfolded(const Term& term, const std::function<bool(const Term&)>& test) {
  std::set<const Helper*> seen;
  const std::function<bool(const Term&)> look = [&](const Term& part) {
    return test(part) || (part.op == Op::call && seen.insert(part.helper.get()).second &&
                          anySubterm(*part.helper->body, look));
  };
  return anySubterm(term, look);
}

inline bool isLargerThan(const Term& term, Int nodes) {
  return anySubterm(term, [&](const Term&) { return --nodes < 0; });
}

inline void collectBinders(const Pattern& pattern, std::vector<VariablePtr>& binders) {
  if (pattern.variable) binders.push_back(pattern.variable);
  for (const Pattern& part : pattern.parts) collectBinders(part, binders);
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

}  // namespace advocate::language
