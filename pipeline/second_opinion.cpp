#include "pipeline/second_opinion.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/replay.hpp"
#include "checker/language/build.hpp"

namespace advocate::pipeline {
namespace {

using namespace engines;
using language::Prepared;

constexpr Int longestWithoutBound = 12;

// Whether the finding speaks of these values. Where that is in doubt, it does not.
bool isCovered(Claim claim, Assignment values, const Finding& finding, const Rules& rules,
               const Stop& stop) {
  for (const auto& [name, cap] : finding.caps) {
    bool isWithin = false;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Variable& variable = *claim.variables[i];
      if (name == variable.name + ".length") isWithin = std::ssize(values[i].parts) <= cap;
      if (name == variable.name)
        isWithin = variable.type.kind == Kind::nat && values[i].number <= cap;
    }
    if (!isWithin) return false;
  }
  if (const std::optional<std::size_t> player = claim.player()) {
    Value& moves = values[*player];
    moves = gameOf(claim)->resized(rules, moves.parts.empty() ? Value{0, {Value()}} : moves,
                                   finding.rounds.value_or(0));
  }
  claim.isPeeled = false;  // It is of the fragment, and only the evaluator counts rounds.
  try {
    return roundsToRefute(claim, rules, values, stop).has_value();
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace

std::optional<Dissent> secondOpinion(Prepared& prepared, const Finding& finding,
                                     const Request& request, const Stop& stop) {
  const bool isOfAll = finding.isSettled();
  if (finding.example() != nullptr || !(isOfAll || finding.is<Vacuous>() || finding.is<Holds>()))
    return std::nullopt;
  const Int longest = isOfAll || !request.rounds ? longestWithoutBound : 2 * *request.rounds + 2;
  std::optional<Dissent> dissent;
  // Only what the circuits were given has the variables of which their bound speaks.
  const Claim* given = nullptr;
  const auto look = [&](const Claim& claim) {
    const std::optional<Example> example = findQuickly(claim, request.rules, longest, stop);
    if (!example) return;
    const bool isBug = isOfAll || (&claim == given && !prepared.forCircuits().isPeeled &&
                                   isCovered(claim, example->values, finding, request.rules, stop));
    if (!isBug && request.rounds) return;
    dissent = {&claim, {verdictWithExample(claim.negated, *example), std::string(enumerateName)}};
    if (isBug) dissent->finding.bug = bugIn(finding);
  };
  attempt([&] { look(*(given = &prepared.recognisedForRunning())); });
  attempt([&] {
    if (!dissent && &prepared.forRunning() != given) look(prepared.forRunning());
  });
  if (dissent || !finding.is<Vacuous>() || given == nullptr) return dissent;
  attempt([&] {
    Claim unmet = *given;
    unmet.conclusion =
        propositionOf(Op::conjunction, {given->conclusion, literalOf(Kind::prop, 0, given->place)});
    const std::optional<Example> example = findQuickly(unmet, request.rules, longest, stop);
    // The form for the circuits may have more hypotheses, which it takes from the conclusion.
    const Claim& normal = prepared.forCircuits();
    const bool isAlike = normal.hypotheses.size() == given->hypotheses.size() &&
                         normal.variables.size() == given->variables.size();
    if (!example || !isAlike || normal.isPeeled ||
        !isCovered(unmet, example->values, finding, request.rules, stop))
      return;
    dissent = {given, enumerate(*given, {request.rules}, stop)};
    dissent->finding.bug = bugIn(finding);
  });
  return dissent;
}

}  // namespace advocate::pipeline
