#include "checker/engines/random.hpp"

#include "checker/engines/goals.hpp"

namespace advocate::engines {

std::optional<Assignment> RandomEngine::find(const Query& query) {
  refuseSets(query);
  const Claim& claim = query.claim;
  if (!claim.player()) {
    throw Unsupported(claim.place,
                      "`random` plays games, and this claim has no Devil or column path");
  }
  // The work on a play grows with the circuit, so a large one gets fewer plays.
  constexpr Int gatesPerPlay = 20'000;
  const Int plays = plays_ / (1 + static_cast<Int>(query.circuit.size()) / gatesPerPlay) + 1;
  Random random(query.effort.seed + static_cast<std::uint64_t>(query.rounds << 32));
  PlayJudge judge(claim, query.circuit, query.goals);
  const ClaimGame& game = *gameOf(claim);
  const std::function<Value()> nextMoves = game.adversary(query, random);
  for (Int count = 0; count < plays; ++count) {
    query.stop.poll();
    if (std::optional<Assignment> values =
            judge.judge(*game.play(query.rules, nextMoves()), query.stop))
      return values;
  }
  return std::nullopt;
}

}  // namespace advocate::engines
