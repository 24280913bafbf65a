#include "checker/engines/playing.hpp"

#include "checker/engines/goals.hpp"

namespace advocate::engines {

bool SearchEngine::suits(const Query& query) const {
  return query.claim.player() && gameOf(query.claim)->suitsSearch(query);
}

std::optional<Assignment> SearchEngine::find(const Query& query) {
  refuseSets(query);
  if (const ClaimGame* game = gameOf(query.claim))
    return searches_.try_emplace(game, game->search()).first->second(query);
  if (!query.effort.shard.owns(0)) return std::nullopt;
  GamePlay none(query.rules);
  return PlayJudge(query.claim, query.circuit, query.goals).judge(none, query.stop);
}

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
