#include "checker/engines/search.hpp"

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

}  // namespace advocate::engines
