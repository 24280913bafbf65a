#include "checker/engines/examination.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/engines/replay.hpp"

namespace advocate::engines {
namespace {

// What is asked about as a member is marked if it is a square, or `some` of one.
void markSquare(const Value& element, const Type& type, Illustration& out) {
  if (type == Type{Kind::pair, {{Kind::integer}, {Kind::integer}}})
    out.squares.push_back(pointOf(element));
  if (type.kind == Kind::option && !element.parts.empty())
    markSquare(element.parts[0], type.parts[0], out);
}

}  // namespace

Explained explain(const Claim& claim, const Rules& rules, Finding finding, const Stop& stop) {
  constexpr double graceSeconds = 0.5;  // Shrinking may have used all the time that there was.
  Explained result{std::move(finding)};
  const Example* example = result.finding.example();
  if (example == nullptr) return result;
  const Stop patient = stop.cause() ? Stop().within(graceSeconds) : stop;
  const std::unique_ptr<GamePlay> play = playOf(claim, rules, example->values);
  Evaluator evaluator = evaluatorOn(*play, claim, example->values, patient);
  if (claim.isPeeled) {
    result.illustration.trace = example->game;
    attempt([&] { result.clauses = diagnoseByRunning(claim, rules, example->values, patient); });
    if (result.finding.rounds)
      attempt([&] { play->illustrate(claim, evaluator, result.illustration); });
    return result;
  }

  attempt([&] {
    play->illustrate(claim, evaluator, result.illustration);
    result.clauses =
        diagnose(*claim.conclusion, evaluator, [&](const Term& term, const Values& args) {
          if (term.op == Op::builtin) return play->mark(term, args, result.illustration);
          markSquare(args[0], term.args[0]->type, result.illustration);
        });
  });
  return result;
}

}  // namespace advocate::engines
