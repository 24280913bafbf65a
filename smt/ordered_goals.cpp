#include "smt/ordered_goals.hpp"

#include "checker/engines/goals.hpp"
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

}  // namespace

bool asksInOrder(const Query& query) {
  return !query.claim.player() &&
         !anyCell(query, [](const Cell& cell) { return cell.gate == Gate::forall; });
}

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

}  // namespace advocate::smt
