#include "checker/language/prepared.hpp"

#include "checker/language/build.hpp"
#include "checker/language/endless.hpp"
#include "checker/language/opponents.hpp"
#include "checker/language/recognise.hpp"
#include "checker/language/spine.hpp"

namespace advocate::language {

namespace {

// A player must be the only one and outermost, and an assumption on him a hypothesis.
void checkPlayer(const Claim& claim) {
  const auto isMisplaced = [](const Term& part) {
    return isAssumption(part) || (isQuantifier(part) && isPlayer(part.variable->type));
  };
  const auto hasMisplaced = [&](const TermPtr& term) { return anyUnfolded(*term, isMisplaced); };
  const auto isAmiss = [&](const TermPtr& term) {
    return !isAssumption(*term) && hasMisplaced(term);
  };
  if (std::ranges::count_if(claim.variables, isPlayer, &Variable::type) > 1 ||
      hasMisplaced(claim.conclusion) || std::ranges::any_of(claim.hypotheses, isAmiss))
    throw Unsupported(claim.place, "no built-in name takes this player");
}

// In `¬ (Nice 2 D ∧ …)`, which is left of `∃ D, …`, what speaks of all of a function is a
// hypothesis.
void assumeWhatIsUniversal(Claim& claim) {
  if (claim.conclusion->op != Op::negation) return;
  const auto isUniversal = [&](const TermPtr& term) {
    // Any other might never be met, and would make a true claim vacuous.
    const Builtin* named = term->op == Op::call ? term->helper->builtin : term->builtin;
    if (!claim.negated) return named != nullptr && named->isAssumption;
    return anySubterm(*term,
                      [](const Term& part) {
                        return isPlayer(part.type) ||
                               (part.op == Op::variable && part.type.kind == Kind::function);
                      }) &&
           anyUnfolded(
               *term, [](const Term& part) { return isAssumption(part) || part.op == Op::forall; });
  };
  for (TermPtr rest = claim.conclusion->args[0];
       rest->op == Op::conjunction && isUniversal(rest->args[0]); ++claim.unfolded) {
    claim.hypotheses.push_back(rest->args[0]);
    rest = TermPtr(rest->args[1]);
    claim.conclusion = negationOf(rest);
  }
}

std::pair<TermPtr, Claim> withForm(const TermPtr& written, Recognition how) {
  TermPtr statement = recognise(written, how);
  if (isOfFragment(*statement)) return {statement, normalise(statement)};
  how.keepsText = true;
  if (!how.isWhatIf) statement = recognise(written, how);
  Claim claim = peel(statement);
  assumeWhatIsUniversal(claim);
  checkPlayer(claim);
  const auto isEndless = [](const TermPtr& term) { return findEndless(*term) != nullptr; };
  if (isEndless(claim.conclusion) || std::ranges::any_of(claim.hypotheses, isEndless))
    throw Unsupported(claim.place,
                      "no bound can decide a quantifier over all the rounds of a play");
  claim.opponents = opponentsOf(claim);

  return {statement, std::move(claim)};
}

}  // namespace

template <class Form>
template <class Make>
const Form& Prepared::Once<Form>::get(const Make& make) {
  try {
    if (std::holds_alternative<std::monostate>(made_)) made_ = make();
  } catch (const Unsupported& refusal) {
    made_ = refusal;
  }
  if (const auto* refusal = std::get_if<Unsupported>(&made_)) throw *refusal;
  return std::get<Form>(made_);
}

Prepared::Prepared(const Claim& claim) : statement_(statementOf(claim)) {
  if (claim.isPeeled) {
    forRunning_.get([&] { return claim; });
  } else {
    recognised_.get([&] { return std::pair(statement_, claim); });
  }
}

const std::pair<TermPtr, Claim>& Prepared::recognised() {
  return recognised_.get([&] {
    if (isOfFragment(*statement_)) return std::pair(statement_, normalise(statement_));
    try {
      return withForm(statement_, {true, isWhatIf_});
    } catch (const Unsupported&) {
      return withForm(statement_, {false, isWhatIf_});
    }
  });
}

const Claim& Prepared::forCircuits() { return recognised().second; }

const Claim& Prepared::forRunning() {
  return forRunning_.get([&] { return peel(statement_); });
}

const Claim& Prepared::recognisedForRunning() {
  if (forCircuits().isPeeled) return forCircuits();
  if (recognised().first == statement_) return forRunning();
  return recognisedForRunning_.get([&] { return peel(recognised().first); });
}

}  // namespace advocate::language
