#include "checker/language/claim.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/language/text.hpp"
#include "checker/language/validate.hpp"

namespace advocate::language {
namespace {

// Where a proposition stands in the statement.
struct Position {
  int sign = 0;  // +1 as a conclusion, -1 as a hypothesis, 0 where no quantifier can move out.
  bool onSpine = false;  // Every counterexample makes it false (+1) or true (-1).

  [[nodiscard]] Position flipped() const { return {-sign, onSpine}; }
  [[nodiscard]] Position spineIf(int needed) const { return {sign, onSpine && sign == needed}; }
};

// What variables stand for. A meaning is rewritten where it is used, since its position matters.
struct Meaning;
using Meanings = std::shared_ptr<const Meaning>;
struct Meaning {
  const Variable* variable;
  TermPtr term;
  Meanings scope;
  Meanings rest;
};

Meanings meaning(const VariablePtr& variable, TermPtr term, Meanings scope, Meanings rest) {
  return std::make_shared<Meaning>(
      Meaning{variable.get(), std::move(term), std::move(scope), std::move(rest)});
}

const Meaning* meaningIn(const Meanings& scope, const Variable& variable) {
  const Meaning* entry = scope.get();
  while (entry != nullptr && entry->variable != &variable) entry = entry->rest.get();
  return entry;
}

TextPtr textIn(const Meanings& scope, const TextPtr& text) {
  std::map<const Variable*, TextPtr> known;
  return filled(text, [&](const Variable& variable) {
    const Meaning* entry = meaningIn(scope, variable);
    if (entry != nullptr && !known.contains(&variable))
      known[&variable] = textIn(entry->scope, textOf(*entry->term));
    return known[&variable];
  });
}

// Unfolds propositions, and moves to the front each quantifier that becomes a ∀ there: a ∀ that
// stands as a conclusion, and an ∃ that stands as a hypothesis. That is sound because every type of
// the language has a value. Under `↔`, or in a condition, a quantifier stands as both, and stays.
class Prenexer {
 public:
  explicit Prenexer(Claim& claim) : claim_(claim) {}

  TermPtr rewrite(const TermPtr& term, const Meanings& scope, Position position) {
    if (++size_ > maxClaimSize || ++depth_ > maxClaimDepth) {
      throw Unsupported(claim_.place,
                        fmt::format("unfolded, the statement is past the limits of {} nodes and {} "
                                    "levels",
                                    maxClaimSize, maxClaimDepth));
    }
    TermPtr result =
        rewriteNode(term, scope, term->type.kind == Kind::prop ? position : Position());
    --depth_;
    return result;
  }

 private:
  [[noreturn]] static void refuse(const Term& at, std::string_view pattern, std::string_view word) {
    throw Unsupported(at.place, fmt::format(fmt::runtime(pattern), word));
  }

  TermPtr rewriteNode(const TermPtr& term, const Meanings& scope, Position position) {
    const bool proposition = term->type.kind == Kind::prop;
    if (term->op == Op::variable) {
      const Meaning* entry = meaningIn(scope, *term->variable);
      return entry == nullptr ? term : rewrite(entry->term, entry->scope, position);
    }
    if (isPlayer(term->type)) refuse(*term, "a {} must be a variable", term->type.named->noun);
    if (proposition && term->op == Op::call && !term->helper->recursive)
      return unfold(*term, scope, position);
    if (proposition && term->op == Op::let)
      return rewrite(term->args[1], meaning(term->variable, term->args[0], scope, scope), position);
    if (isQuantifier(*term)) {
      if (position.sign == (term->op == Op::forall ? 1 : -1)) return pull(*term, scope, position);
      if (const Type& bound = term->variable->type; isPlayer(bound))
        refuse(*term, "a {} must be an outermost variable, as a ∀", bound.named->noun);
    }
    if (term->op == Op::builtin && term->builtin->spelledOut != nullptr)
      return rewrite(term->builtin->spelledOut(*term), scope, position);
    if (relatesSets(*term) && position.sign == (term->op == Op::notEqual ? -1 : 1))
      return rewrite(spelledOut(*term), scope, position);
    if (isAssumption(*term)) {
      if (position.sign != -1 || !position.onSpine)
        refuse(*term, "`{}` can only be a hypothesis of the claim", term->builtin->name);
      claim_.hypotheses.push_back(rewriteParts(*term, scope, {}));
      return literalOf(Kind::prop, 1, term->place);
    }
    return withoutTrue(rewriteParts(*term, scope, position));
  }

  static Position positionOfPart(const Term& term, std::size_t index, Position whole) {
    if (term.op == Op::negation) return whole.flipped();
    if (term.op == Op::conjunction) return whole.spineIf(-1);
    if (term.op == Op::implies && index == 0) return whole.spineIf(1).flipped();
    if (term.op == Op::implies || term.op == Op::disjunction) return whole.spineIf(1);
    const bool isBranch = (term.op == Op::ifThenElse || term.op == Op::match) && index > 0;
    return {isBranch ? whole.sign : 0, false};
  }

  static TermPtr withoutTrue(TermPtr term) {
    const bool joins = term->op == Op::conjunction || term->op == Op::implies;
    if (joins && isLiteral(*term->args[0], 1)) return term->args[1];
    if (term->op == Op::conjunction && isLiteral(*term->args[1], 1)) return term->args[0];
    return term;
  }

  // Binders are renewed, so that a helper used inside its own argument captures nothing.
  static VariablePtr renew(const VariablePtr& variable, Meanings& scope) {
    auto renewed = std::make_shared<const Variable>(*variable);
    scope = meaning(variable, mentionOf(renewed, variable->place), nullptr, scope);
    return renewed;
  }

  static void renew(Pattern& pattern, Meanings& scope) {
    if (pattern.variable) pattern.variable = renew(pattern.variable, scope);
    for (Pattern& part : pattern.parts) renew(part, scope);
  }

  TermPtr rewriteParts(const Term& term, const Meanings& scope, Position position) {
    const auto copy = std::make_shared<Term>(term);
    copy->text = textIn(scope, term.text);
    for (std::size_t i = 0; i < term.args.size(); ++i) {
      Meanings inner = scope;
      if (term.variable && i + 1 == term.args.size()) copy->variable = renew(term.variable, inner);
      if (term.op == Op::match && i > 0) renew(copy->patterns[i - 1], inner);
      copy->args[i] = rewrite(term.args[i], inner, positionOfPart(term, i, position));
    }
    return copy;
  }

  TermPtr unfold(const Term& call, const Meanings& scope, Position position) {
    Meanings parameters;
    for (std::size_t i = 0; i < call.args.size(); ++i) {
      parameters = meaning(call.helper->parameters[i], call.args[i], scope, parameters);
    }
    return rewrite(call.helper->body, parameters, position);
  }

  TermPtr pull(const Term& binder, const Meanings& scope, Position position) {
    const Variable& variable = *binder.variable;
    if (isPlayer(variable.type) && claim_.player()) {
      const std::string_view first = claim_.variables[*claim_.player()]->type.named->noun;
      throw Unsupported(
          variable.place,
          fmt::format("a claim can have only one player, and this has a {} already", first));
    }
    claim_.add(variable);
    const TermPtr mention = mentionOf(claim_.variables.back(), variable.place);
    return rewrite(binder.args[0], meaning(binder.variable, mention, nullptr, scope), position);
  }

  Claim& claim_;
  Int size_ = 0;
  Int depth_ = 0;
};

}  // namespace

void Claim::add(Variable variable) {
  if (variables.size() == maxVariables) {
    throw Unsupported(variable.place,
                      fmt::format("a claim can have at most {} outermost variables", maxVariables));
  }
  const std::string stem = variable.name;
  const auto taken = [&](const VariablePtr& other) { return other->name == variable.name; };
  for (int copy = 2; std::ranges::any_of(variables, taken); ++copy)
    variable.name = fmt::format("{}_{}", stem, copy);
  variables.push_back(std::make_shared<const Variable>(std::move(variable)));
}

std::optional<std::size_t> Claim::player() const {
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (isPlayer(variables[i]->type)) return i;
  }
  return std::nullopt;
}

std::set<std::string_view> Claim::assumed() const {
  std::set<std::string_view> names;
  for (const TermPtr& hypothesis : hypotheses)
    if (isAssumption(*hypothesis)) names.insert(hypothesis->builtin->name);
  return names;
}

Claim normalise(const TermPtr& statement) {
  validate(*statement);
  Claim claim;
  claim.place = statement->place;
  claim.negated = asksForWitness(*statement);
  TermPtr rest = Prenexer(claim).rewrite(statement, nullptr, {claim.negated ? -1 : 1, true});
  if (claim.negated) rest = negationOf(rest);
  while (rest->op == Op::implies && !isLiteral(*rest->args[1], 0)) {
    splitConjuncts(rest->args[0], claim.hypotheses);
    rest = rest->args[1];
  }
  claim.conclusion = rest->op == Op::implies ? negationOf(rest->args[0]) : rest;
  return claim;
}

}  // namespace advocate::language
