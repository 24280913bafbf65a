#include "checker/language/prepared.hpp"

#include "checker/language/build.hpp"
#include "checker/language/endless.hpp"
#include "checker/language/recognise.hpp"
#include "checker/language/spine.hpp"

namespace advocate::language {

namespace {

// Whether the function is handed to a recursion on a number, as a player is to `play`.
bool isPlayed(const Term& term, const Variable* function, int depth = 0) {
  constexpr int deepest = 8;
  const auto isNat = [](const VariablePtr& parameter) { return parameter->type.kind == Kind::nat; };
  return anySubterm(term, [&](const Term& part) {
    for (std::size_t i = 0; part.op == Op::call && i < part.args.size(); ++i) {
      const Helper& helper = *part.helper;
      if (part.args[i]->type.kind != Kind::function || !mentions(*part.args[i], function)) continue;
      if (helper.recursive && std::ranges::any_of(helper.parameters, isNat)) return true;
      if (depth < deepest && isPlayed(*helper.body, helper.parameters[i].get(), depth + 1))
        return true;
    }
    return false;
  });
}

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

std::pair<TermPtr, Claim> withForm(const TermPtr& statement) {
  if (isOfFragment(*statement)) return {statement, normalise(statement)};
  Claim claim = peel(statement);
  checkPlayer(claim);
  const auto isEndless = [](const TermPtr& term) { return findEndless(*term) != nullptr; };
  if (isEndless(claim.conclusion) || std::ranges::any_of(claim.hypotheses, isEndless))
    throw Unsupported(claim.place,
                      "no bound can decide a quantifier over all the rounds of a play");
  for (std::size_t i = 0; i < claim.variables.size(); ++i) {
    const Variable* variable = claim.variables[i].get();
    const Type* move = &variable->type;
    while (move->kind == Kind::function) move = &move->parts[1];
    const auto plays = [&](const TermPtr& term) { return isPlayed(*term, variable); };
    if (move != &variable->type && move->kind != Kind::prop &&
        (plays(claim.conclusion) || std::ranges::any_of(claim.hypotheses, plays)))
      claim.opponents.insert(i);
  }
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
      return withForm(recognise(statement_, {true, isWhatIf_}));
    } catch (const Unsupported&) {
      return withForm(recognise(statement_, {false, isWhatIf_}));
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
