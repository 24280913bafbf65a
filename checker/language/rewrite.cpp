#include "checker/language/rewrite.hpp"

#include "checker/language/build.hpp"
#include "checker/language/text.hpp"

namespace advocate::language {
namespace {

void renew(VariablePtr& variable, Substitution& meanings) {
  if (!variable) return;
  const Variable* old = variable.get();
  variable = std::make_shared<const Variable>(*variable);
  meanings[old] = mentionOf(variable, variable->place);
}

void renew(Pattern& pattern, Substitution& meanings) {
  renew(pattern.variable, meanings);
  for (Pattern& part : pattern.parts) renew(part, meanings);
}

const Term& headOf(const Term& term) {
  if (term.op == Op::call && !term.helper->recursive) return headOf(*term.helper->body);
  return term.op == Op::let ? headOf(*term.args[1]) : term;
}

}  // namespace

TermPtr substitute(const TermPtr& term, Substitution meanings) {
  if (term->op == Op::variable) {
    const auto found = meanings.find(term->variable.get());
    return found == meanings.end() ? term : found->second;
  }
  if (term->args.empty()) return term;
  const auto copy = std::make_shared<Term>(*term);
  copy->text = filled(term->text, [&](const Variable& variable) {
    return meanings.contains(&variable) ? textOf(*meanings.at(&variable)) : nullptr;
  });
  for (std::size_t i = 0; i < copy->args.size(); ++i) {
    Substitution inner = meanings;
    if (i + 1 == copy->args.size()) renew(copy->variable, inner);
    if (copy->op == Op::match && i > 0) renew(copy->patterns[i - 1], inner);
    copy->args[i] = substitute(copy->args[i], std::move(inner));
  }
  return copy;
}

TermPtr instantiate(const Term& binder, const TermPtr& value) {
  return substitute(binder.args.back(), {{binder.variable.get(), value}});
}

TermPtr unfoldOnce(const Term& term) {
  if (term.op == Op::let) return instantiate(term, term.args[0]);
  if (term.op != Op::call || term.helper->recursive) return nullptr;
  Substitution arguments;
  for (std::size_t i = 0; i < term.args.size(); ++i)
    arguments[term.helper->parameters[i].get()] = term.args[i];
  return substitute(term.helper->body, std::move(arguments));
}

TermPtr spelledOut(const Term& term) {
  if (term.op == Op::builtin) return term.builtin->spelledOut(term);
  const auto v =
      std::make_shared<const Variable>(Variable{"v", term.args[0]->type.parts[0], term.place});
  const auto in = [&](const TermPtr& set) {
    return propositionOf(Op::member, {mentionOf(v, term.place), set});
  };
  const TermPtr all = forallOf(v, propositionOf(term.op == Op::subset ? Op::implies : Op::iff,
                                                {in(term.args[0]), in(term.args[1])}));
  return term.op == Op::notEqual ? propositionOf(Op::negation, {all}) : all;
}

bool asksForWitness(const Term& statement) {
  const Term& head = headOf(statement);
  return head.op == Op::exists ||
         (head.op == Op::negation && headOf(*head.args[0]).op == Op::forall);
}

void addFreeVariables(const Term& term, std::vector<TermPtr>& free) {
  std::vector<VariablePtr> known;
  for (const TermPtr& mention : free) known.push_back(mention->variable);
  anySubterm(term, [&](const Term& part) {
    for (const Pattern& pattern : part.patterns) collectBinders(pattern, known);
    if (part.op == Op::variable && std::ranges::count(known, part.variable) == 0)
      free.push_back(mentionOf(part.variable, part.place));
    if (part.variable) known.push_back(part.variable);
    return false;
  });
}

std::vector<TermPtr> guardsOf(const Term& quantifier) {
  std::vector<TermPtr> guards;
  if (quantifier.op == Op::forall) {
    for (const Term* rest = &quantifier; rest->op == Op::forall || rest->op == Op::implies;
         rest = rest->args.back().get())
      if (rest->op == Op::implies) splitConjuncts(rest->args[0], guards);
    return guards;
  }
  splitConjuncts(quantifier.args[0], guards);
  for (std::size_t i = 0; i < guards.size(); ++i)
    if (const TermPtr guard = guards[i]; guard->op == Op::exists)
      splitConjuncts(guard->args[0], guards);
  return guards;
}

}  // namespace advocate::language
