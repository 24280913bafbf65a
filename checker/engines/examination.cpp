#include "checker/engines/examination.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/replay.hpp"

#include "checker/engines/strategy.hpp"
#include "checker/language/rewrite.hpp"

namespace advocate::engines {
namespace {

// What is asked about as a member is marked if it is a square, or `some` of one.
void markSquare(const Value& element, const Type& type, Illustration& out) {
  if (type == Type{Kind::pair, {{Kind::integer}, {Kind::integer}}})
    out.squares.push_back(pointOf(element));
  if (type.kind == Kind::option && !element.parts.empty())
    markSquare(element.parts[0], type.parts[0], out);
}

void findLongestPlay(const Claim& claim, const Assignment& values, const TermPtr& term,
                     const Stop& stop, std::optional<Value>& longest) {
  for (const TermPtr& arg : term->args) findLongestPlay(claim, values, arg, stop, longest);
  if (term->op == Op::let) return findLongestPlay(claim, values, unfoldOnce(*term), stop, longest);
  if (!term->type.declared || term->type.declared->name != "AngelDevil.State" ||
      term->op != Op::call)
    return;
  std::vector<TermPtr> free;
  addFreeVariables(*term, free);
  const auto isInner = [&](const TermPtr& x) {
    return std::ranges::count(claim.variables, x->variable) == 0;
  };
  const std::optional<Value> state =
      std::ranges::any_of(free, isInner) ? std::nullopt : valueOn(claim, values, term, stop);
  if (state && (!longest || state->parts[0].parts.size() > longest->parts[0].parts.size()))
    longest = state;
}

}  // namespace

Explained explain(const Claim& claim, const Rules& rules, Finding finding, const Stop& stop) {
  constexpr double graceSeconds = 0.5;  // Shrinking may have used all the time that there was.
  Explained result{std::move(finding)};
  const Example* example = result.finding.example();
  if (example == nullptr) return result;
  const Stop patient = stop.cause() ? Stop().within(graceSeconds) : stop;
  if (claim.isPeeled) {
    result.illustration.trace = example->game;
    attempt([&] { result.clauses = diagnoseByRunning(claim, rules, example->values, patient); });
    if (!result.finding.rounds || !claim.hasRounds()) return result;
  }
  attempt([&] {
    const std::unique_ptr<GamePlay> play = playOf(claim, rules, example->values);
    Evaluator evaluator = evaluatorOn(*play, claim, example->values, patient);
    play->illustrate(claim, evaluator, result.illustration);
    if (!claim.opponents.empty())
      findLongestPlay(claim, example->values, claim.conclusion, patient, result.illustration.state);
    if (claim.isPeeled) return;

    result.clauses =
        diagnose(*claim.conclusion, evaluator, [&](const Term& term, const Values& args) {
          if (term.op == Op::builtin) return play->mark(term, args, result.illustration);
          markSquare(args[0], term.args[0]->type, result.illustration);
        });
  });
  return result;
}

}  // namespace advocate::engines
