#include "checker/language/claim.hpp"

#include <fmt/format.h>

#include "checker/language/build.hpp"

namespace advocate::claims {
namespace {

bool isPlayer(const Type& type) { return type.kind == Kind::devil || type.kind == Kind::path; }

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

TermPtr forallOf(const VariablePtr& variable, const TermPtr& body) {
  return std::make_shared<Term>(
      Term{Op::forall, {Kind::prop}, {body}, variable->place, 0, variable});
}

TermPtr spellSetRelation(const Term& term) {
  const auto v = std::make_shared<const Variable>(Variable{"v", pointType(), term.place});
  const auto in = [&](const TermPtr& set) {
    return propositionOf(Op::member, {mentionOf(v, term.place), set});
  };
  const TermPtr all = forallOf(v, propositionOf(term.op == Op::subset ? Op::implies : Op::iff,
                                                {in(term.args[0]), in(term.args[1])}));
  return term.op == Op::notEqual ? propositionOf(Op::negation, {all}) : all;
}

// Unfolds propositions, and moves to the front each quantifier that becomes a ∀ there.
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
  TermPtr rewriteNode(const TermPtr& term, const Meanings& scope, Position position) {
    const bool proposition = term->type.kind == Kind::prop;
    if (isPlayer(term->type) && term->op != Op::variable) {
      throw Unsupported(term->place, "a Devil or a column path must be a variable");
    }
    switch (term->op) {
      case Op::variable:
        for (const Meaning* entry = scope.get(); entry != nullptr; entry = entry->rest.get()) {
          if (entry->variable == term->variable.get()) {
            return rewrite(entry->term, entry->scope, position);
          }
        }
        return term;
      case Op::call:
        if (proposition && !term->helper->recursive) return unfold(*term, scope, position);
        break;
      case Op::let:
        if (!proposition) break;
        return rewrite(term->args[1], meaning(term->variable, term->args[0], scope, scope),
                       position);
      case Op::forall:
      case Op::exists:
        if (position.sign == (term->op == Op::forall ? 1 : -1)) return pull(*term, scope, position);
        if (isPlayer(term->variable->type)) {
          throw Unsupported(term->place,
                            "a Devil or a column path must be an outermost variable, as a ∀");
        }
        break;
      case Op::survives: return rewrite(spellSurvives(*term), scope, position);
      case Op::subset:
      case Op::equal:
      case Op::notEqual:
        if (term->args[0]->type.kind != Kind::set) break;
        if (position.sign != (term->op == Op::notEqual ? -1 : 1)) break;
        return rewrite(spellSetRelation(*term), scope, position);
      case Op::nice:
      case Op::columns:
        if (position.sign != -1 || !position.onSpine) {
          throw Unsupported(term->place,
                            "`Nice` and `Columns` can only be hypotheses of the claim");
        }
        claim_.hypotheses.push_back(rewriteParts(*term, scope, {}));
        return literalOf(Kind::prop, 1, term->place);
      default: break;
    }
    return withoutTrue(rewriteParts(*term, scope, position));
  }

  static Position positionOfPart(const Term& term, std::size_t index, Position whole) {
    switch (term.op) {
      case Op::negation: return whole.flipped();
      case Op::conjunction: return whole.spineIf(-1);
      case Op::disjunction: return whole.spineIf(1);
      case Op::implies: return index == 0 ? whole.spineIf(1).flipped() : whole.spineIf(1);
      case Op::ifThenElse:
      case Op::match: return {index == 0 ? 0 : whole.sign, false};
      default: return {};
    }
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
    Variable variable = *binder.variable;
    if (isPlayer(variable.type) && claim_.player()) {
      throw Unsupported(variable.place, "a claim can have only one Devil or column path");
    }
    if (claim_.variables.size() == maxVariables) {
      throw Unsupported(
          variable.place,
          fmt::format("a claim can have at most {} outermost variables", maxVariables));
    }
    const auto taken = [&](const VariablePtr& other) { return other->name == variable.name; };
    for (int copy = 2; std::ranges::any_of(claim_.variables, taken); ++copy) {
      variable.name = fmt::format("{}_{}", binder.variable->name, copy);
    }
    claim_.variables.push_back(std::make_shared<const Variable>(variable));
    const TermPtr mention = mentionOf(claim_.variables.back(), variable.place);
    return rewrite(binder.args[0], meaning(binder.variable, mention, nullptr, scope), position);
  }

  Claim& claim_;
  Int size_ = 0;
  Int depth_ = 0;
};

const Term& headOf(const Term& term) {
  if (term.op == Op::call && !term.helper->recursive) return headOf(*term.helper->body);
  return term.op == Op::let ? headOf(*term.args[1]) : term;
}

bool asksForWitness(const Term& statement) {
  const Term& head = headOf(statement);
  return head.op == Op::exists ||
         (head.op == Op::negation && headOf(*head.args[0]).op == Op::forall);
}

TermPtr negationOf(const TermPtr& term) {
  return term->op == Op::negation ? term->args[0] : propositionOf(Op::negation, {term});
}

}  // namespace

std::optional<std::size_t> Claim::player() const {
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (isPlayer(variables[i]->type)) return i;
  }
  return std::nullopt;
}

Kind Claim::playerKind() const {
  const std::optional<std::size_t> index = player();
  return index ? variables[*index]->type.kind : Kind::prop;
}

bool Claim::assumes(Op op) const {
  return std::ranges::any_of(hypotheses, [=](const TermPtr& term) { return term->op == op; });
}

TermPtr spellSurvives(const Term& term) {
  const Place& at = term.place;
  const auto n = std::make_shared<const Variable>(Variable{"n", {Kind::nat}, at});
  const TermPtr next =
      termOf(Op::add, {Kind::nat}, {mentionOf(n, at), literalOf(Kind::nat, 1, at)}, at);
  const auto state = [&](const TermPtr& round) {
    return termOf(Op::play, {Kind::state}, {term.args[1], term.args[2], round}, at);
  };
  const TermPtr from = termOf(Op::current, pointType(), {state(mentionOf(n, at))}, at);
  const TermPtr to = termOf(Op::current, pointType(), {state(next)}, at);
  const TermPtr burned = termOf(Op::burned, {Kind::list, {burnType()}}, {state(next)}, at);
  return forallOf(
      n, propositionOf(
             Op::conjunction,
             {propositionOf(Op::jump, {term.args[0], from, to}),
              propositionOf(Op::notMember, {termOf(Op::some, burnType(), {to}, at), burned})}));
}

Claim normalise(const TermPtr& statement) {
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

}  // namespace advocate::claims
