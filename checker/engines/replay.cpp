#include "checker/engines/replay.hpp"

#include "checker/engines/enumerate/enumerate.hpp"
#include "checker/language/recognise.hpp"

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
    whole = recognise(whole, {false, rules != Rules()});
    if (!isOfFragment(*whole)) return interpret(whole, stop, rules);
  }

  GamePlay none(rules);
  return evaluatorOn(none, {}, {}, stop).evaluate(*whole);
}

std::string asFound(const Claim& claim, const Assignment& values) {
  std::string text;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Variable& variable = *claim.variables[i];
    text += (i == 0 ? "; we had found " : ", ") + variable.name + " = " +
            show(values[i], variable.type);
  }
  return text;
}

std::optional<Int> roundsToRefute(const Claim& claim, const Rules& rules, const Assignment& values,
                                  const Stop& stop) {
  const std::unique_ptr<GamePlay> play = playOf(claim, rules, values);
  if (claim.isPeeled)
    return refutes(claim, rules, values, stop) ? std::optional(play->rounds()) : std::nullopt;
  Evaluator evaluator = evaluatorOn(*play, claim, values, stop);
  const auto isTrue = [&](const TermPtr& term) { return evaluator.isTrue(*term); };
  if (!std::ranges::all_of(claim.hypotheses, isTrue) || isTrue(claim.conclusion))
    return std::nullopt;
  return evaluator.needs();
}

namespace {

// The likely ways in which a table goes on: with its last result, with `True`, or to and fro.
std::optional<Assignment> continued(const Claim& claim, const Rules& rules, Assignment values,
                                    const Stop& stop) {
  constexpr Int stepsOfCycle = 20'000'000;
  std::optional<std::size_t> sequence;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Type& type = claim.variables[i]->type;
    std::vector<Value>& table = values[i].parts;
    if (type.kind != Kind::function) continue;
    if (table.size() > 1) table[0] = table.back().parts[1];
    if (isTruth(type.parts[1])) table[0] = language::truthValue(true);
    const bool isDense = type.parts[0].kind == Kind::nat && table.size() > 2 &&
                         table.back().parts[0].number + 2 == std::ssize(table);
    if (isDense && !sequence) sequence = i;
  }
  if (refutes(claim, rules, values, stop)) return values;
  if (!sequence || rules != Rules()) return std::nullopt;
  Values first;
  for (const Value& entry : std::span(values[*sequence].parts).subspan(1))
    first.push_back(entry.parts[1]);
  values[*sequence] = periodicSequence(first, 2);
  return refutesWithCycle(claim, values, *sequence, stepsOfCycle, stop) ? std::optional(values)
                                                                        : std::nullopt;
}

}  // namespace

Example replayed(const Claim& claim, const Rules& rules, Assignment values, const Stop& stop,
                 Int bound) {
  std::optional<Int> rounds;
  try {
    rounds = roundsToRefute(claim, rules, values, stop);
  } catch (const Unsupported& unsupported) {
    throw GaveUp(Reason::solver,
                 std::string("a model could not be replayed: ") + unsupported.what());
  } catch (const language::BeyondPlay& beyond) {
    throw GaveUp(Reason::solver, std::string("a model could not be replayed: ") + beyond.what());
  }
  if (!rounds && claim.isPeeled) {
    if (std::optional<Assignment> other = continued(claim, rules, values, stop)) {
      values = *std::move(other);
      rounds = playOf(claim, rules, values)->rounds();
    }
  }
  const auto isTable = [](const VariablePtr& variable) {
    return variable->type.kind == Kind::function;
  };
  if (!rounds && std::ranges::any_of(claim.variables, isTable))
    throw GaveUp(Reason::quantifier,
                 "a likely counterexample meets the hypotheses only at the calls that it makes" +
                     asFound(claim, values));
  if (!rounds) throw GaveUp(Reason::solver, "a model did not survive its replay");
  if (const std::optional<std::size_t> player = claim.player())
    values[*player] = gameOf(claim)->resized(rules, values[*player], *rounds);
  return {std::move(values), claim.opponents.empty() ? *rounds : bound};
}

}  // namespace advocate::engines
