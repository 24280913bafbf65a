#include "checker/engines/on_trace.hpp"

#include "checker/engines/goals.hpp"
#include "checker/engines/replay.hpp"

namespace advocate::engines {
namespace {

Finding judgeTrace(const Claim& claim, const Trace& trace, const Stop& stop) {
  const ClaimGame& game = *gameOf(claim);
  const Rules& rules = trace.rules;
  const std::unique_ptr<GamePlay> play = game.play(rules, *game.movesOf(trace));
  const Int rounds = play->rounds();
  Circuit circuit(stop);
  std::optional<Assignment> found;
  bool met = false;
  // A play that breaks an assumption is still the start of one that idles from then on.
  const auto take = [&](const Instance& instance) {
    Int kept = rounds;
    for (const Assumption& assumption : instance.assumptions)
      kept = std::min(kept, play->roundsMeeting(assumption));
    const auto solve = [&](Node goal) {
      Solver solver(circuit,
                    circuit.both(circuit.lessEqual(instance.needs, circuit.number(kept)), goal));
      return solveGoal(claim, instance, solver, *play,
                       [&] { return game.resized(rules, play->moves(), kept); });
    };
    met = met || solve(instance.met);
    found = solve(instance.broken);
    circuit.truncate(Circuit().size());
    return !found;
  };
  const Coverage coverage =
      forEachInstance(claim, rules, {-1, rounds, 2 * rounds + 2, 0, true}, circuit, stop, take);
  if (found) {
    const Example example = replayed(claim, rules, *found, stop);
    return {verdictWithExample(claim.negated, example), "replay", example.rounds};
  }
  Verdict verdict = verdictWithoutExample(false, {.met = met});
  if (claim.negated) verdict = Undecided{Reason::witness, "this play is no witness"};
  return {verdict, "replay", rounds, coverage.caps};
}

}  // namespace

bool isAbout(const Claim& claim, const Trace& trace) {
  return claim.player() && gameOf(claim)->movesOf(trace);
}

Finding decideOnTrace(const Claim& claim, const Trace& trace, const Stop& stop) {
  Finding finding;
  const std::optional<Failure> failure = attempt([&] { finding = judgeTrace(claim, trace, stop); });
  return failure ? Finding{failure->verdict, "replay"} : finding;
}

}  // namespace advocate::engines
