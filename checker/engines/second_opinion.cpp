#include "checker/engines/second_opinion.hpp"

#include <fmt/format.h>

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/replay.hpp"
#include "checker/language/build.hpp"

namespace advocate::engines {
namespace {

constexpr Int longestWithoutBound = 12;

// Whether the finding speaks of these values. Where that is in doubt, it does not.
bool isCovered(const Claim& claim, Assignment values, const Finding& finding, const Rules& rules,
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
  try {
    return roundsToRefute(claim, rules, values, stop).has_value();
  } catch (const std::runtime_error&) {
    return false;
  }
}

std::string bugIn(const Finding& finding) {
  return fmt::format("`{}` said `{}`, which is a bug in advocate; please report it", finding.engine,
                     nameOf(finding.verdict));
}

}  // namespace

std::optional<Dissent> secondOpinion(const TermPtr& statement, const TermPtr& fragment,
                                     const Finding& finding, const Request& request,
                                     const Stop& stop) {
  const Verdict& verdict = finding.verdict;
  const bool isVacuous = std::holds_alternative<Vacuous>(verdict);
  const bool isOfAll =
      std::holds_alternative<Proved>(verdict) || std::holds_alternative<Refuted>(verdict);
  if (finding.example() != nullptr ||
      !(isOfAll || isVacuous || std::holds_alternative<Holds>(verdict)))
    return std::nullopt;
  const Int longest = isOfAll || !request.rounds ? longestWithoutBound : 2 * *request.rounds + 2;
  std::optional<Dissent> dissent;
  const auto look = [&](const TermPtr& subject) {
    const Claim claim = peel(subject);
    const std::optional<Example> example = findQuickly(claim, request.rules, longest, stop);
    if (!example) return;
    const bool isBug = isOfAll || (subject == fragment &&
                                   isCovered(claim, example->values, finding, request.rules, stop));
    if (!isBug && request.rounds) return;
    dissent = {claim, {verdictWithExample(claim.negated, *example), std::string(enumerateName)}};
    if (isBug) dissent->finding.bug = bugIn(finding);
  };
  attempt([&] { look(fragment); });
  if (!dissent && statement != fragment) attempt([&] { look(statement); });
  if (dissent || !isVacuous) return dissent;
  attempt([&] {
    const Claim claim = peel(fragment);
    Claim unmet = claim;
    unmet.conclusion =
        propositionOf(Op::conjunction, {claim.conclusion, literalOf(Kind::prop, 0, claim.place)});
    const std::optional<Example> example = findQuickly(unmet, request.rules, longest, stop);
    // The normal form for the circuits may have more hypotheses, which it takes from the
    // conclusion.
    const bool isAlike = normalise(fragment).hypotheses.size() == claim.hypotheses.size() &&
                         normalise(fragment).variables.size() == claim.variables.size();
    if (!example || !isAlike || !isCovered(unmet, example->values, finding, request.rules, stop))
      return;
    dissent = {claim, enumerate(claim, {request.rules}, stop)};
    dissent->finding.bug = bugIn(finding);
  });
  return dissent;
}

}  // namespace advocate::engines
