#include "checker/engines/search.hpp"

#include "checker/engines/goals.hpp"
#include "checker/games/wall/search.hpp"

namespace advocate::engines {

using namespace claims;

// The wall game has too many plays to split a free variable anew for each.
bool SearchEngine::suits(const Query& query) const {
  if (query.claim.playerKind() != Kind::devil) return query.claim.player().has_value();
  return !anyGate(query, [](Gate gate) { return gate == Gate::variable || gate == Gate::bound; });
}

std::optional<Assignment> SearchEngine::find(const Query& query) {
  const Claim& claim = query.claim;
  refuseSets(query);
  if (anyGate(query, isBurnAtom)) {
    throw Unsupported(claim.place,
                      "`search` decides whether a square is burned, but not which burn made it so; "
                      "use `--engine z3`");
  }
  if (claim.playerKind() == Kind::devil) return searchWalls(query);
  if (claim.playerKind() == Kind::path) {
    if (claim.assumes(Op::columns)) return paths_.find(query);
    throw Unsupported(claim.variables[*claim.player()]->place,
                      "without the hypothesis `Columns` there are infinitely many paths; use "
                      "`--engine z3`");
  }
  if (!query.effort.shard.owns(0)) return std::nullopt;
  Play none(query.rules);
  return PlayJudge(claim, query.circuit, query.goals).judge(none, query.stop);
}

}  // namespace advocate::engines
