#include "checker/engines/unknowns.hpp"

#include "checker/circuit/sequences.hpp"
#include "checker/language/build.hpp"
#include "checker/language/general.hpp"
#include "checker/language/rewrite.hpp"
#include "checker/language/validate.hpp"

namespace advocate::engines {

using circuit::Node, circuit::Symbolic, language::Kind, language::Op, language::TermPtr,
    language::Type;

void requireUnknowns(const language::Variable& variable) {
  const Type* rest = &variable.type;
  bool hasKeys = true;
  for (; rest->kind == Kind::function; rest = &rest->parts[1])
    hasKeys = hasKeys && !holdsFunctions(rest->parts[0]);
  const bool isCollection =
      rest == &variable.type &&
      (rest->kind == Kind::list || rest->kind == Kind::finset || rest->kind == Kind::set);
  if (isPlayer(*rest) || (hasKeys && circuit::hasFixedShape(isCollection ? rest->parts[0] : *rest)))
    return;
  throw language::Unsupported(
      variable.place, isData(variable.type)
                          ? "a variable cannot have a list inside another value"
                          : "only `enumerate` can try the values of `" + variable.name + "`");
}

Enclosure::Enclosure(const language::Claim& claim, std::size_t variable) {
  const language::VariablePtr& finset = claim.variables[variable];
  const auto isKnownBefore = [&](const TermPtr& term) {
    return std::ranges::none_of(
        std::span(claim.variables).subspan(variable), [&](const language::VariablePtr& later) {
          return later->type.kind == Kind::finset && mentions(*term, later.get());
        });
  };
  std::vector<TermPtr> said = claim.hypotheses;
  constexpr std::size_t mostLookedAt = 200;
  for (std::size_t i = 0; i < std::min(said.size(), mostLookedAt); ++i) {
    const TermPtr term = said[i];
    if (!mentions(*term, finset.get()) || isLargerThan(*term, language::maxClaimDepth)) continue;
    if (term->op == Op::conjunction) splitConjuncts(term, said);
    if (const TermPtr opened = unfoldOnce(*term)) said.push_back(opened);
    if (term->op != Op::forall || term->args[0]->op != Op::implies) continue;
    const TermPtr& rule = term->args[0];
    const auto isMembership = [&](std::size_t side) {
      return rule->args[side]->op == Op::member &&
             isMention(*rule->args[side]->args[0], term->variable) &&
             !mentions(*rule->args[side]->args[1], term->variable.get());
    };
    const auto isInFinset = [&](std::size_t side) {
      return isMembership(side) && isMention(*rule->args[side]->args[1], finset) &&
             isKnownBefore(rule->args[1 - side]);
    };

    if (isInFinset(0))
      around.push_back(generalOf(language::General::collect, {rule->args[1]}, term->variable));
    if (isInFinset(1) && isMembership(0) && rule->args[0]->args[1]->type.kind != Kind::set)
      inside.push_back(rule->args[0]->args[1]);
  }
  if (circuit::hasFixedShape(finset->type.parts[0])) {
    const auto any = std::make_shared<const language::Variable>(
        language::Variable{"v", finset->type.parts[0], finset->place});
    around.push_back(
        generalOf(language::General::collect, {literalOf(Kind::prop, 1, finset->place)}, any));
  }
}

UnknownFinset anyFinset(circuit::Lowering& lowering, const Type& element,
                        const Enclosure& enclosure, Int most, const circuit::MakeVariable& make) {
  // Past this, a few members that may be anywhere say more in the time.
  constexpr std::size_t widestWindow = 500;
  circuit::Circuit& c = lowering.circuit();
  const auto perhaps = [&](Symbolic entry) {
    entry.there = c.both(entry.there, make(true, circuit::Interval::either()));
    return entry;
  };
  for (const TermPtr& superset : enclosure.around) {
    std::optional<Symbolic> window = lowering.candidatesFor(*superset);
    if (!window || window->parts.size() > widestWindow) continue;
    for (Symbolic& entry : window->parts) entry = perhaps(entry);
    return {*window, false};
  }
  Symbolic finset;
  for (const TermPtr& subset : enclosure.inside) {
    const Symbolic members = lowering.lower(*subset);
    if (members.lengthUnknown) return {members, true};
    finset.parts.insert(finset.parts.end(), members.parts.begin(), members.parts.end());
  }
  Node isThere = Node::yes;
  for (Int i = 0; i < most; ++i) {
    finset.parts.push_back(perhaps(entryOf(circuit::arbitrary(element, make), isThere)));
    isThere = finset.parts.back().there;
  }
  return {finset, true};
}

}  // namespace advocate::engines
