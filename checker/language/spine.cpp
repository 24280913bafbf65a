#include "checker/language/spine.hpp"

#include <ranges>

#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/language/text.hpp"

namespace advocate::language {
namespace {

bool leadsToLink(const Term& term) {
  if (term.op == Op::let) return leadsToLink(*term.args[1]);
  if (term.op == Op::call) {
    const Helper& helper = *term.helper;
    const bool isBuiltIn = helper.builtin != nullptr && helper.builtin->value != nullptr;
    return !helper.recursive && !isBuiltIn && leadsToLink(*helper.body);
  }
  // `p → False` is a conclusion, as `¬p` is.
  if (term.op == Op::implies) return !isLiteral(*term.args[1], 0);
  return term.op == Op::forall || isSpelled(term);
}

// Lean hands over an equation between functions as a ∀, with the equation for its text.
bool isEquation(const Term& term) {
  const Op inside = term.args[0]->op;
  return isAtomic(term) && written(*term.text, &Variable::name).find(" = ") != std::string::npos &&
         (inside == Op::iff || inside == Op::equal);
}

}  // namespace

Spine spineOf(const TermPtr& statement) {
  Spine spine;
  TermPtr term = statement;
  bool isOfSets = false;
  while (leadsToLink(*term)) {
    if (term->op == Op::forall) {
      const bool isElement = isOfSets || isEquation(*term);
      spine.links.push_back(
          {isElement ? Link::Role::element : Link::Role::variable, term->variable});
      term = term->args[0];
      if (!holdsProofs(spine.links.back().variable->type) || term->op != Op::implies) continue;
      spine.links.push_back({Link::Role::ofType, nullptr, term->args[0]});
      term = term->args[1];
    } else if (term->op == Op::implies) {
      spine.links.push_back({Link::Role::hypothesis, nullptr, term->args[0]});
      term = term->args[1];
    } else if (isSpelled(*term)) {
      isOfSets = term->op == Op::equal;
      term = spelledOut(*term);
    } else {
      term = unfoldOnce(*term);
      if (isLargerThan(*term, maxClaimSize))
        throw Unsupported(term->place, "unfolded, the statement is past the limit on its size");
    }
  }
  spine.conclusion = term;
  return spine;
}

TermPtr statementOf(std::span<const Link> links, TermPtr conclusion) {
  for (const Link& link : std::views::reverse(links)) {
    conclusion = link.variable ? forallOf(link.variable, conclusion)
                               : propositionOf(Op::implies, {link.hypothesis, conclusion});
  }
  return conclusion;
}

TermPtr statementOf(const Claim& claim) {
  std::vector<Link> links;
  for (const VariablePtr& variable : claim.variables)
    links.push_back({Link::Role::variable, variable});
  for (const TermPtr& hypothesis : claim.hypotheses)
    links.push_back({Link::Role::hypothesis, nullptr, hypothesis});
  return statementOf(links, claim.conclusion);
}

}  // namespace advocate::language
