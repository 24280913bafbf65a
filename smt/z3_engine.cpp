#include "smt/z3_engine.hpp"

#include "checker/games/sigma/game.hpp"
#include "checker/games/wall/game.hpp"
#include "smt/encoding.hpp"

namespace advocate::smt {
namespace {

// Whether the third goal implies the second. The nodes of the first are cut points, which may have
// any value. That allows more than can happen, and keeps the formula small at any depth.
bool impliesTheOneBefore(const Query& query, std::span<const Goal, 3> goals, Session& session) {
  Encoding none;
  Translator translator(session, query.circuit, none);
  translator.leaveOpen(query.circuit.cone({&goals[0].condition, 1}));
  const Formula before = translator.formula(goals[1].condition);
  return !session.solve("", {session.no(before), translator.formula(goals[2].condition)});
}

// Without its last goals, for as long as each can be true only if the one before it is. For a
// recursion that is one step from any state, so an inductive claim costs the same at every depth.
Query withoutImpliedGoals(Query query) {
  constexpr std::size_t fewGoals = 4;
  constexpr unsigned mostSteps = 1'000'000;
  std::vector<Goal>& goals = query.goals;
  // A query that is saved must be the whole question.
  if (goals.size() <= fewGoals || !query.effort.pruning || !query.effort.savePrefix.empty() ||
      !asksInOrder(query))
    return query;
  try {
    guarded(query.stop, [&] {
      Session session("", query.stop);
      session.limitSteps(mostSteps);
      while (goals.size() > fewGoals &&
             impliesTheOneBefore(query, std::span<const Goal>(goals).last<3>(), session))
        goals.pop_back();
    });
  } catch (const GaveUp&) {
    query.stop.poll();
  }
  return query;
}

}  // namespace

std::optional<Assignment> Z3Engine::find(const Query& query) {
  if (engines::gameOf(query.claim) == &wall::game()) return findWalk(query);
  if (engines::gameOf(query.claim) == &sigma::game()) return findPath(query);
  if (!query.claim.opponents.empty()) return findOpponent(query);
  return solveParts(query, query.effort.shard.owns(0) ? 1 : 0, [&](Int, Session& session) {
    Encoding none;
    if (asksInOrder(query)) session.expectEasyQueries();
    return solvePart(withoutImpliedGoals(query), session, query.circuit, none, labelOf(query, {}));
  });
}

}  // namespace advocate::smt
