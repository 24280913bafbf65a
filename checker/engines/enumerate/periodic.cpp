// Counterexamples with a sequence that ends in a cycle, as the path of a king who must move does.
#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/enumerate/judge.hpp"
#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::engines {
namespace {

// Whether `t` occurs only as in `p t` or `p (t + 1)`. The term then repeats as the sequence does.
bool onlyIndexes(const Term& term, const VariablePtr& p, const VariablePtr& t) {
  if (is(term, General::apply) && isMention(*term.args[0], p)) {
    const Term& index = *term.args[1];
    const bool isShifted = index.op == Op::add && index.args[1]->op == Op::literal;
    if (isMention(isShifted ? *index.args[0] : index, t)) return true;
  }
  if (term.op == Op::variable) return term.variable != t;
  return std::ranges::all_of(term.args,
                             [&](const TermPtr& arg) { return onlyIndexes(*arg, p, t); });
}

// The same proposition for a `p` that repeats after `length` values, with each quantifier that only
// goes along `p` limited to those.
TermPtr limited(const TermPtr& term, const VariablePtr& p, Int length, int depth = 0) {
  constexpr int deepest = 12;
  if (term->type.kind != Kind::prop || depth > deepest) return term;
  if (term->op == Op::call) {
    const bool isGiven =
        std::ranges::any_of(term->args, [&](const TermPtr& arg) { return isMention(*arg, p); });
    const TermPtr body = isGiven ? unfoldOnce(*term) : nullptr;
    return body ? limited(body, p, length, depth + 1) : term;
  }
  const auto copy = std::make_shared<Term>(*term);
  for (TermPtr& arg : copy->args) arg = limited(arg, p, length, depth + 1);
  if (!isQuantifier(*term) || term->variable->type.kind != Kind::nat ||
      !onlyIndexes(*copy->args[0], p, term->variable))
    return copy;
  const TermPtr isEarly = propositionOf(Op::less, {mentionOf(term->variable, term->place),
                                                   literalOf(Kind::nat, length, term->place)});
  copy->args[0] = propositionOf(term->op == Op::forall ? Op::implies : Op::conjunction,
                                {isEarly, copy->args[0]});
  return copy;
}

}  // namespace

Value periodicSequence(const std::vector<Value>& first, Int period) {
  Value sequence{period, {first.front()}};
  for (Int t = 0; const Value& value : first)
    sequence.parts.push_back(pairValue(numberValue(t++), value));
  return sequence;
}

bool refutesWithCycle(const Claim& claim, const Assignment& values, std::size_t sequence, Int steps,
                      const Stop& stop) {
  const VariablePtr& p = claim.variables[sequence];
  const Int length = std::ssize(values[sequence].parts) - 1;
  Claim finite = claim;
  for (TermPtr& hypothesis : finite.hypotheses) hypothesis = limited(hypothesis, p, length);
  finite.conclusion = limited(claim.conclusion, p, length);
  const Rules usual;
  const CompiledClaim compiled(finite, usual);
  ClaimHost host(finite, usual, stop);
  host.stepsLeft = steps;
  try {
    return Judge(compiled, host).judge(values) == Outcome::Standing::broken;
  } catch (const OutOfSteps&) {
    return false;
  }
}

}  // namespace advocate::engines
