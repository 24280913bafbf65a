#include "checker/engines/replay.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/language/narrow.hpp"

namespace advocate::engines {

Evaluator evaluatorOn(GamePlay& play, const Claim& claim, const Assignment& values,
                      const Stop& stop) {
  const circuit::LoweringOptions options{play.rules, play.rounds(), claim.assumed()};
  const auto oracle = [&play, options, stop](const Term& term, const language::Bindings& bindings,
                                             const language::Helper* within) {
    Circuit circuit(stop);
    circuit::Lowering lowering(circuit, options);
    for (const auto& [variable, value] : bindings) {
      lowering.bind(*variable, constantOf(circuit, value, variable->type));
    }
    const Node truth = lowering.lowerIn(within, term).node;
    const auto isTrue = [&](Node node) {
      const Solver::Answer answer = Solver(circuit, node).solve(play, [](const Solver::Reader&) {});
      if (answer == Solver::Answer::unknown) {
        throw Unsupported(term.place,
                          "this quantifier has too many values to be evaluated exactly");
      }
      return answer == Solver::Answer::found;
    };
    Interval rounds = Solver(circuit, lowering.needs()).estimate(play);
    rounds = apply(Gate::min, rounds, Interval::of(play.rounds() + 1), {});
    while (!rounds.isPoint()) {
      const auto [fewer, more] = bisect(rounds);
      const Node top = circuit.number(static_cast<Int>(fewer.high));
      rounds = isTrue(circuit.lessEqual(lowering.needs(), top)) ? fewer : more;
    }
    return std::pair(isTrue(truth), rounds.value());
  };
  Evaluator evaluator(play, stop, oracle);
  for (std::size_t i = 0; i < values.size(); ++i) evaluator.bind(*claim.variables[i], values[i]);
  return evaluator;
}

Value evaluate(const Term& term, const Rules& rules, const Stop& stop) {
  TermPtr whole = std::make_shared<Term>(term);
  if (!isOfFragment(term)) {
    // Only the C++ rules know a what-if, and only they can list an infinite set.
    if (!(rules != Rules() && hasGameText(term)) && term.type.kind != Kind::set)
      return interpret(whole, stop);
    whole = narrow(whole, rules != Rules());
    if (whole->type != term.type)
      throw Unsupported(term.place, "this has no value to show under these rules");
  }
  GamePlay none(rules);
  return evaluatorOn(none, {}, {}, stop).evaluate(*whole);
}

std::optional<Int> roundsToRefute(const Claim& claim, const Rules& rules, const Assignment& values,
                                  const Stop& stop) {
  const std::unique_ptr<GamePlay> play = playOf(claim, rules, values);
  Evaluator evaluator = evaluatorOn(*play, claim, values, stop);
  const auto isTrue = [&](const TermPtr& term) { return evaluator.isTrue(*term); };
  if (!std::ranges::all_of(claim.hypotheses, isTrue) || isTrue(claim.conclusion))
    return std::nullopt;
  return evaluator.needs();
}

Example replayed(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop) {
  std::optional<Int> rounds;
  try {
    rounds = roundsToRefute(claim, rules, values, stop);
  } catch (const Unsupported& unsupported) {
    throw GaveUp(Reason::solver,
                 std::string("a model could not be replayed: ") + unsupported.what());
  } catch (const language::BeyondPlay& beyond) {
    throw GaveUp(Reason::solver, std::string("a model could not be replayed: ") + beyond.what());
  }
  if (!rounds) throw GaveUp(Reason::solver, "a model did not survive its replay");
  if (const std::optional<std::size_t> player = claim.player())
    values[*player] = gameOf(claim)->resized(rules, values[*player], *rounds);
  return {std::move(values), *rounds};
}

}  // namespace advocate::engines
