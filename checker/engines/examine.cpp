#include "checker/engines/examine.hpp"

#include "checker/engines/replay.hpp"
#include "checker/language/print.hpp"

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

Explained Examiner::explain(const Claim& claim, std::size_t without) const {
  constexpr double graceSeconds = 0.5;  // Shrinking may have used all the time that there was.
  const Stop stop = start();
  Explained result{decide(claim, stop, without)};
  const Example* example = result.finding.example();
  if (example == nullptr) return result;
  const std::unique_ptr<GamePlay> play = playOf(claim, rules, example->values);
  Evaluator evaluator =
      evaluatorOn(*play, claim, example->values, stop.cause() ? Stop().within(graceSeconds) : stop);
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

Examination Examiner::examine(const Theorem& theorem) const {
  const auto begun = Stop::Clock::now();
  Examination made;
  try {
    if (const auto* unsupported = std::get_if<Unsupported>(&theorem.statement)) throw *unsupported;
    made.claim = normalise(std::get<TermPtr>(theorem.statement));
  } catch (const Unsupported& unsupported) {
    made.result.finding.verdict = unsupported;
    return made;
  }
  made.result = explain(made.claim, 0);
  made.seconds = std::chrono::duration<double>(Stop::Clock::now() - begun).count();
  const Verdict& verdict = made.result.finding.verdict;
  const bool stands =
      standingOf(verdict) == Standing::clean || std::holds_alternative<Vacuous>(verdict);
  for (std::size_t i = 0;
       probes && stands && !made.claim.negated && i < made.claim.hypotheses.size(); ++i) {
    Claim weaker = made.claim;
    weaker.hypotheses.erase(weaker.hypotheses.begin() + static_cast<std::ptrdiff_t>(i));
    made.probes.push_back({show(*made.claim.hypotheses[i]), explain(weaker, i + 1)});
  }
  return made;
}

}  // namespace advocate::engines
